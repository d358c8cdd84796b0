package dev.dice.app.rulefile;

import dev.dice.app.games.Games;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Preset;
import dev.dice.core.settings.SettingValues;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds games, presets and settings by name, and throws
 * {@link MisplacedNameException} for a name that is right but belongs
 * elsewhere.
 */
public final class RuleNames {
    private static final List<String> NAMED_PATTERNS =
            List.of("aa", "aaa", "aabb", "aaaa", "aaabb", "aaaaa", "aaaaaa",
                    "1111", "11111", "111111");

    private RuleNames() {
    }

    /** Returns a game's rules when nothing changes them. */
    public static Rules<?, ?> defaults(Game game) {
        return Games.usualRules(game);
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
            } else if (game == Game.GREED) {
                refusePatternInWords(typed);
            }
            for (Game other : Game.values()) {
                if (Names.has(typed, keys(other))) {
                    throw new MisplacedNameException(Text.key(typed)
                            + " is a setting of " + other.title() + ".", other,
                            null);
                }
            }
        }
        return Names.find(game + " setting", typed, keys);
    }

    /**
     * People write "full-house" or "four of a kind", for which the nearest key
     * is no help.
     */
    private static void refusePatternInWords(String typed) {
        String words = Text.key(typed).replace("of-a-kind", "alike")
                .replace("ones", "1s");
        for (String key : NAMED_PATTERNS) {
            String label = ((TextSetting<?>) GreedSettings.pattern(key))
                    .wording().label();
            if (Names.has(words, List.of(label))
                    || Names.has("a-" + words, List.of(label))) {
                throw new IllegalArgumentException("Unknown " + Game.GREED
                        + " setting " + Text.quote(typed.trim())
                        + ". Did you mean the pattern '" + key + "'?");
            }
        }
    }

    static List<String> keys(Game game) {
        List<String> keys = new ArrayList<>();
        for (Setting<?> setting : defaults(game).settings().list()) {
            keys.add(setting.key());
        }
        return keys;
    }
}
