package dev.dice.ai.arena;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.LongRun;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SequentialTestTest {
    private static final double EVEN = 0.5;
    private static final double CLAIMED = 0.05;
    private static final int LOOK = SequentialTest.GAMES_PER_LOOK;

    /** Two players whose true share of the wins is known. */
    private record Pair(double share, double firstSeatsEdge) {
        boolean isWrong(Verdict verdict, double margin) {
            final double rounding = 1e-9;
            return switch (verdict) {
                case FIRST_STRONGER -> share <= EVEN;
                case SECOND_STRONGER -> share >= EVEN;
                case WITHIN_MARGIN ->
                        Math.abs(share - EVEN) > margin - rounding;
                case UNDECIDED -> true;
            };
        }

        /** Plays runs to their verdicts, and returns the share wrong. */
        double simulate(double margin, int runs) {
            SequentialTest test = new SequentialTest(margin);
            SplittableRandom random = new SplittableRandom(1);
            int wrong = 0;
            long played = 0;
            for (int run = 0; run < runs; run++) {
                long wins = 0;
                long games = 0;
                Verdict verdict = Verdict.UNDECIDED;
                while (verdict == Verdict.UNDECIDED
                        && games < test.mostGames()) {
                    for (int game = 0; game < LOOK; game++) {
                        double edge = firstSeatsEdge * (1 - game % 2 * 2);
                        wins += random.nextDouble() < share + edge ? 1 : 0;
                    }
                    games += LOOK;
                    verdict = test.verdict(wins, games - wins, games);
                }
                wrong += isWrong(verdict, margin) ? 1 : 0;
                played += games;
            }
            if (Boolean.getBoolean("long")) {
                System.out.println(this + ", margin " + margin + ": " + wrong
                        + " wrong of " + runs + ", " + played / runs
                        + " games each");
            }
            return (double) wrong / runs;
        }
    }

    /** Errors are likeliest at an even share, and at the margin. */
    @ParameterizedTest
    @CsvSource({"0.5, 0", "0.499, 0", "0.55, 0", "0.6, 0", "0.4, 0", "0.7, 0",
        "0.5, 0.05", "0.6, 0.3"})
    void isWrongNoMoreOftenThanItClaims(double share, double edge) {
        final double margin = 0.1;
        final int runs = 2000;
        double wrong = new Pair(share, edge).simulate(margin, runs);
        assertTrue(wrong <= CLAIMED, "wrong " + wrong);
    }

    @LongRun
    @ParameterizedTest
    @CsvSource({"0.5, 0", "0.5, 0.03", "0.505, 0", "0.51, 0", "0.52, 0",
        "0.55, 0", "0.65, 0"})
    void norAtTheUsualMargin(double share, double edge) {
        final double margin = 0.01;
        final int runs = 4000;
        double wrong = new Pair(share, edge).simulate(margin, runs);
        assertTrue(wrong <= CLAIMED, "wrong " + wrong);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0.07, 0.25})
    void everyResultHasAVerdictByTheMostGames(double margin) {
        SequentialTest test = new SequentialTest(margin);
        long games = test.mostGames();
        for (long wins = 0; wins <= games; wins++) {
            assertNotEquals(Verdict.UNDECIDED,
                    test.verdict(wins, games - wins, games));
        }
    }

    @ParameterizedTest
    @CsvSource({"20, 0, 20, first-stronger", "0, 20, 20, second-stronger",
        "13, 7, 20, undecided", "21, 0, 21, undecided",
        "500, 500, 1000, within-margin", "20, 0, 200, undecided"})
    void givesVerdictsOnlyOnWholePairsOfGames(long first, long second,
            long games, String verdict) {
        final double margin = 0.1;
        assertEquals(verdict, new SequentialTest(margin)
                .verdict(first, second, games).toString());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.0009, 0.26, Double.NaN})
    void refusesAMarginOutOfRange(double margin) {
        assertTrue(refusal(() -> new SequentialTest(margin))
                .contains("0.001 to 0.25"));
    }
}
