package dev.dice.app.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Action;
import dev.dice.app.games.Games;
import dev.dice.app.platform.Style;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Pips;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoadedTableTest {
    private static final String RULES =
            "kingdom-come target=1000 loadout-1=pie,devils-head";

    @Test
    void aJokerIsShownNamedAndKeptByItsKey() {
        FakeFrontEnd front =
                FakeFrontEnd.typed(Style.BROWSER, RULES, "2 1 2 3 4 6");
        assertEquals(
                new BoardView.TableDie(Pips.JOKER, BoardView.Fate.KEPT,
                        "devils-head"),
                ((BoardView.Greed) front.table().board()).dice().get(1));
        front.act(new Action.KeepFace(2), new Action.KeepFace(2),
                new Action.KeepFace(Pips.JOKER));
        assertTrue(front.words().contains("Keeping 2 j 2 for 200"),
                front.words());
    }

    @Test
    void whoeverStartsTheFirstPersonHasTheFirstDice() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        front.controller().start(new GameChoice(greed(RULES), "Ann",
                List.of("human:Bo"), 1, Rolls.TYPED, new Assistance(false, 0)));
        front.settle();
        assertEquals(List.of(),
                ((BoardView.Greed) front.table().board()).loaded());
        front.enter("bust");
        assertEquals("pie", ((BoardView.Greed) front.table().board()).loaded()
                .get(0).name());
        assertEquals("Ann", front.table().seats().get(0).name());
        assertEquals("Kingdom Come with loaded dice", Games.name(greed(RULES)));
    }
}
