package dev.dice.app.houserules;

import dev.dice.app.games.Games;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.Positions;
import dev.dice.core.settings.SettingFields;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Names;
import java.util.List;

/**
 * Rules as the nearest well-known ones, and what differs from those.
 *
 * @param key the key of the nearest preset, or of a game that has none
 * @param nearest the rules of that name
 * @param changed the settings that differ from them
 */
public record RuleChanges(String key, Rules<?, ?> nearest,
        List<Setting<?>> changed) {
    /** Finds what some rules change. */
    public static RuleChanges of(Rules<?, ?> rules) {
        String key = new Fields(Positions.write(rules.start(2))).name();
        Rules<?, ?> nearest = named(key);
        return new RuleChanges(key, nearest,
                SettingFields.changed(rules.settings(), nearest.settings()));
    }

    /** Finds the rules of a preset, or a game's usual ones. */
    static Rules<?, ?> named(String key) {
        return Names.has(key, List.of(Game.values()))
                ? Games.usualRules(Game.named(key)) : Preset.named(key).rules();
    }

    static boolean sameButForTarget(Rules<?, ?> one, Rules<?, ?> other) {
        return one.settings().with("target", "1")
                .equals(other.settings().with("target", "1"));
    }
}
