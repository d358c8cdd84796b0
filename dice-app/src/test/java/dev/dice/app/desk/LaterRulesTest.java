package dev.dice.app.desk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.view.BoardView;
import dev.dice.core.greed.GreedState;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the desk asks and advises only under some house rules. */
class LaterRulesTest {
    private static final String PIGGYBACK =
            "greed piggyback=on scores=0,0 seat=2";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2000 /5 | Take over 2,000 with 5 dice | turn=2000 left=5
            300 /1  | Start afresh                | scores=0,300
            """)
    void anOfferIsAnsweredBeforeAnyFace(String taps, String best, String end) {
        FakeDesk fake = FakeDesk.at(PIGGYBACK).tap(taps + " 123");
        assertEquals(best, fake.view().moves().get(0).words());
        assertEquals(fake.view(), FakeDesk.restored(fake.desk().save()).view());
        assertTrue(fake.tap("GO_ON").position().endsWith(end), fake.position());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"100|[4, 5]", "35|[]", "300|[1, 2, 3, 4, 5, 6]"})
    void onlyDiceThatATotalCanLeaveAreAskedAbout(String total, String left) {
        FakeDesk fake = FakeDesk.at(PIGGYBACK).tap(total);
        assertEquals(left, fake.view().entry().diceLeft().toString());
        assertEquals(PIGGYBACK, fake.tap("/7 /0 GO_ON").position());
    }

    @ParameterizedTest
    @ValueSource(strings = {"greed piggyback=on scores=0,350 offer=350,3",
            "zilch extend=on scores=0,0 busts=1,2 turn=400 group=4,4,4 left=3",
            "greed rounds=5 scores=50,0,100 seat=2 first=3 round=4",
            "vijfduizenden scores=0,5000 first=2"})
    void theFormCanSayAllOfAPosition(String position) {
        GreedState state = GreedState.parse(position);
        GreedDesk parts = new GreedDesk(state.rules());
        FakeDesk fake =
                new FakeDesk().start(state.rules().start(state.players()))
                        .act(new DeskAction.Correct(parts.standing(state),
                                parts.turn(state)));
        assertEquals(position, fake.position());
    }

    @Test
    void aWinningRollStaysInViewAndCanBeErased() {
        FakeDesk fake =
                FakeDesk.at("russian-five-dice scores=0,0").tap("22222");
        assertEquals("That roll wins the game at once. You won!", fake.words());
        assertEquals("[2, 2, 2, 2, 2]", fake.view().entry().dice().stream()
                .map(BoardView.TableDie::face).toList().toString());
        assertFalse(fake.tap("ERASE 3").view().over());
    }

    @Test
    void aFinishedGameIsCorrectedInItsLastRound() {
        assertEquals(new TypedScores(List.of("50", ""), 0, 1, 2, List.of(0, 0)),
                FakeDesk.at("greed rounds=2 scores=50,0 round=2 first=2")
                        .tap("BUST").view().standing());
    }

    @ParameterizedTest
    @ValueSource(strings = {"9", "1111111", "22222"})
    void facesThatCannotHaveLedToASavedGameAreRefused(String faces) {
        assertFalse(FakeDesk
                .restored("dice-advice 1\n1|\nrussian-five-dice "
                        + "scores=0,0|" + faces + "|plain|\nend\n")
                .desk().hasGame());
    }

    @Test
    void onePlayerAloneGetsPoints() {
        FakeDesk fake = FakeDesk.at("greed rounds=1 scores=0").tap("111234");
        assertEquals(
                new DeskView.Move("Keep 1 1 1 and bank 1,000", "1,000 points"),
                fake.view().moves().get(0));
        assertTrue(fake.view().moves().get(1).odds().contains(" on average, "));
        assertEquals("This turn: 1,000 points on average",
                fake.view().outlook());
        assertEquals("You banked 1,000. You scored 1,000!",
                fake.tap("GO_ON").words());
    }
}
