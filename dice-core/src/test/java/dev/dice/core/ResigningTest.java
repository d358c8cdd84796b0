package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.newDice;
import static dev.dice.core.fixtures.Fixtures.people;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.plain.PlainState;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResigningTest {
    private final Recorder<GreedState, GreedMove> recorder = new Recorder<>(
            greed("basic"), people("Ann Bo Cy"), 0, Rolls.TYPED);
    private final Moderator<GreedState, GreedMove> game = recorder.game();

    @Test
    void theTurnIsDroppedAndTheOthersPlayOn() {
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        feed(game, "111234");
        game.resign(0);
        assertEquals(1, events.size());
        assertEquals(1, game.turns());
        feed(game, "223346; 223346");
        assertEquals("basic scores=0,0,0 seat=2 gone=1,0,0",
                game.state().positionText());
        assertEquals(List.of(true, false, false),
                PlainState.of(game.state()).get("resigned"));
    }

    @Test
    void anotherPlayersTurnGoesOnAndTheLastOneLeftWins() {
        feed(game, "111234; bank; 123346");
        game.resign(0);
        assertEquals(Phase.MOVE, game.state().phase());
        assertEquals("That player has left already.",
                refusal(() -> game.resign(0)));
        game.resign(1);
        assertEquals(2, game.state().winner());
        assertEquals("The game is over.", refusal(() -> game.resign(2)));
    }

    @Test
    void itIsRecordedAsVersionTwoAndCanBeUndone() {
        feed(game, "111234; bank");
        GameRecord<GreedState, GreedMove> before = recorder.record();
        game.resign(0);
        String text = recorder.record().toString();
        assertTrue(text.startsWith("dice-record 2\n")
                && text.endsWith("bank 1 1 1\n\nresign 1\n\nend\n"), text);
        GameRecord<?, ?> read =
                GameRecord.read(text.replace("resign 1\n", " RESIGN  1\r\n"));
        assertEquals(recorder.record(), read);
        assertEquals(before, read.undo().orElseThrow());
    }

    @Test
    void nobodyResignsAlone() {
        Moderator<GreedState, GreedMove> alone =
                new Moderator<>(greed("basic rounds=2"), people("Ann"), 0);
        assertEquals("The only player cannot leave.",
                refusal(() -> alone.resign(0)));
        assertEquals(0, alone.stepNumber());
    }

    @Test
    void inANewDiceGameTheOtherWinsThoughBehind() {
        Recorder<NewDiceState, Pick> two =
                new Recorder<>(newDice(""), people("Ann Bo"), 0, Rolls.TYPED);
        feed(two.game(), "2; 6; 6 6; 1 2; 3");
        two.game().resign(0);
        NewDiceState end = two.game().state();
        assertEquals(1, end.winner());
        assertEquals("new-dice scores=10,0 gone=1,0 round=2",
                end.positionText());
        assertEquals(end, NewDiceState.parse(end.positionText()));
        assertNotEquals(end,
                NewDiceState.parse("new-dice scores=10,0 round=2"));
        assertEquals(end, GameRecord.read(two.record().toString()).state());
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,0 gone=1,1", "0,0 gone=2,0", "0,0 gone=-1,1",
        "0,0 gone=1", "0,0 gone=1,0 dice=3", "100,0 gone=1,0"})
    void itsImpossiblePositionsAreRefused(String fields) {
        refusal(() -> NewDiceState.parse("new-dice scores=" + fields));
    }
}
