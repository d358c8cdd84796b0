package dev.dice.cli.io;

import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Finds games, presets and settings by name, and says so when a name is right
 * but belongs elsewhere.
 */
public final class Mixups {
    private Mixups() {
    }

    /** Returns a game's rules when no option changes them. */
    public static Rules<?, ?> defaults(Game game) {
        return game == Game.GREED ? Preset.GREED.rules()
                : NewDiceRules.STANDARD;
    }

    /** Finds a game. */
    public static Game findGame(String typed) {
        if (!Names.has(typed, List.of(Game.values()))
                && Names.has(typed, List.of(Preset.values()))) {
            throw new IllegalArgumentException(Preset.named(typed)
                    + " is Greed with house rules; choose it with --rules "
                    + Preset.named(typed) + ".");
        }
        return Game.named(typed);
    }

    /** Finds a preset. */
    public static Preset findPreset(String typed) {
        if (Names.has(typed, List.of(Game.NEW_DICE))) {
            throw new IllegalArgumentException(Game.NEW_DICE
                    + " is a game of its own; choose it with --game "
                    + Game.NEW_DICE + ".");
        }
        if (!Names.has(typed, List.of(Preset.values()))
                && Files.isRegularFile(Path.of(typed + ".toml"))) {
            throw new IllegalArgumentException(
                    "Unknown preset " + Text.quote(typed)
                            + ". Did you mean the file " + typed + ".toml?");
        }
        return Preset.named(typed);
    }

    /** Finds one of a game's keys. */
    public static String findKey(String typed, List<String> keys, Game game) {
        if (!Names.has(typed, keys)) {
            for (Game other : Game.values()) {
                if (Names.has(typed, defaults(other).settings().list())) {
                    throw new IllegalArgumentException(Text.key(typed)
                            + " is a setting of " + other.title()
                            + "; play that with --game " + other + ".");
                }
            }
        }
        return Names.find(game + " setting", typed, keys);
    }
}
