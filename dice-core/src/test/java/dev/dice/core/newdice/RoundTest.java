package dev.dice.core.newdice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.Dice;
import dev.dice.core.Die;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTest {
    @ParameterizedTest
    @CsvSource({"31353321, 52521253, -3", "1122, 1111, 0", "6123, 2211, 2"})
    void theBetterRollEarnsTheDifference(String first, String second,
            int margin) {
        assertEquals(margin,
                new Round(Dice.parse(first), Dice.parse(second)).margin());
    }

    @Property(seed = "4")
    void theHighestOfTheCommonestFacesCountsInAnyOrder(@ForAll @Size(min = 1,
            max = 12) List<@IntRange(min = 1, max = 6) Integer> faces) {
        int face =
                Collections.max(faces,
                        Comparator.<Integer>comparingInt(
                                one -> Collections.frequency(faces, one))
                                .thenComparing(Comparator.naturalOrder()));
        Dice roll =
                Dice.of(faces.stream().mapToInt(Integer::intValue).toArray());
        assertEquals(face * Collections.frequency(faces, face),
                Round.worth(roll));
        assertEquals(Round.worth(roll), Round.worth(roll.sorted()));
    }

    @Test
    void bothRollTheSameDice() {
        assertThrows(IllegalArgumentException.class,
                () -> new Round(Dice.of(1), Dice.of(1, 2)));
        assertThrows(IllegalArgumentException.class,
                () -> new Round(Dice.of(1), Dice.of(new Die(2), 1)));
        assertThrows(IllegalArgumentException.class,
                () -> new Round(Dice.of(), Dice.of()));
        assertEquals("1 against 2",
                new Round(Dice.of(1), Dice.of(2)).toString());
    }

    @Test
    void aWorthNeverOverflows() {
        int most = Integer.MAX_VALUE;
        assertEquals(most, Round.worth(Dice.of(new Die(most), most)));
        assertThrows(IllegalArgumentException.class,
                () -> Round.worth(Dice.of(new Die(most), most, most)));
    }
}
