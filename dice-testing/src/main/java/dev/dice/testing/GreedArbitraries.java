package dev.dice.testing;

import dev.dice.core.Dice;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import dev.dice.core.greed.Preset;
import dev.dice.core.greed.Toggle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Greed's rolls and rules. */
public final class GreedArbitraries {
    /** But for the target, the first values are those of the basic rules. */
    private static final String CHOICES = """
            dice 6 6 5
            target 600 400 200
            triple-ones 1000 300 1500
            four-plus none double add fixed
            straight 0 50 1000 1500
            low-straight 0 500
            high-straight 0 750
            three-pairs 0 300 1500
            four-and-pair 0 1500
            two-triples 0 2500
            nothing 0 0 500
            opening 0 0 350 1000
            minimum-bank 0 0 300 600
            first-throw 0 0 0 0 150
            hot-dice optional optional forced strict
            bust-penalty 0 0 0 100
            ending immediate immediate final-round equal-turns
            keep any any all
            confirm off off on
            extend off off on
            pits off off 100-250 0-100,300-600
            overshoot allow allow bust
            piggyback off off off on
            rounds 0 0 0 0 1 3
            floor off on
            wipe off off off on
            1 usual usual usual 50 off
            5 usual usual usual 25 100
            aa usual usual usual usual 50
            aaa usual usual usual 50xface
            aaaa usual usual 2xtriple win off
            aaabb usual triple+250 at-least-500
            1234 usual usual 200
            111111 usual win
            """;

    /** From the plainest to those with a joker and a face that never shows. */
    private static final String LOADED_DICE =
            "fair odd pie favourable devils-head 1:2:j3:0:1:1 0:1:1:1:1:j9";
    /** As many as every rule set rolls. */
    private static final int MAX_LOADED = 5;

    private GreedArbitraries() {
    }

    /**
     * Returns rolls of 1 to 6 dice, with six alike as common as any other set
     * of faces. They shrink to low faces, in order.
     */
    public static Arbitrary<Dice> rolls(int dice) {
        List<Dice> sets = DistinctRoll.all(dice).stream()
                .map(roll -> roll.dice().sorted())
                .sorted(Comparator
                        .comparingInt(set -> Arrays.stream(set.faces()).sum()))
                .toList();
        return Combinators.combine(Arbitraries.of(sets), Arbitraries.longs())
                .as(GreedArbitraries::shuffled);
    }

    private static Dice shuffled(Dice set, long seed) {
        List<Integer> faces =
                new ArrayList<>(Arrays.stream(set.faces()).boxed().toList());
        if (seed != 0) {
            Collections.shuffle(faces, new Random(seed));
        }
        return Dice.of(faces.stream().mapToInt(face -> face).toArray());
    }

    /**
     * Returns mixes of every house rule, for fair dice. Their targets are at
     * most 600, so that games and solves are quick. They shrink to the basic
     * rules.
     */
    public static Arbitrary<GreedRules> rules() {
        return DiceArbitraries.mixes(Preset.BASIC.rules(), CHOICES);
    }

    /**
     * Returns loadouts with jokers and faces that never show. They shrink to
     * fewer and plainer loaded dice.
     */
    public static Arbitrary<Loadout> loadouts() {
        return Arbitraries.of(LOADED_DICE.split(" ")).map(LoadedDie::parse)
                .list().ofMaxSize(MAX_LOADED).map(Loadout::of);
    }

    /**
     * Returns {@link #rules} with loaded dice: a loadout for the first seat,
     * and one for the rest.
     */
    public static Arbitrary<GreedRules> loadedRules() {
        return Combinators.combine(rules(), loadouts(), loadouts())
                .as((rules, first, rest) -> rules
                        .with(GreedSettings.PIGGYBACK, Toggle.OFF)
                        .with(GreedSettings.loadout(0), first)
                        .with(GreedSettings.LOADOUT, rest))
                .ignoreException(IllegalArgumentException.class)
                .filter(GreedRules::hasLoadedDice);
    }

    /** Returns the presets, at their own targets. */
    public static Arbitrary<GreedRules> presets() {
        return Arbitraries.of(Preset.class).map(Preset::rules);
    }
}
