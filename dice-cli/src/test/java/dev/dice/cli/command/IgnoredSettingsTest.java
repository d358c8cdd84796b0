package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IgnoredSettingsTest extends CommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', value = {
            "odds --rules farkle --set opening=1000|This look at one turn "
                    + "leaves out opening and ending.",
            "odds --json --rules facebook --target 10000|This look at one "
                    + "turn leaves out target and bust-penalty.",
            "odds --rules greed-300|The chance of a bust leaves out "
                    + "first-throw.",
            "odds 3d4 --set Max_Dice=2|This look at one roll leaves out "
                    + "max-dice.",
            "score 5 --set extend=on --set aa=50|A roll's score leaves out "
                    + "extend.",
            "odds --set piggyback=on --set pits=100-200|This look at one "
                    + "turn leaves out pits and piggyback.",
            "rules --rules farkle-ten --target 500|target plays no part "
                    + "with fixed rounds.",
            "rules --set face=100|'face' is read as the pattern abcd, since "
                    + "the letters a to f stand for faces.",
            "rules --set floor=on|floor plays no part without a penalty for "
                    + "three busts.",
            "rules --rules zonk --set 111111=win|111111 plays no part "
                    + "with 5 dice.",
            "score 5 --rules greed-300|A roll's score leaves out first-throw.",
            "score 5 --set opening=50 --set minimum-bank=50 --target 5|A "
                    + "roll's score leaves out target, opening and "
                    + "minimum-bank.",
            "score 5 --game new-dice --target 5|A roll's score leaves out "
                    + "target."})
    void aCommandNamesTheSettingsThatItLeavesOut(String command, String note) {
        Run run = run(command);
        assertFalse(run.ok().contains("leaves out"));
        assertEquals(note + "\n", run.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"odds --set minimum-bank=300", "odds 3d4",
            "rules --set ababa=50", "score 5 --rules farkle --set straight=50"})
    void isOtherwiseQuiet(String command) {
        assertEquals("", run(command).err());
    }
}
