package dev.dice.app.advice;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.AlteredComputers;
import dev.dice.app.FakeFrontEnd;
import dev.dice.app.FakeStorage;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Advice that cannot be had costs nobody their game. */
class FailedAdviceTest {
    private static final String FAILURE =
            "No advice can be given: java.lang.IllegalStateException: broken";

    private static FakeFrontEnd rolled(boolean tutor) {
        return new FakeFrontEnd(Style.BROWSER, new FakeStorage(),
                AlteredComputers.withoutAdvice())
                .start(greed("basic target=500"), "human:Bo", Rolls.TYPED,
                        tutor)
                .enter("122346");
    }

    @Test
    void aHintSaysSo() {
        assertEquals(List.of(new Line(Tone.BAD, FAILURE)),
                rolled(false).act(Command.HINT).table().notes());
    }

    @Test
    void theTutorSaysSoAndLetsTheMoveThrough() {
        FakeFrontEnd front = rolled(true).act(Command.BANK);
        assertTrue(front.log().contains(FAILURE), front::log);
        assertEquals("Ann 100 | Bo 0", front.table().scores());
    }
}
