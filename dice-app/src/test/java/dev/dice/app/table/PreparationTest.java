package dev.dice.app.table;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.AlteredComputers;
import dev.dice.app.FakeFrontEnd;
import dev.dice.app.FakeStorage;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Clock;
import dev.dice.app.platform.Computers;
import dev.dice.app.platform.Style;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.solving.PortableComputers;
import dev.dice.app.view.Offer;
import dev.dice.app.view.View;
import dev.dice.app.view.Waiting;
import dev.dice.core.Player;
import dev.dice.core.record.Rolls;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreparationTest {
    private static FakeFrontEnd preparing(Computers computers,
            String opponent) {
        FakeFrontEnd front =
                new FakeFrontEnd(Style.BROWSER, new FakeStorage(), computers);
        front.sleep(1);
        front.controller()
                .start(new GameChoice(greed("basic target=500"), "Ann",
                        List.of(opponent), Rolls.SEEDED,
                        new Assistance(false, 0)));
        return front;
    }

    @Test
    void itShowsWhatIsComingAndCanBeCancelled() {
        FakeFrontEnd front = preparing(new PortableComputers(), "coward");
        assertTrue(front.controller().act(Command.ROLL));
        assertEquals(
                new View.Preparing("Basic, to 500",
                        new Waiting("Getting ready", 0), "",
                        List.of(new Offer(Command.BACK, "Cancel"))),
                front.controller().view());
        assertInstanceOf(View.Start.class,
                front.act(Command.BACK).controller().view());
        assertEquals(0, front.storage().held());
    }

    @ParameterizedTest
    @CsvSource({"bank-350, 4999, ''", "coward, 5000, ''",
            "bank-350, 5000, The strategy bank-350 is taking a long time to "
                    + "start."})
    void aPlugInThatIsSlowToStartIsNamed(String id, long millis,
            String warning) {
        List<FakeFrontEnd> front = new ArrayList<>();
        List<View> shown = new ArrayList<>();
        front.add(preparing(AlteredComputers.of("player", values -> {
            front.get(0).sleep(millis);
            shown.add(front.get(0).controller().view());
            return Player.of(id, id, (state, chance) -> null);
        }), id));
        front.get(0).settle();
        assertEquals(warning, ((View.Preparing) shown.get(0)).warning());
    }

    @Test
    void itAsksForOneTickToSaySo() {
        FakeFrontEnd front = preparing(new PortableComputers(), "coward");
        assertEquals(front.now() + AutoPlay.SLOW_MILLIS,
                front.controller().nextTick());
        front.waitForTick();
        assertEquals(Clock.NEVER, front.controller().nextTick());
    }

    @Test
    void aFailureThatIsNoPlayersIsShownUntilBack() {
        FakeFrontEnd front =
                preparing(AlteredComputers.of("buildsAdvisorFirst", values -> {
                    throw new OutOfMemoryError();
                }), "coward").settle().act(Command.NO, Command.YES);
        assertEquals(
                new View.Failed("The game could not be set up: "
                        + "java.lang.OutOfMemoryError",
                        List.of(new Offer(Command.BACK, "Back"))),
                front.controller().view());
        assertEquals(0, front.storage().held());
        assertInstanceOf(View.Start.class,
                front.act(Command.BACK).controller().view());
    }
}
