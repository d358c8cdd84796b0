package dev.dice.ai.newdice.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Matches;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.SplitMix64;
import dev.dice.core.Strategy;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.LongRun;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Whole games at high limits. {@code -Dmatches=1000} makes the long run, which
 * prints its figures.
 */
class ExpertMatchesTest {
    private static final Integer LONG_RUN = Integer.getInteger("matches");
    private static final int GAMES =
            LONG_RUN == null ? Fixtures.size(75, 150) : LONG_RUN;
    private static final int PLAYOUTS =
            (LONG_RUN == null ? Fixtures.size(4, 5) : 5) * GAMES;
    private static final double EVEN = 0.5;

    /** Bots that a person would think of, which use the whole range. */
    private enum Rival implements Strategy<NewDiceState, Pick> {
        MOST_IF_BEHIND, LEAST_IF_AHEAD, MOST, LEAST, HALFWAY, SQUARE_ROOT,

        /** The square root for dice, and the most sides if behind. */
        HEDGING;

        @Override
        public Pick choose(NewDiceState state, Chance unused) {
            int lead =
                    state.score(state.seat()) - state.score(1 - state.seat());
            int least = state.minPick();
            int most = state.maxPick();
            int root = (int) Math.sqrt(most);
            return new Pick(switch (this) {
                case MOST_IF_BEHIND -> lead < 0 ? most : least;
                case LEAST_IF_AHEAD -> lead > 0 ? least : most;
                case MOST -> most;
                case LEAST -> least;
                case HALFWAY -> most / 2;
                case SQUARE_ROOT -> root;
                case HEDGING ->
                        state.picksDice() ? root : lead < 0 ? most : least;
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"target=20", "", "target=1000",
            "target=20 max-dice=200 max-sides=1000",
            "max-dice=200 max-sides=1000",
            "target=1000 max-dice=200 max-sides=1000"})
    void noSimpleBotBeatsExpertInEitherSeat(String settings) {
        NewDiceRules rules = Fixtures.newDice(settings);
        Advisor<NewDiceState, Pick> expert = Experts.under(settings);
        for (Rival rival : Rival.values()) {
            double first = Matches.firstSeatShare(rules, expert, rival, GAMES);
            double second =
                    1 - Matches.firstSeatShare(rules, rival, expert, GAMES);
            String result = report("%s against %s: %.4f first, %.4f second",
                    rules, rival, first, second);
            assertTrue(Math.min(first, second) > EVEN - Matches.noise(GAMES),
                    result);
        }
    }

    /** Enough games to catch an expert that this bot beats 55 times in 100. */
    @Test
    void pickingTheMostWhenBehindGainsNothing() {
        final int games = 3000;
        assertTrue(Matches.share(NewDiceRules.STANDARD, Experts.under(""),
                Rival.MOST_IF_BEHIND, 2, games) > EVEN - Matches.noise(games));
    }

    @ParameterizedTest
    @CsvSource({"'', 0 90, ''", "'', 90 0, ''", "'', 90 0, 1;20",
            "'', 0 90, 777", "target=1000, 0 900, ''",
            "target=1000, 995 700, ''", "target=10000, 3000 6000, ''",
            "max-dice=200 max-sides=1000, 10 70, ''",
            "target=1000 max-dice=200 max-sides=1000, 600 200, ''",
            "target=1000 max-dice=60 max-sides=60, 400 300, ''"})
    @LongRun
    void chancesComeTrue(String settings, String scores, String picked) {
        Advisor<NewDiceState, Pick> expert = Experts.under(settings);
        NewDiceState state = Fixtures.after(
                Fixtures.newDice(settings).position(Fixtures.numbers(scores)),
                picked);
        double won =
                IntStream.range(0, PLAYOUTS).parallel()
                        .map(seed -> winner(state, expert, new SplitMix64(seed))
                                == state.seat() ? 1 : 0)
                        .average().orElseThrow();
        double shown = expert.winChance(state);
        assertEquals(won, shown, Matches.noise(PLAYOUTS), report(
                "%s: %.4f shown, %.4f won", state.positionText(), shown, won));
    }

    private static int winner(NewDiceState from,
            Advisor<NewDiceState, Pick> expert, Chance chance) {
        NewDiceState state = from;
        while (state.phase() != Phase.OVER) {
            state = state.phase() == Phase.MOVE
                    ? state.play(expert.choose(state, chance)) : state.roll(
                            Dice.roll(state.diceToRoll(), state.die(), chance));
        }
        return state.winner();
    }

    private static String report(String format, Object... figures) {
        String line = String.format(Locale.ROOT, format, figures);
        if (LONG_RUN != null) {
            System.out.println(line);
        }
        return line;
    }
}
