package dev.dice.ai;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.Strategy;
import dev.dice.core.fixtures.Fixtures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Seeded games between strategies, for tests. */
public final class Matches {
    private Matches() {
    }

    /**
     * Returns the share of games that the first strategy wins, with the seats
     * rotated and the other filling the rest.
     */
    public static <S extends GameState<S, M>, M> double share(Rules<S, M> rules,
            Strategy<S, M> one, Strategy<S, M> other, int players, int games) {
        return IntStream.range(0, games).parallel().map(seed -> {
            List<Player<S, M>> seats = new ArrayList<>(
                    Collections.nCopies(players, Player.of("Other", other)));
            seats.set(seed % players, Player.of("One", one));
            return winner(rules, seats, seed) == seed % players ? 1 : 0;
        }).average().orElseThrow();
    }

    /** Returns the share of two-player games that the first seat wins. */
    public static <S extends GameState<S, M>, M> double firstSeatShare(
            Rules<S, M> rules, Strategy<S, M> first, Strategy<S, M> second,
            int games) {
        return IntStream.range(0, games).parallel()
                .map(seed -> 1 - winner(rules,
                        List.of(Player.of("First", first),
                                Player.of("Second", second)),
                        seed))
                .average().orElseThrow();
    }

    private static <S extends GameState<S, M>, M> int winner(Rules<S, M> rules,
            List<Player<S, M>> seats, long seed) {
        Moderator<S, M> game = new Moderator<>(rules, seats, seed);
        assertTrue(game.playToEnd(Fixtures.MAX_TURNS));
        return game.state().winner();
    }

    /** Returns three standard errors of a share, at most. */
    public static double noise(int games) {
        final double threeHalves = 1.5;
        return threeHalves / Math.sqrt(games);
    }
}
