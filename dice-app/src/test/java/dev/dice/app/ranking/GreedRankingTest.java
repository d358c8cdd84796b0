package dev.dice.app.ranking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.solve.Solver;
import dev.dice.core.Dice;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GreedRankingTest {
    private static final double ROUNDING = 1e-7;

    private static Advisor<GreedState, GreedMove> advisor(GreedState state) {
        return new Solver().solve(state.rules(), state.players(), share -> {
        });
    }

    private static Ranking rank(String position) {
        GreedState state = GreedState.parse(position);
        return GreedRanking.of(advisor(state), state);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scores=0,0 turn=900 left=1|[bank, roll]|1. Bank 900:
            scores=0,0 turn=50 left=5|[roll, bank]|7.7% to bust
            scores=0,0|[roll]|1. Roll 6 dice
            scores=0,0,0 turn=900 left=1|[bank, roll]|Everyone's chances
            opening=500 scores=0,0 turn=450 left=1|[roll]|takes 500 points
            pits=50-500 scores=50,0 turn=450 left=1|[roll]|takes 500 points
            opening=500 scores=0,0 turn=500 left=1|[bank, roll]|Bank 500
            overshoot=bust scores=500,0 turn=500 left=1|[bank, roll]|: 100.0%
            rounds=2 scores=0 turn=50 left=5|[roll, bank]|points on average,
            hot-dice=forced scores=0,0 turn=900 left=6|[roll]|must be rolled
            confirm=on scores=0,0 turn=900 left=1|[bank, roll]|three or more
            piggyback=on scores=0,900 offer=900,5|[take, fresh]|900 with 5 dice
            piggyback=on scores=0,300 offer=300,1|[fresh, take]|1. Start afresh
            rounds=2 scores=0 turn=900 left=1|[bank, roll]|900: 900 points.
            """)
    void ranksWhatIsAllowedBeforeARoll(String position, String order,
            String words) {
        Ranking ranking = rank("basic target=1000 " + position);
        assertEquals(order, ranking.choices().stream().map(Choice::move)
                .toList().toString());
        assertTrue(ranking.lines().toString().contains(words),
                ranking.lines()::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"scores=100,400", "scores=100,400 seat=2",
            "ending=equal-turns scores=800,400 seat=2", "rounds=3 scores=0"})
    void bankingOrRollingIsWorthTheSameAfterTheKeepAsWithIt(String start) {
        String rules = "basic target=1000 " + start;
        List<Choice> with = rank(rules + " turn=250 roll=5,2,3").choices();
        List<Choice> after = rank(rules + " turn=300 left=2").choices();
        assertEquals(2, with.size());
        for (int i = 0; i < with.size(); i++) {
            assertEquals(with.get(i).winChance(), after.get(i).winChance(),
                    ROUNDING);
            assertEquals(with.get(i).points(), after.get(i).points());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scores=0,0|223346|there is nothing to keep
            overshoot=bust scores=450,0|123346|allow none of its keeps
            1111=win scores=0,0|111123|wins the game at once
            """)
    void saysWhyARollLeavesNoMove(String position, String roll, String words) {
        GreedState state = GreedState.parse("basic target=500 " + position);
        List<String> lines = GreedRanking
                .afterRoll(advisor(state), state, Dice.parse(roll)).lines();
        assertTrue(lines.size() == 1 && lines.get(0).contains(words),
                lines::toString);
    }

    @Test
    void aRollThatScoresHasItsMovesRanked() {
        GreedState state = GreedState.parse("basic target=500 scores=0,0");
        assertEquals(" 1. Keep 1 1 1 and bank 1,000: 100.0% to win.",
                GreedRanking
                        .afterRoll(advisor(state), state, Dice.parse("111234"))
                        .lines().get(0));
    }
}
