package dev.dice.app.desk;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.view.Pips;
import dev.dice.core.Dice;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoadedDeskTest {
    private static FakeDesk desk() {
        return FakeDesk.restored(AdviceDesk.opening(
                greed("kingdom-come target=1000 loadout-1=devils-head,pie")));
    }

    @Test
    void theKeypadFollowsTheDieThatIsDue() {
        FakeDesk desk = desk();
        assertEquals("devils-head", desk.view().entry().next().name());
        desk.tap("1 5");
        assertTrue(
                desk.words()
                        .startsWith("The next die is pie, which shows no 5."),
                desk.words());
        assertEquals(Pips.JOKER, desk.view().entry().dice().get(0).face());
        assertEquals(desk.desk().save(),
                desk().act(new DeskAction.Joker()).desk().save());
        assertEquals(desk.view().entry(),
                FakeDesk.restored(desk.desk().save()).view().entry());
    }

    @Test
    void adviceSaysWhichOfTwoLikeFacesToKeep() {
        List<String> moves = desk().tap("311346").view().moves().stream()
                .map(DeskView.Move::words).toList();
        assertTrue(
                moves.containsAll(List.of("Keep 1 (die 2, pie) and roll 5 dice",
                        "Keep 1 (die 3, fair) and roll 5 dice",
                        "Keep 1 1 and roll 4 dice")),
                moves.toString());
    }

    @Test
    void adviceNamesTheFewDiceRolledOnAndAJokersWorth() {
        List<String> moves = desk().tap("122346").view().moves().stream()
                .map(DeskView.Move::words).toList();
        assertTrue(
                moves.contains("Keep j 2 3 4 6 for 750 and roll 1 die (pie)"),
                moves.toString());
    }

    @Test
    void aCorrectionSaysWhichDiceAreInHand() {
        FakeDesk desk = desk().act(new DeskAction.Correct(
                new TypedScores(List.of("", ""), 0),
                new TurnSoFar("300", 2, Dice.of(), false, List.of(0, 1))));
        assertTrue(desk.position().endsWith("turn=300 left=2 in-hand=1,2"),
                desk.position());
    }

    @Test
    void aCorrectionKeepsTheDiceInHand() {
        FakeDesk desk = desk().tap("331346 GO_ON");
        String held = desk.position().replaceAll(".* in-hand=", "");
        desk.act(new DeskAction.Correct(new TypedScores(List.of("200", ""), 0),
                desk.view().turn()));
        assertTrue(desk.position().contains("scores=200,0")
                && desk.position().endsWith("in-hand=" + held)
                && held.startsWith("1,2,4"), desk.position());
    }
}
