package dev.dice.ai.greed.advisor;

import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.solve.Solver;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhoneAdvisorsTest {
    private final List<String> opened = new ArrayList<>();
    private final List<Integer> reports = new ArrayList<>();

    private Advisor<GreedState, GreedMove> build(GreedRules rules,
            int players) {
        return PhoneAdvisors.build(rules, players, name -> {
            opened.add(name);
            throw new IOException("The jar is damaged.");
        }, reports::add);
    }

    @ParameterizedTest
    @CsvSource({"greed, 2, greed.table", "greed, 3, ''", "farkle, 2, ''",
            "greed target=10050, 2, ''"})
    void asksForTheTableOnlyWhereItAppliesAndDoesWithoutIt(String text,
            int players, String file) {
        GreedState start = greed(text).start(players);
        double chance = build(start.rules(), players).winChance(start);

        final double near = 0.015;
        assertEquals(new Solver().estimate(start.rules()).winChance(start),
                chance, near);
        assertEquals(file, String.join("", opened));
        assertEquals(reports.stream().sorted().toList(), reports);
        assertEquals("0 100",
                reports.get(0) + " " + reports.get(reports.size() - 1));
    }

    @ParameterizedTest
    @CsvSource({"zilch, 2", "farkle, 4", "facebook target=30000, 3",
            "five-dice, 3", "basic minimum-bank=3000, 3"})
    void itsCruderEstimateCostsLittle(String text, int players) {
        final int games = 4;
        final int turns = 300;
        final double allowed = 0.025;
        GreedRules rules = greed(text);
        Advisor<GreedState, GreedMove> full = new Solver().estimate(rules);
        List<Player<GreedState, GreedMove>> seats = Collections.nCopies(players,
                Player.of("Phone", build(rules, players)));
        for (int seed = 0; seed < games; seed++) {
            Moderator<GreedState, GreedMove> game =
                    new Moderator<>(rules, seats, seed);
            game.addListener(event -> {
                if (!event.isRoll()) {
                    assertEquals(full.winChance(event.before()),
                            full.winChance(event.before(), event.move()),
                            allowed);
                }
            });
            game.playToEnd(turns);
        }
    }

    @ParameterizedTest
    @CsvSource({"farkle, 8650 9800 0, 500, 26666, bank 6 6 6, 0.424",
            "five-dice, 2900 2950 1000, 150, 415, keep 1 5, 0.496",
            "zilch, 9250 9950, 600, 32361, bank 1, 0.439"})
    void doesNotCrossTheTargetWithALeadThatWillNotHold(String rules,
            String scores, int atStake, String roll, String move,
            double chance) {
        final double near = 0.03;
        GreedState state = facing(rules, scores, atStake, roll);
        RatedMove<GreedMove> best =
                build(state.rules(), state.players()).rank(state).get(0);
        assertEquals(move, state.notation(best.move()));
        assertEquals(chance, best.winChance(), near);
    }

    @ParameterizedTest
    @CsvSource({"greed-300 target=2000 bust-penalty=1000, 0.514",
            "greed minimum-bank=5000 bust-penalty=5000, 0.5"})
    void chargesBothPlayersForBusts(String text, double chance) {
        final double near = 0.03;
        GreedState start = greed(text).start(2);
        assertEquals(chance, build(start.rules(), 2).winChance(start), near);
    }

    @ParameterizedTest
    @CsvSource({"farkle, 500 30000000, 5000, 152234, keep 1 5",
            "basic target=1000000, 900000 0, 5000, 152234, bank 1 5"})
    void endsARichTurnSensiblyWhenTheGameIsLostOrWon(String rules,
            String scores, int atStake, String roll, String move) {
        GreedState state = facing(rules, scores, atStake, roll);
        assertEquals(move,
                state.notation(build(state.rules(), 2).choose(state, null)));
    }
}
