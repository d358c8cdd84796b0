package dev.dice.core.greed;

import dev.dice.core.Settings;
import dev.dice.core.internal.Names;
import dev.dice.core.internal.Text;
import java.util.List;

/**
 * Well-known tables of house rules. Each prints as its key, such as
 * {@code kingdom-come}.
 */
public enum Preset {
    /** A Swedish form of Greed; the default. */
    GREED("A Swedish form of Greed", "straight=1000"),

    /** Its strict form, in which a first roll must reach 300. */
    GREED_300("Strict Greed: 300 on the first roll", "straight=1000",
            "first-throw=300"),

    /** Ones, fives and triples alone. */
    BASIC("The rules studied by Busche and Neller (2017)"),

    /** The boxed game. */
    FARKLE("The boxed game of Farkle", "triple-ones=300", "four-plus=fixed",
            "straight=1500", "three-pairs=1500", "four-and-pair=1500",
            "two-triples=2500", "opening=500", "ending=final-round"),

    /** The browser game. */
    ZILCH("Zilch, the browser game", "four-plus=double", "straight=1500",
            "three-pairs=1500", "four-and-pair=1500", "nothing=500",
            "minimum-bank=300", "bust-penalty=500", "ending=final-round"),

    /** Farkle on Facebook. */
    FACEBOOK("Farkle on Facebook", "four-plus=add", "straight=1500",
            "three-pairs=750", "minimum-bank=300", "bust-penalty=500"),

    /** Kingdom Come: Deliverance, with ordinary dice. */
    KINGDOM_COME("Kingdom Come: Deliverance, with ordinary dice",
            "four-plus=double", "straight=1500", "low-straight=500",
            "high-straight=750", "target=4000"),

    /** A common Swedish table. */
    TIOTUSEN("A common Swedish table", "four-plus=double", "straight=1500",
            "three-pairs=1000", "opening=1000"),

    /** The Ruby Koans table, with a free choice of keep. */
    FIVE_DICE("The Ruby Koans table, with a free choice of keep", "dice=5",
            "opening=300", "ending=final-round", "target=3000");

    private final String description;
    @SuppressWarnings("ImmutableEnumChecker") // Settings is immutable
    private final Settings settings;

    Preset(String description, String... changes) {
        this.description = description;
        Settings changed = GreedSettings.BASIC;
        for (String change : changes) {
            int split = change.indexOf('=');
            changed = changed.with(change.substring(0, split),
                    change.substring(split + 1));
        }
        settings = changed;
    }

    /**
     * Finds a preset by its key, in any letter case.
     *
     * @throws IllegalArgumentException naming the nearest, if there is none
     */
    public static Preset named(String key) {
        return Names.find("preset", key, List.of(values()));
    }

    /** Builds the preset's rules. */
    public GreedRules rules() {
        return new GreedRules(settings);
    }

    /** Returns where these rules are played. */
    public String description() {
        return description;
    }

    @Override
    public String toString() {
        return Text.key(name());
    }
}
