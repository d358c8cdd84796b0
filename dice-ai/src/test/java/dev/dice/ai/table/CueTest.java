package dev.dice.ai.table;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.greed.GreedBot;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CueTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"|FIRST_ROLL", "122334|CHOOSE",
        "122334; roll|ROLL_ON", "122334; bank|WATCH", "111234; bank|OVER"})
    void followsATurn(String steps, Cue cue) {
        GreedRules rules = greed("basic target=1000");
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules,
                        List.of(Player.human("Ann"),
                                Player.of("Bo", GreedBot.CLEVER.create(rules))),
                        0);
        feed(game, steps);
        assertEquals(cue, Cue.of(game));
    }
}
