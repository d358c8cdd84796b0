package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.record.Positions;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
    private static <S extends GameState<S, M>, M> Refusal
            refusalOf(GameState<S, M> state, String move) {
        return assertThrows(IllegalMoveException.class,
                () -> state.play(state.parseMove(move))).refusal();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "basic scores=0,0|bank|NotDue[phase=ROLL]",
            "basic scores=0,0 roll=122346|keep 1 3|IdleDice[dice=3]",
            "basic scores=0,0 roll=122346|keep 5|NotInRoll[roll=1 2 2 3 4 "
                    + "6, face=5]",
            "basic scores=0,0 roll=122346|keep 1 _|NotLinedUp[roll=1 2 2 3 "
                    + "4 6, typed=1 _]",
            "basic scores=0,0 roll=122346|keep ______|NothingKept[]",
            "greed-300 scores=0,0 roll=111234|keep "
                    + "1|AgainstRule[rule=first-throw, limit=300, "
                    + "points=100, reason=The first keep of a turn must be "
                    + "worth 300, not 100.]",
            "farkle scores=0,0 roll=122346|bank|AgainstRule[rule=opening, "
                    + "limit=500, points=100, reason=A first bank takes 500 "
                    + "points: 400 more needed.]",
            "basic hot-dice=forced scores=0,0 turn=500 "
                    + "roll=1|bank|AgainstRule[rule=hot-dice, limit=0, "
                    + "points=0, reason=Hot dice must be rolled again.]",
            "new-dice scores=0,0 dice=1 sides=2|x|NotDue[phase=ROLL]",
            "new-dice max-dice=9 scores=0,0|10|DiceOutOfRange[number=10, "
                    + "most=9]",
            "new-dice max-sides=9 scores=0,0 "
                    + "dice=1|1|SidesOutOfRange[number=1, most=9]"})
    void anIllegalMoveCarriesItsReason(String position, String move,
            String reason) {
        assertEquals(reason,
                refusalOf(Positions.read(position), move).toString());
    }

    @Test
    void aStateGivesTheReasonBeforehand() {
        GreedState state =
                GreedState.parse("basic scores=0,0 turn=400 roll=1,2");
        assertEquals(Optional.of(new Refusal.NoSuchDie(2)),
                state.whyIllegal(Keep.at(2).andRoll()));
        assertEquals(Optional.empty(), state.whyIllegal(Keep.at(0).andRoll()));
        assertEquals(Optional.of(new Refusal.NotDue(Phase.ROLL)),
                NewDiceState.parse("new-dice scores=0,0 dice=1 sides=2")
                        .whyIllegal(new Pick(1)));
    }

    @Test
    void aReasonInWordsStaysInWords() {
        Refusal reason = new IllegalMoveException("Not today.").refusal();
        assertEquals(new Refusal.Other("Not today."), reason);
        assertEquals("Not today.", English.of(reason));
    }

    @Test
    void whatCouldNeverBeLegalIsRefusedToo() {
        assertEquals("A pick is at least 1, not 0.",
                refusal(() -> new Pick(0)));
        assertEquals("Roll 6 dice, not 1.",
                refusal(() -> greed("basic").start(2).isBust(Dice.of(2))));
    }
}
