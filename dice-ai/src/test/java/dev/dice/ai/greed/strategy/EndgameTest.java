package dev.dice.ai.greed.strategy;

import static dev.dice.core.fixtures.Fixtures.facing;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.greed.GreedBot;
import dev.dice.core.Chance;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndgameTest {
    @ParameterizedTest
    @CsvSource({"greed, 9900 0, 122334, bank 1",
        "greed hot-dice=forced, 9900 0, 123456, bank 1 5",
        "farkle, 9950 10000, 122334, bank 1",
        "farkle, 9900 10000, 122334, keep 1",
        "farkle, 500 10000, 666632, keep 6 6 6 6"})
    void everyBotTakesAWinAndNeverBanksALoss(String rules, String scores,
            String roll, String move) {
        GreedState state = facing(rules, scores, 0, roll);
        for (GreedBot bot : GreedBot.values()) {
            for (Chance chance : List.<Chance>of(bound -> 0,
                    bound -> bound - 1)) {
                GreedMove chosen =
                        bot.create(state.rules()).choose(state, chance);
                assertEquals(move, state.notation(chosen), bot.id());
            }
        }
    }
}
