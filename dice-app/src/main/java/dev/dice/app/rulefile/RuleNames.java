package dev.dice.app.rulefile;

import dev.dice.app.games.Games;
import dev.dice.core.Game;
import dev.dice.core.Setting;
import dev.dice.core.greed.Preset;
import dev.dice.core.settings.SettingValues;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Wording;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds games, presets and settings by name, and throws
 * {@link MisplacedNameException} for a name that is right but belongs
 * elsewhere.
 */
public final class RuleNames {
    /** Shorter words, such as "the", tell nothing. */
    private static final int TELLING_WORD = 5;

    private RuleNames() {
    }

    /** Finds a game. */
    public static Game game(String typed) {
        if (!Names.has(typed, List.of(Game.values())) && isPreset(typed)) {
            Preset preset = Preset.named(typed);
            throw new MisplacedNameException(
                    preset + " is Greed with house rules.", Game.GREED, preset);
        }
        return Game.named(typed);
    }

    /** Tells whether a name is a preset's. */
    public static boolean isPreset(String typed) {
        return Names.has(typed, List.of(Preset.values()));
    }

    /** Finds a preset. */
    public static Preset preset(String typed) {
        if (Names.has(typed, List.of(Game.NEW_DICE))) {
            throw new MisplacedNameException(
                    Game.NEW_DICE + " is a game of its own.", Game.NEW_DICE,
                    null);
        }
        return Preset.named(typed);
    }

    /**
     * Returns the standard spelling of one of a game's settings, or of a
     * scoring pattern.
     */
    public static String key(String typed, Game game) {
        return key(typed, keys(game), game);
    }

    static String key(String typed, List<String> keys, Game game) {
        if (!Names.has(typed, keys)) {
            Setting<?> pattern =
                    ((SettingValues) Preset.GREED.settings()).member(typed);
            if (pattern != null && game == Game.GREED) {
                return pattern.key();
            } else if (pattern != null) {
                throw new MisplacedNameException(
                        Text.quote(typed.trim()) + " is a scoring pattern of "
                                + Game.GREED.title() + ".",
                        Game.GREED, null);
            }
            for (Game other : Game.values()) {
                if (Names.has(typed, keys(other))) {
                    throw new MisplacedNameException(Text.key(typed)
                            + " is a setting of " + other.title() + ".", other,
                            null);
                }
            }
            if (game == Game.GREED) {
                suggestPattern(typed, keys);
            }
        }
        return Names.find(game + " setting", typed, keys);
    }

    /** The nearest key is no help to somebody who wants a pattern. */
    private static void suggestPattern(String typed, List<String> keys) {
        String hint = PatternHints.forWords(typed)
                .map(key -> "Did you mean the pattern '" + key + "'?")
                .orElse("");
        if (hint.isEmpty() && Names.nearest(typed, keys).isEmpty()) {
            hint = describedBy(typed).map(key -> "Did you mean '" + key + "'?")
                    .orElse("Choose from: " + Text.join(", ", keys)
                            + "; or a pattern of faces or the letters a to f, "
                            + "such as 1155 or aaabb.");
        }
        if (!hint.isEmpty()) {
            throw new IllegalArgumentException("Unknown " + Game.GREED
                    + " setting " + Text.quote(typed.trim()) + ". " + hint);
        }
    }

    /** Finds the one setting whose label or help has a word that was typed. */
    private static Optional<Setting<?>> describedBy(String typed) {
        for (String word : Text.split(Text.key(typed), "-")) {
            List<Setting<?>> found =
                    new ArrayList<>(Preset.GREED.settings().list());
            found.removeIf(setting -> {
                Wording wording = ((TextSetting<?>) setting).wording();
                return !Text.key(wording.label() + " " + wording.help())
                        .contains(word);
            });
            if (found.size() == 1 && word.length() >= TELLING_WORD) {
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }

    static List<String> keys(Game game) {
        List<String> keys = new ArrayList<>();
        for (Setting<?> setting : Games.usualRules(game).settings().list()) {
            keys.add(setting.key());
        }
        return keys;
    }
}
