package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternScoresTest {
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', value = {
            "aaaa=900 2222=350|2222|350|digits beat letters",
            "three-pairs=1500 aabbcc=600|223344|600|letters beat named "
                    + "settings",
            "aaa=50|111|300|a keep is still its richest split",
            "1=off|1|0|a single can be turned off",
            "four-plus=double 222=900|2222|400|four-plus multiplies the "
                    + "named triple",
            "222=900 aaaa=2 x triple|2222|1800|a pattern multiplies the "
                    + "triple in force",
            "aaabb=triple + 250|66622|850|the triple is that of the "
                    + "commonest face",
            "aab=100 x face|466|600|so is the face",
            "aaaabb=at least 750|222233|750|at least gives its own number",
            "four-plus=add aaaabb=at least 750|666622|1200|or what some of "
                    + "the dice score",
            "four-and-pair=900 aaaabb=at least 750|222233|900|or what the "
                    + "named setting gives",
            "aabb=800 2233=at least 100|2233|800|or what the letters give",
            "nothing=500 aabb=100|223346|0|a roll with a pattern is not "
                    + "nothing",
            "222=off 2222=500 aaaa=2 x triple|3333|600|a missing triple "
                    + "matters only where it is used"})
    void aKeepIsWorth(String settings, String keep, int points, String rule) {
        assertEquals(points, greed("basic " + settings).scoring()
                .worthOfKeep(Dice.parse(keep)), rule);
    }

    @ParameterizedTest
    @CsvSource({"aaaa=win, 233335, true", "aaaa=win, 233345, false",
            "aaaa=win 3333=500, 233335, false",
            "dice=5 111111=win, 11111, false"})
    void aRollWinsIfItHoldsTheDice(String settings, String roll, boolean wins) {
        assertEquals(wins,
                greed("basic " + settings).scoring().wins(Dice.parse(roll)));
    }

    @ParameterizedTest
    @CsvSource({"'', 50", "5=off, 100", "5=off bust-penalty=250, 50",
            "straight=1205, 5", "opening=305, 50"})
    void theStepDividesTheCombinationsAndThePenalty(String settings, int step) {
        assertEquals(step, greed("basic " + settings).pointStep());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"222=off aaaa=2 x triple|aaaa and 222 do not go together",
                    "aaa=win aaabb=triple + 50|aaabb and aaa do not",
                    "aa=2 x triple aaa=at least 300|aa and aaa do not",
                    "triple-ones=100000 aaaa=11 x triple|at most 1,000,000",
                    "a=off aaa=off|no roll scores", "a=10|With a = 10",
                    "a=win 1=100|or a winning roll",
                    "a=off confirm=on|With confirm = on and a = off, no keep",
                    "aa=100 straight=500 2=10 3=10 4=10 6=10|never end",
                    "nothing=500 a=off aaa=off|nothing = 500 and a = off",
                    "dice=5 aa=50 abcde=500 aab=50 aabc=50 aabcd=50 aabbc=50 "
                            + "aaabc=50 aaabb=50 aaaab=50 aaaaa=50|and more"})
    void refusesWithTheKeys(String settings, String cause) {
        String message = refusal(() -> greed("basic " + settings));
        assertTrue(message.contains(cause), message);
    }
}
