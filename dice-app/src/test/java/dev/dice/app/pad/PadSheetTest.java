package dev.dice.app.pad;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadSheetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"basic||300 350 400 500 1000 1500",
        "farkle||500 550 600 650 1000 1500",
        "farkle|500 0|300 350 400 500 1000 1500",
        "basic pits=700-1200|700 0|550 600 650 700 1000 1500",
        "basic overshoot=bust|8500 0|300 350 400 500 1000 1500",
            "basic opening=1025||1050 1100 1150 1200 1250 1500",
            "basic overshoot=bust|9850 0|50 100 150",
        "basic overshoot=bust|9300 0|50 300 350 400 500 700"})
    void offersOnlyTotalsThatTheRulesAllow(String rules, String entries,
            String totals) {
        assertEquals(totals, Text.join(" ", PadSheet
                .commonTotals(Pads.of(rules, "Ada Bo", entries), null)));
    }

    @Test
    void forACorrectionTheyAreThoseOfThatTurn() {
        Pad pad = Pads.of("farkle", "Ada Bo", "600 0");
        assertEquals("[500, 550, 600, 650, 1000, 1500]",
                PadSheet.commonTotals(pad, pad.turns().get(0)).toString());
    }

    @Test
    void hasARowForEachRoundThatHasBegun() {
        List<List<PadTurn>> rounds = PadSheet
                .rounds(Pads.of("zilch", "Ada Bo", "0 0 0 50 0 +Cy skip 300"));
        assertEquals(
                "[[bust, bust, -], [bust, 50!, -], [bust -500, skip, 300], "
                        + "[-, -, -]]",
                rounds.stream()
                        .map(round -> round.stream()
                                .map(turn -> turn == null ? "-" : turn.text())
                                .toList())
                        .toList().toString());
    }
}
