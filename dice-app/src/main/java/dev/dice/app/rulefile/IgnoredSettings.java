package dev.dice.app.rulefile;

import dev.dice.app.games.Games;
import dev.dice.app.text.Prose;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.newdice.NewDiceSettings;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Says which settings an answer takes no account of. Each method returns a
 * sentence for each part of the answer that leaves any out.
 *
 * @param rules the rules that were asked about
 * @param named tells whether somebody asked for a setting by its name
 */
public record IgnoredSettings(Rules<?, ?> rules, Predicate<Setting<?>> named) {
    private static final List<Setting<?>> BEYOND_A_TURN = List.of(
            GreedSettings.TARGET, GreedSettings.OPENING,
            GreedSettings.BUST_PENALTY, GreedSettings.ENDING,
            GreedSettings.PITS, GreedSettings.OVERSHOOT,
            GreedSettings.PIGGYBACK, GreedSettings.ROUNDS, GreedSettings.FLOOR,
            GreedSettings.WIPE);

    /** Returns those for the odds of a Greed turn. */
    public List<String> byTurnOdds() {
        List<String> notes = new ArrayList<>();
        notes.addAll(note("This look at one turn", chosen(BEYOND_A_TURN)));
        notes.addAll(note("The chance of a bust",
                chosen(List.of(GreedSettings.FIRST_THROW))));
        notes.addAll(note("The table by dice left",
                chosen(List.of(GreedSettings.EXTEND))));
        return notes;
    }

    /** Returns those for the odds of a roll in A New Dice Game. */
    public List<String> byRollOdds() {
        return note("This look at one roll", chosen(rules.settings().list()));
    }

    /**
     * Returns those for a roll's score. Most presets have rules of play, so
     * they are mentioned only by name; but {@code first-throw} can make a bust
     * of a roll that scores.
     */
    public List<String> byScore() {
        return note("A roll's score", chosen(rules.settings().list())
                .filter(setting -> !bearsOnARoll(setting))
                .filter(setting -> named.test(setting)
                        || setting.equals(GreedSettings.FIRST_THROW)));
    }

    private Stream<Setting<?>> chosen(List<Setting<?>> settings) {
        Settings usual = Games.usualRules(rules.game()).settings();
        return settings.stream().filter(setting -> named.test(setting)
                || !rules.settings().get(setting).equals(usual.get(setting)));
    }

    private boolean bearsOnARoll(Setting<?> setting) {
        if (rules.game() != Game.GREED) {
            return !setting.equals(NewDiceSettings.TARGET);
        }
        Topic topic = ((TextSetting<?>) setting).wording().topic();
        return topic == Topic.SCORING || setting.equals(GreedSettings.DICE);
    }

    private static List<String> note(String answer, Stream<Setting<?>> unused) {
        List<String> keys = unused.map(Setting::key).toList();
        return keys.isEmpty() ? List.of()
                : List.of(answer + " leaves out " + Prose.list(keys) + ".");
    }
}
