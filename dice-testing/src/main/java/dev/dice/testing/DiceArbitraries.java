package dev.dice.testing;

import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.Rules;
import dev.dice.core.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/** Dice, and the rules and positions of either game. */
public final class DiceArbitraries {
    private static final int MAX_SIDES = 20;
    private static final int MAX_PLAYERS = 8;
    /** Enough for random play to finish a game to 10,000. */
    private static final int MAX_STEPS = 300;

    private DiceArbitraries() {
    }

    /** Returns dice of 2 to 20 sides, which shrink to fewer. */
    public static Arbitrary<Die> dice() {
        return Arbitraries.integers().between(2, MAX_SIDES).map(Die::new);
    }

    /** Returns rolls as fair dice fall. They shrink towards all 1s. */
    public static Arbitrary<Dice> rolls(int count, Die die) {
        return Arbitraries.integers().between(1, die.sides())
                .withDistribution(RandomDistribution.uniform())
                .array(int[].class).ofSize(count)
                .map(faces -> Dice.of(die, faces));
    }

    /**
     * Returns some rules with their settings mixed. Mixes that the rules refuse
     * are left out.
     *
     * @param choices a line for each setting: its key, then its values, all
     * parted by spaces. It shrinks to its first value, and one that is repeated
     * comes up more often
     * @throws IllegalArgumentException if a key or a value is not the rules'
     */
    @SuppressWarnings("unchecked") // both games' rules keep their class
    public static <R extends Rules<?, ?>> Arbitrary<R> mixes(R base,
            String choices) {
        List<String> keys = new ArrayList<>();
        List<Arbitrary<String>> values = new ArrayList<>();
        choices.lines().filter(line -> !line.isBlank()).forEach(line -> {
            List<String> words = Arrays.asList(line.strip().split("\\s+"));
            List<String> listed = words.subList(1, words.size());
            if (listed.isEmpty()) {
                throw new IllegalArgumentException(
                        "Give '" + words.get(0) + "' a value.");
            }
            // A misspelling must not pass for a mix that is refused.
            listed.forEach(value -> base.settings().with(words.get(0), value));
            keys.add(words.get(0));
            values.add(Arbitraries.of(listed));
        });
        return Combinators.combine(values).as(chosen -> {
            Settings settings = base.settings();
            for (int i = 0; i < keys.size(); i++) {
                settings = settings.with(keys.get(i), chosen.get(i));
            }
            return (R) base.with(settings);
        }).ignoreException(IllegalArgumentException.class);
    }

    /**
     * Returns states of any phase, reached by random play with its takeovers
     * and resignations. They shrink to simpler rules, fewer players and earlier
     * moments.
     */
    public static <S extends GameState<S, M>, M> Arbitrary<S>
            positions(Arbitrary<? extends Rules<S, M>> rules) {
        return lastOf(games(rules));
    }

    /** Returns those {@link #positions} in which a move is due. */
    public static <S extends GameState<S, M>, M> Arbitrary<S>
            decisions(Arbitrary<? extends Rules<S, M>> rules) {
        return lastOf(games(rules).map(states -> states.stream()
                .filter(state -> state.phase() == Phase.MOVE).toList()));
    }

    /** The last or the one before, as a seed makes up to two steps. */
    private static <S> Arbitrary<S> lastOf(Arbitrary<List<S>> games) {
        return Combinators
                .combine(games.filter(states -> !states.isEmpty()),
                        Arbitraries.integers().between(1, 2))
                .as((states, back) -> states
                        .get(Math.max(0, states.size() - back)));
    }

    private static <S extends GameState<S, M>, M> Arbitrary<List<S>>
            games(Arbitrary<? extends Rules<S, M>> rules) {
        // A smaller seed is no simpler, but fewer seeds are.
        Arbitrary<List<Long>> seeds = Arbitraries.randomValue(Random::nextLong)
                .list().ofMinSize(1).ofMaxSize(MAX_STEPS)
                .withSizeDistribution(RandomDistribution.uniform())
                .withoutEdgeCases();
        return Combinators.combine(rules,
                Arbitraries.integers().between(2, MAX_PLAYERS),
                seeds)
                .as((chosen, players, steps) -> RandomPlay.states(
                        chosen.start(Math.min(players, chosen.maxPlayers())),
                        steps));
    }
}
