package dev.dice.core.greed;

import dev.dice.core.Settings;
import dev.dice.core.settings.SettingFields;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * Well-known tables of house rules. Each prints as its key, such as
 * {@code kingdom-come}.
 */
public enum Preset {
    /** A Swedish form of Greed; the default. */
    GREED(Family.CLASSIC, "Swedish Greed: 1s, 5s, triples and the straight", "",
            "straight=1000"),

    /** Its strict form, in which a first roll must reach 300. */
    GREED_300(Family.CLASSIC, "Strict Greed: 300 on the first roll", "",
            "straight=1000 first-throw=300"),

    /** Ones, fives and triples alone. */
    BASIC(Family.CLASSIC, "The rules studied by Busche and Neller (2017)", "",
            ""),

    /** The boxed game. */
    FARKLE(Family.CLASSIC, "The boxed game of Farkle", "it.411answers.com",
            "triple-ones=300 four-plus=fixed straight=1500 three-pairs=1500 "
                    + "four-and-pair=1500 two-triples=2500 opening=500 "
                    + "ending=final-round"),

    /** The browser game. */
    ZILCH(Family.ON_SCREEN, "Zilch, the browser game", "",
            "four-plus=double straight=1500 three-pairs=1500 "
                    + "four-and-pair=1500 nothing=500 minimum-bank=300 "
                    + "bust-penalty=500 ending=final-round"),

    /** Farkle on Facebook. */
    FACEBOOK(Family.ON_SCREEN, "Farkle on Facebook", "",
            "four-plus=add straight=1500 three-pairs=750 minimum-bank=300 "
                    + "bust-penalty=500"),

    /** Kingdom Come: Deliverance, with ordinary dice. */
    KINGDOM_COME(Family.ON_SCREEN,
            "Kingdom Come: Deliverance, with ordinary dice",
            "github.com/phlip9/kcddice",
            "four-plus=double straight=1500 low-straight=500 "
                    + "high-straight=750 target=4000"),

    /** A common Swedish table. */
    TIOTUSEN(Family.BY_COUNTRY, "A common Swedish table", "",
            "four-plus=double straight=1500 three-pairs=1000 opening=1000"),

    /** The Ruby Koans table, with a free choice of keep. */
    FIVE_DICE(Family.ON_SCREEN,
            "The Ruby Koans table, with a free choice of keep", "",
            "dice=5 opening=300 ending=final-round target=3000"),

    /** The French game to exactly 5,000. */
    CINQ_MILLE(Family.BY_COUNTRY,
            "French 5000, with five dice and an exact finish",
            "fr-academic.com/dic.nsf/frwiki/25798",
            "dice=5 target=5000 opening=750 low-straight=750 "
                    + "high-straight=750 hot-dice=forced overshoot=bust"),

    /** The Dutch game to 5,000. */
    VIJFDUIZENDEN(Family.BY_COUNTRY, "Dutch 5000en, with equal turns for all",
            "nl.wikisage.org/wiki/5000en",
            "target=5000 minimum-bank=350 straight=1500 ending=equal-turns"),

    /** A German table. */
    ZEHNTAUSEND(Family.BY_COUNTRY, "German 10000, with a straight of 2,000",
            "delphipraxis.net", "straight=2000"),

    /** A Norwegian table. */
    TITUSEN(Family.BY_COUNTRY, "Norwegian 10000", "spill.casino",
            "four-plus=add straight=1500 three-pairs=750 four-and-pair=1500"),

    /** A Russian game with five dice. */
    RUSSIAN_FIVE_DICE(Family.BY_COUNTRY,
            "Russian five dice, where five alike win", "greengame.ru",
            "dice=5 triple-ones=300 hot-dice=forced aaaa=1000 x face "
                    + "aaaaa=win"),

    /** Zonk with five dice. */
    ZONK(Family.CLASSIC, "Zonk, with five dice", "andrews.edu",
            "dice=5 low-straight=1500 high-straight=1500 aaaaa=10 x triple"),

    /** Farkle over ten rounds, which one can play alone. */
    FARKLE_TEN(Family.ON_SCREEN, "Ten-round Farkle, also for one player",
            "github.com/mschmoyer/farkledice",
            "four-plus=add straight=1000 three-pairs=750 four-and-pair=750 "
                    + "two-triples=2500 rounds=10 aaaabb=at least 750 "
                    + "aaaaaa=2500 111111=4000"),

    /** The Ruby Koans table as written. */
    KOANS(Family.ON_SCREEN,
            "Greed as the Koans write it: every scoring die is kept",
            "github.com/gregmalcolm/python_koans",
            "dice=5 opening=300 target=3000 ending=final-round keep=all");

    private final Family family;
    private final String description;
    private final String source;

    /** How it differs from the basic rules, as in a position's text. */
    private final String changes;

    // Built when first asked for. Threads may race, as they all build the same.
    @SuppressWarnings("ImmutableEnumChecker")
    private Settings settings;

    @SuppressWarnings("ImmutableEnumChecker")
    private GreedRules rules;

    /** The groups in which a list shows the presets. */
    public enum Family {
        /** Tables known far and wide. */
        CLASSIC,

        /** The tradition of one country. */
        BY_COUNTRY,

        /** From video games, web sites and programming exercises. */
        ON_SCREEN
    }

    Preset(Family family, String description, String source, String changes) {
        this.family = family;
        this.description = description;
        this.source = source;
        this.changes = changes;
    }

    /**
     * Finds a preset by its key, in any letter case.
     *
     * @throws IllegalArgumentException naming the nearest, if there is none
     */
    public static Preset named(String key) {
        List<Preset> all = List.of(values());
        if (!Names.has(key, all) && !Names.nearest(key, all).isPresent()) {
            // People also ask by country, or for "5000en".
            for (Preset preset : all) {
                if (Text.key(preset.description).replace(',', '-')
                        .indexOf(Text.key(key) + "-") >= 0
                        && key.trim().length() > 2) {
                    throw new IllegalArgumentException(
                            "Unknown preset " + Text.quote(key.trim())
                                    + ". Did you mean '" + preset + "'?");
                }
            }
        }
        return Names.find("preset", key, all);
    }

    /** Finds the first preset that has these rules, whatever their target. */
    public static Optional<Preset> matching(GreedRules rules) {
        for (Preset preset : values()) {
            if (preset.settings().with(GreedSettings.TARGET, rules.target())
                    .equals(rules.settings())) {
                return Optional.of(preset);
            }
        }
        return Optional.empty();
    }

    /** Returns the preset's rules. */
    public GreedRules rules() {
        GreedRules known = rules;
        if (known == null) {
            known = new GreedRules(settings());
            rules = known;
        }
        return known;
    }

    /** Returns its settings, which are quicker to get than its rules. */
    public Settings settings() {
        Settings known = settings;
        if (known == null) {
            known = SettingFields.take(new Fields(changes), GreedSettings.BASIC,
                    List.of());
            settings = known;
        }
        return known;
    }

    /** Returns where these rules are played. */
    public String description() {
        return description;
    }

    /** Returns the group that it is listed in. */
    public Family family() {
        return family;
    }

    /**
     * Returns the web site that its rules were taken from; empty if they
     * follow no single one.
     */
    public String source() {
        return source;
    }

    @Override
    public String toString() {
        return Text.key(name());
    }
}
