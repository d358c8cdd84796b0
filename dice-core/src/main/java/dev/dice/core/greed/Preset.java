package dev.dice.core.greed;

import static dev.dice.core.greed.GreedSettings.BUST_PENALTY;
import static dev.dice.core.greed.GreedSettings.DICE;
import static dev.dice.core.greed.GreedSettings.ENDING;
import static dev.dice.core.greed.GreedSettings.FIRST_THROW;
import static dev.dice.core.greed.GreedSettings.FOUR_AND_PAIR;
import static dev.dice.core.greed.GreedSettings.FOUR_PLUS;
import static dev.dice.core.greed.GreedSettings.HIGH_STRAIGHT;
import static dev.dice.core.greed.GreedSettings.LOW_STRAIGHT;
import static dev.dice.core.greed.GreedSettings.MINIMUM_BANK;
import static dev.dice.core.greed.GreedSettings.NOTHING;
import static dev.dice.core.greed.GreedSettings.OPENING;
import static dev.dice.core.greed.GreedSettings.STRAIGHT;
import static dev.dice.core.greed.GreedSettings.TARGET;
import static dev.dice.core.greed.GreedSettings.THREE_PAIRS;
import static dev.dice.core.greed.GreedSettings.TRIPLE_ONES;
import static dev.dice.core.greed.GreedSettings.TWO_TRIPLES;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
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
    GREED("Swedish Greed: 1s, 5s, triples and the straight",
            set(STRAIGHT, 1000)),

    /** Its strict form, in which a first roll must reach 300. */
    GREED_300("Strict Greed: 300 on the first roll", set(STRAIGHT, 1000),
            set(FIRST_THROW, 300)),

    /** Ones, fives and triples alone. */
    BASIC("The rules studied by Busche and Neller (2017)"),

    /** The boxed game. */
    FARKLE("The boxed game of Farkle", set(TRIPLE_ONES, 300),
            set(FOUR_PLUS, FourPlus.FIXED), set(STRAIGHT, 1500),
            set(THREE_PAIRS, 1500), set(FOUR_AND_PAIR, 1500),
            set(TWO_TRIPLES, 2500), set(OPENING, 500),
            set(ENDING, Ending.FINAL_ROUND)),

    /** The browser game. */
    ZILCH("Zilch, the browser game", set(FOUR_PLUS, FourPlus.DOUBLE),
            set(STRAIGHT, 1500), set(THREE_PAIRS, 1500),
            set(FOUR_AND_PAIR, 1500), set(NOTHING, 500), set(MINIMUM_BANK, 300),
            set(BUST_PENALTY, 500), set(ENDING, Ending.FINAL_ROUND)),

    /** Farkle on Facebook. */
    FACEBOOK("Farkle on Facebook", set(FOUR_PLUS, FourPlus.ADD),
            set(STRAIGHT, 1500), set(THREE_PAIRS, 750), set(MINIMUM_BANK, 300),
            set(BUST_PENALTY, 500)),

    /** Kingdom Come: Deliverance, with ordinary dice. */
    KINGDOM_COME("Kingdom Come: Deliverance, with ordinary dice",
            set(FOUR_PLUS, FourPlus.DOUBLE), set(STRAIGHT, 1500),
            set(LOW_STRAIGHT, 500), set(HIGH_STRAIGHT, 750), set(TARGET, 4000)),

    /** A common Swedish table. */
    TIOTUSEN("A common Swedish table", set(FOUR_PLUS, FourPlus.DOUBLE),
            set(STRAIGHT, 1500), set(THREE_PAIRS, 1000), set(OPENING, 1000)),

    /** The Ruby Koans table, with a free choice of keep. */
    FIVE_DICE("The Ruby Koans table, with a free choice of keep", set(DICE, 5),
            set(OPENING, 300), set(ENDING, Ending.FINAL_ROUND),
            set(TARGET, 3000));

    private final String description;
    @SuppressWarnings("ImmutableEnumChecker") // Settings is immutable
    private final Settings settings;

    /**
     * Built when first asked for. Threads may race, as they all build the
     * same.
     */
    @SuppressWarnings("ImmutableEnumChecker")
    private GreedRules rules;

    Preset(String description, Change<?>... changes) {
        this.description = description;
        Settings changed = GreedSettings.BASIC;
        for (Change<?> change : changes) {
            changed = change.applyTo(changed);
        }
        settings = changed;
    }

    /** A difference from the basic rules. */
    private record Change<T>(Setting<T> setting, T value) {
        Settings applyTo(Settings before) {
            return before.with(setting, value);
        }
    }

    private static <T> Change<T> set(Setting<T> setting, T value) {
        return new Change<>(setting, value);
    }

    /**
     * Finds a preset by its key, in any letter case.
     *
     * @throws IllegalArgumentException naming the nearest, if there is none
     */
    public static Preset named(String key) {
        return Names.find("preset", key, List.of(values()));
    }

    /** Finds the first preset that has these rules, whatever their target. */
    public static Optional<Preset> of(GreedRules rules) {
        for (Preset preset : values()) {
            if (preset.settings.with(TARGET, rules.target())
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
            known = new GreedRules(settings);
            rules = known;
        }
        return known;
    }

    Settings settings() {
        return settings;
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
