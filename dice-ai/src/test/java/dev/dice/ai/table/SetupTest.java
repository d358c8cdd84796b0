package dev.dice.ai.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.newdice.NewDiceRules;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SetupTest {
    private final Setup setup = new Setup(NewDiceRules.STANDARD,
            List.of("clever", "max-score"), List.of("random", "clever"), 2);

    private String change(int row, int direction) {
        setup.change(setup.rows().get(Math.floorMod(row, setup.rows().size())),
                direction);
        return setup.rows().stream().map(Setup.Row::value)
                .collect(Collectors.joining("|"));
    }

    @Test
    void offersOnlyWhatTheGameHas() {
        assertEquals("Greed|five-dice|1|clever|3,000", change(1, -1));
        assertEquals("Greed|five-dice|1|max-score|3,000", change(2 + 1, 1));
        assertEquals("Greed|five-dice|2|max-score|clever|3,000", change(2, -1));
        assertEquals("A New Dice Game|clever|100", change(0, 1));
        assertEquals("A New Dice Game|clever|90", change(-1, -1));
    }

    @Test
    void stepsATypedTargetToRoundNumbers() {
        setup.setTarget("1,234");
        assertEquals("Greed|greed|1|clever|1,000", change(-1, -1));
        change(-1, -1);
        assertEquals("Greed|greed|1|clever|100,000", change(-1, -1));
        assertThrows(IllegalArgumentException.class,
                () -> setup.setTarget("0"));
    }

    @Test
    void restoresWhatItSavedAndShrugsAtTheRest() {
        setup.restore("Greed\nzilch\n2\nmax-score\nnobody\n2,500\n");
        assertEquals("Greed\nzilch\n2\nmax-score\nclever\n2,500\n",
                setup.save());
        setup.restore("A New Dice Game\nrandom\n???\n");
        assertEquals("A New Dice Game\nrandom\n100\n", setup.save());
    }
}
