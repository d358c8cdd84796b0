package dev.dice.app.rulefile;

import dev.dice.app.games.Games;
import dev.dice.core.Game;
import dev.dice.core.Settings;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a rule file's entries mean: an optional {@code preset} to start from,
 * wherever it stands, and settings on top of it.
 */
public final class RuleEntries {
    private static final String PRESET = "preset";

    private RuleEntries() {
    }

    /**
     * Returns the settings that some entries give a game.
     *
     * @throws IllegalArgumentException naming the entry's place and the
     * cause
     */
    public static Settings settings(Game game, List<RuleEntry> entries) {
        List<String> keys = keys(game);
        Settings settings = Games.usualRules(game).settings();
        Set<String> seen = new HashSet<>();
        for (RuleEntry entry : presetFirst(entries)) {
            try {
                String key = RuleNames.key(entry.key(), keys, game);
                if (!seen.add(key)) {
                    String spelling = Names.has(entry.key(), List.of(key)) ? ""
                            : ", here as " + Text.quote(entry.key());
                    throw new IllegalArgumentException(
                            key + " is set twice" + spelling + "; keep one.");
                }
                settings = key.equals(PRESET)
                        ? RuleNames.preset(entry.value()).rules().settings()
                        : PatternHints.with(settings, key, entry.value());
            } catch (MisplacedNameException e) {
                throw e.at(entry.place());
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        entry.place() + ": " + e.getMessage(), e);
            }
        }
        return settings;
    }

    /**
     * Returns the game that knows most of the entries' keys, or the first of
     * equals.
     */
    static Game game(List<RuleEntry> entries) {
        Game likeliest = null;
        int most = -1;
        for (Game game : Game.values()) {
            List<String> keys = keys(game);
            int known = 0;
            for (RuleEntry entry : entries) {
                known += Names.has(entry.key(), keys) ? 1 : 0;
            }
            if (known > most) {
                likeliest = game;
                most = known;
            }
        }
        return likeliest;
    }

    private static List<String> keys(Game game) {
        List<String> keys = RuleNames.keys(game);
        if (game == Game.GREED) {
            keys.add(0, PRESET);
        }
        return keys;
    }

    private static List<RuleEntry> presetFirst(List<RuleEntry> entries) {
        List<RuleEntry> presets = new ArrayList<>();
        List<RuleEntry> others = new ArrayList<>();
        for (RuleEntry entry : entries) {
            (Names.has(entry.key(), List.of(PRESET)) ? presets : others)
                    .add(entry);
        }
        presets.addAll(others);
        return presets;
    }
}
