package dev.dice.app.pad;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            basic      | 1000    | Bo's turn, round 1: Ada 1,000, Bo 0
            farkle-ten | 50 100  | Ada's turn, round 2 of 10: Ada 50, Bo 100
            """)
    void saysWhereTheGameStands(String rules, String entries, String words) {
        Pad pad = Pads.of(rules, "Ada Bo", entries);
        assertEquals(words, PadWords.turn(pad) + ", " + PadWords.round(pad)
                + ": " + PadWords.scores(pad));
    }

    @Test
    void aWinningRollIsToldAsOne() {
        assertEquals("Bo wins outright with that roll!", PadWords
                .result(Pads.of("basic 111111=win", "Ada Bo", "50 win 50")));
    }

    @Test
    void newsInOneLineTakesTheToneOfItsEnd() {
        assertEquals(new Line(Tone.NOTABLE, "Bo busts. Round 2 of 3."),
                PadWords.inOneLine(PadWords
                        .news(Pads.of("basic rounds=3", "Ada Bo", "0 0"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            +Cy ~Cy  | Cy leaving | Cy leaves.
            50 0 0   | bust       | Ada busts.
            win      | win        | Ada has a winning roll.
            """)
    void anEntryIsNamedAndTold(String entries, String name, String news) {
        Pad pad = Pads.of("basic 111111=win", "Ada Bo", entries);
        assertTrue(PadWords.lastEntry(pad).endsWith(name));
        assertEquals(news, PadWords.news(pad).get(0).text());
    }

    @Test
    void thoseWhoJoinAfterTheEndHaveNoScoreAndAreOut() {
        Pad pad = Pads.of("basic target=500", "Ada Bo", "0 500 +Cy");
        assertEquals("[0, 500]", pad.scores().toString());
        assertTrue(pad.isOut(2));
    }
}
