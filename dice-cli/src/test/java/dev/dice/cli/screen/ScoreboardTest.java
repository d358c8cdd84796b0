package dev.dice.cli.screen;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.io.Host;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.Collections;
import java.util.List;
import org.jline.utils.AttributedString;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreboardTest {
    @ParameterizedTest
    @CsvSource({"2, 2", "4, 4", "5, 3", "8, 4"})
    void everyoneFitsEvenWithAWideName(int players, int rows) {
        final int letters = 40;
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(greed("basic"), Collections.nCopies(players,
                        Player.human("\u9ab0".repeat(letters))), 0);
        List<AttributedString> lines = Scoreboard.draw(new Look(false, true),
                game, "+1,000 this turn");
        assertEquals(rows, lines.size());
        assertTrue(lines.get(0).toString().matches(" > .*\\+1,000 this turn.*"),
                lines::toString);
        assertTrue(
                lines.stream()
                        .allMatch(line -> line.columnLength() <= Host.WIDTH),
                lines::toString);
    }
}
