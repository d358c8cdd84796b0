package dev.dice.ai.greed.strategy;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CleverBankPolicyTest {
    private final GreedRules rules = greed("greed");
    private final BankPolicy policy = new CleverBankPolicy(rules);

    private int banksFrom(String scores, int diceLeft) {
        GreedState state = rules.position(numbers(scores));
        return IntStream.iterate(0, points -> points + GreedSettings.POINT_STEP)
                .filter(points -> policy.banks(state, points, diceLeft, null))
                .findFirst().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void isCarefulWhenLevelRiskierAheadAndRiskiestBehind(int diceLeft) {
        int level = banksFrom("3000 0 3100", diceLeft);
        int leading = banksFrom("3000 0 1000", diceLeft);
        assertTrue(level < leading
                && leading < banksFrom("3000 0 6000", diceLeft));
    }

    @Test
    void risksMoreWithMoreDice() {
        assertTrue(
                banksFrom("0 0", rules.dice() - 1) > 2 * banksFrom("0 0", 2));
    }
}
