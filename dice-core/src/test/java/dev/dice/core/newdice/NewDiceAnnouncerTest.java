package dev.dice.core.newdice;

import static dev.dice.core.fixtures.Fixtures.lastHeard;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewDiceAnnouncerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"1|Ann picks 1 die.",
        "8; 5|Bo picks 5 sides.",
        "8; 5; 31353321; 52521253|Bo rolls 5 2 5 2 1 2 5 3: 3 x 5 = 15. Bo "
                + "earns 3 and has 3.",
        "1; 2; 2; 2|Bo rolls 2: 1 x 2 = 2. Equal rolls: nobody earns anything.",
        "20; 2; 11111111112222222222|Ann rolls 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 "
                + "2 2 2 2: 10 x 2 = 20.",
        "1; 6; 6; 1; 1; 6; 1; 3|Ann rolls 3: 1 x 3 = 3. Ann earns 2 and has 7.",
        "21; 2; 111111111122222222222|Ann rolls 21 dice: 11 x 2 = 22.",
        "1; 200; 200; 1|Bo rolls 1: 1 x 1 = 1. Ann earns 199 and has 199. Ann "
                + "wins with 199!"})
    void announcesPicksRollsAndRounds(String steps, String heard) {
        assertEquals(heard, lastHeard(NewDiceRules.STANDARD, steps));
    }
}
