package dev.dice.app.greed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.TableView;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.record.Rolls;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreedBoardTest {
    private static FakeFrontEnd facing(String rules, String lines) {
        return FakeFrontEnd.typed(Style.FULL_SCREEN, rules, lines);
    }

    private static String dice(FakeFrontEnd front) {
        BoardView.Greed board = (BoardView.Greed) front.table().board();
        return (board.aside() + " / "
                + board.dice().stream().map(
                        die -> die.face() + die.fate().name().substring(0, 1))
                        .collect(Collectors.joining(" "))
                + " " + board.turnNote() + " " + board.caption().text()).trim();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"511234||5K 1K 1K 2T 3T 4T +250",
            "511234|1|5T 1K 1T 2T 3T 4T +100",
            "511234|1 5|5K 1K 1T 2T 3T 4T +150",
            "511234|1 1|5T 1K 1K 2T 3T 4T +200",
            "511234|5 1 1 1|5K 1T 1T 2T 3T 4T +50",
            "511234|2|5T 1T 1T 2K 3T 4T +0", "511234|6|5K 1K 1K 2T 3T 4T +250"})
    void diceStayInPlaceAndADigitKeepsOneByItsFace(String roll, String faces,
            String shown) {
        FakeFrontEnd front = facing("basic", roll);
        for (int face : Fixtures.numbers(faces)) {
            front.act(new Action.KeepFace(face));
        }
        assertEquals("/ " + shown + " this turn", dice(front));
    }

    @Test
    void everyFigureSpeaksOfTheDiceShownAsKept() {
        FakeFrontEnd front = facing("farkle", "512346; keep 1; 51234");
        assertEquals("Keeping 5 1 for 150 makes 250. A first bank takes 500 "
                + "points: 250 more needed. [Roll 3 dice] (Bank) "
                + "[Hint] [Undo]", front.words());
        assertEquals(
                "Keeping 5 for 50 makes 150. A first bank takes 500 points: "
                        + "350 more needed. [Roll 4 dice] (Bank) [Hint] "
                        + "[Undo]",
                front.act(new Action.ToggleDie(1)).words());
        assertEquals(front.words(), front.act(Command.BANK).words());
        assertEquals(
                "Every kept die must score, and 2 does not. (Roll) (Bank) "
                        + "[Hint] [Undo]",
                front.act(new Action.ToggleDie(2)).words());
    }

    @Test
    void forcedHotDiceAreNotBankedBehindThePlayersBack() {
        FakeFrontEnd front =
                facing("five-dice hot-dice=forced", "11155").act(Command.BANK);
        assertEquals(
                "Hot dice! Keeping 1 1 1 5 5 for 1,100. Hot dice must be "
                        + "rolled again. [Roll all 5] (Bank) [Hint] [Undo]",
                front.words());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "111523; 1115; 12; 1; 3|1 1 1 5 1 / 3B +0 this turn Bust! Ann "
                    + "loses 1,150.",
            "111234; 111; 523; bank|1 1 1 / 5B 2L 3L +0 this turn Ann banks "
                    + "1,050 and has 1,050.",
            "111555; roll|/ 1K 1K 1K 5K 5K 5K +1,500 this turn Hot dice! "
                    + "All 6 roll again.",
            "111555; roll; 122334|/ 1K 2T 2T 3T 3T 4T +1,600 this turn",
            "223346|/ 2B 2B 3B 3B 4B 6B +0 this turn Ann: Bust! No die scores.",
            "what|/ 1U 2U 3U 4U 5U 6U +0 this turn"})
    void aTurnsDiceAndPointsStayInView(String lines, String shown) {
        assertEquals(shown, dice(facing("basic", lines)));
    }

    @Test
    void aTakeoverRollsOnTheDiceThatTheBankLeft() {
        assertEquals("/ 1K 1K 1K 2T 3T 4T +1,000 this turn Bo takes over "
                + "1,000 with 3 dice.",
                dice(facing("basic piggyback=on", "111234; bank; take")));
    }

    @ParameterizedTest
    @CsvSource({"111234; roll; 523, 1U 2U 3U 4U 5U 6U",
            "111234; bank, 1B 1B 1B 2L 3L 4L"})
    void aResignationClearsOnlyATurnThatItCutsShort(String lines, String dice) {
        String shown = dice(new FakeFrontEnd(Style.PIPE)
                .start(Fixtures.greed("basic"), "human:Bo human:Cy",
                        Rolls.TYPED, false)
                .enter(lines).act(Command.RESIGN));
        assertTrue(shown.startsWith("/ " + dice + " +0"), shown);
    }

    @Test
    void onlyTheDiceThatWinAreMarkedAsWinning() {
        assertEquals("/ 2L 4W 4W 4W 4W 1L +0 this turn A winning roll!",
                dice(facing("basic aaaa=win", "244441")));
    }

    @ParameterizedTest
    @CsvSource({"0, 5T 1K 1K 2T 3T 4T +200", "6, 5K 1K 1K 2T 3T 4T +250"})
    void aTapTurnsOnlyADieThatIsThere(int position, String shown) {
        assertEquals("/ " + shown + " this turn", dice(facing("basic", "511234")
                .act(new Action.ToggleDie(position))));
    }

    @ParameterizedTest
    @CsvSource({"6, no 6", "7, too few jokers"})
    void aFaceThatIsNotThereIsNamed(int face, String words) {
        String said = facing("basic", "511234").act(new Action.KeepFace(face))
                .words();
        assertTrue(said.contains(words), said);
    }

    @ParameterizedTest
    @CsvSource({"target=500, 122346, PLAIN PLAIN",
            "target=100, 122346, PLAIN NOTABLE",
            "target=9000, 111555, NOTABLE"})
    void hotDiceAndAnExactHitStandOut(String rules, String roll, String tones) {
        TableView table = facing("basic overshoot=bust " + rules, roll).table();
        assertEquals(tones,
                Stream.concat(Stream.of(table.prompt()), table.notes().stream())
                        .map(line -> line.tone().name())
                        .collect(Collectors.joining(" ")));
    }
}
