package com.example.dice;

import dev.dice.ai.greed.GreedBot;
import dev.dice.core.Dice;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.HotDice;
import dev.dice.core.greed.Preset;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Generators of rolls, rules and positions for jqwik. Copy this file into your
 * own tests.
 */
public final class GreedArbitraries {
    private static final int MAX_STEPS = 200;
    private static final int MAX_POINTS = 1000;

    private GreedArbitraries() {
    }

    /** Returns any roll of some dice, with rare ones as common as the rest. */
    public static Arbitrary<Dice> rolls(int dice) {
        return Arbitraries.of(DistinctRoll.all(dice))
                .flatMap(roll -> Arbitraries.shuffle(
                        Arrays.stream(roll.dice().faces()).boxed().toList()))
                .map(faces -> Dice
                        .of(faces.stream().mapToInt(face -> face).toArray()));
    }

    /** Returns a preset with its limits on banking changed. */
    public static Arbitrary<GreedRules> rules() {
        return Combinators
                .combine(Arbitraries.of(Preset.class), points(), points(),
                        Arbitraries.of(HotDice.class),
                        Arbitraries.of(Ending.class))
                .as((preset, opening, least, hotDice, ending) -> preset.rules()
                        .with(GreedSettings.OPENING, opening)
                        .with(GreedSettings.MINIMUM_BANK, least)
                        .with(GreedSettings.HOT_DICE, hotDice)
                        .with(GreedSettings.ENDING, ending))
                // Some settings do not go together.
                .ignoreException(IllegalArgumentException.class);
    }

    private static Arbitrary<Integer> points() {
        return Arbitraries.integers()
                .between(0, MAX_POINTS / GreedSettings.POINT_STEP)
                .map(steps -> steps * GreedSettings.POINT_STEP);
    }

    /** Returns a position in which a move is due, reached by real play. */
    public static Arbitrary<GreedState> positions() {
        return Combinators
                .combine(rules(), Arbitraries.longs(),
                        Arbitraries.integers().between(1, MAX_STEPS))
                .as(GreedArbitraries::play)
                .filter(state -> state.phase() == Phase.MOVE);
    }

    private static GreedState play(GreedRules rules, long seed, int steps) {
        Player<GreedState, GreedMove> anyone =
                Player.of("Anyone", GreedBot.RANDOM.create(rules));
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, List.of(anyone, anyone), seed);
        for (int i = 0; i < steps && !game.isOver(); i++) {
            game.step();
        }
        return game.state();
    }
}
