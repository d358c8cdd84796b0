package dev.dice.app.table;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.view.Line;
import dev.dice.app.view.LogLine;
import dev.dice.app.view.Tone;
import dev.dice.core.record.Rolls;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameLogTest {
    private static final int KEPT = 50;

    private static String marked(FakeFrontEnd front) {
        return front.table().log().stream()
                .map(line -> line.line().tone().name().charAt(0)
                        + (line.endsTurn() ? "/" : ""))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({"122346; roll, PP", "122346; bank; 223346, PPG/PB/",
            "111234; bank, PPG"})
    void theLastLineOfATurnEndsItUnlessTheGameEnds(String lines, String marks) {
        assertEquals(marks, marked(
                FakeFrontEnd.typed(Style.LINES, "basic target=1000", lines)));
    }

    @ParameterizedTest
    @CsvSource({"human:Bo human:Cy, P/", "human:Bo, P"})
    void soDoesAResignation(String opponents, String marks) {
        assertEquals(marks,
                marked(new FakeFrontEnd(Style.PIPE)
                        .start(greed("basic"), opponents, Rolls.TYPED, false)
                        .act(Command.RESIGN)));
    }

    @Test
    void theLatestLinesAreKeptUnderTheirNumbers() {
        GameLog log = new GameLog();
        IntStream.rangeClosed(0, KEPT).forEach(i -> log.tell("line " + i));
        assertEquals(IntStream.rangeClosed(1, KEPT)
                .mapToObj(i -> new LogLine(i, new Line(Tone.PLAIN, "line " + i),
                        false))
                .toList(), log.lines());
        log.clear();
        log.remark("anew");
        assertEquals(List.of(
                new LogLine(KEPT + 1, new Line(Tone.NOTABLE, "anew"), false)),
                log.lines());
    }
}
