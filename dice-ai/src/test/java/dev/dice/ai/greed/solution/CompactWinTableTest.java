package dev.dice.ai.greed.solution;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.Advisor;
import dev.dice.ai.Solutions;
import dev.dice.ai.greed.advisor.GreedAdvisor;
import dev.dice.ai.greed.model.Lookahead;
import dev.dice.ai.greed.model.TableMemory;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompactWinTableTest {
    private static byte[] table;

    @BeforeAll
    static void write() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CompactWinTable.write(Solutions.table(greed("greed")),
                new DataOutputStream(bytes));
        table = bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {10_000, 3333, 1})
    void everyDecisionIsWithinATenThousandthOfPerfect(int target)
            throws IOException {
        final double allowed = 1e-4;
        final int positions = 4000;
        GreedRules rules = greed("greed target=" + target);
        TurnModel model = TurnModel.of(rules, Lookahead.BRIEF);
        GreedAdvisor phone = new GreedAdvisor(model,
                CompactWinTable.read(
                        new DataInputStream(new ByteArrayInputStream(table)),
                        model),
                new TableMemory(1));
        Advisor<GreedState, GreedMove> perfect = Solutions.expert(rules);
        Chance chance = new SplitMix64(target);
        for (int i = 0; i < positions; i++) {
            GreedState state = rules.position(
                    chance.below(model.target()) * rules.pointStep(),
                    chance.below(model.target()) * rules.pointStep());
            for (state =
                    state.roll(Dice.roll(rules.dice(), state.die(), chance));
                    state.phase() == Phase.MOVE;) {
                GreedMove move = phone.choose(state, chance);
                assertEquals(perfect.winChance(state),
                        perfect.winChance(state, move), allowed);
                state = state.play(move);
                if (!move.banks()) {
                    state = state.roll(
                            Dice.roll(state.diceToRoll(), state.die(), chance));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"greed target=500, true", "basic straight=1000, true",
            "greed target=10001, false", "greed opening=50, false"})
    void coversOnlyTheDefaultRules(String rules, boolean covered) {
        assertEquals(covered, CompactWinTable.covers(greed(rules)));
    }
}
