package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import dev.dice.cli.CommandTest;
import dev.dice.cli.io.Host;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsCommandTest extends CommandTest {
    @Test
    void answersForBothGames() {
        assertTrue(run("odds --rules zilch").ok()
                .contains("6    0.00%       never"));
        assertTrue(run("odds --rules basic --json").ok().matches(
                "\\{\"bust\":\\[0.666.*\"expectedTurnScore\":446.5714403.*\n"));
        assertEquals(JsonParser.parseString(
                "{mean: 1.5, tie: 0.5, distribution: [{score: 1, probability: "
                        + "0.5}, {score: 2, probability: 0.5}]}"),
                run("odds D2 --json").json());
        assertTrue(run("odds 100d100").ok().lines()
                .allMatch(line -> line.length() <= Host.WIDTH));
    }

    @ParameterizedTest
    @CsvSource({"201d6, 1 to 200 dice", "99999999999d6, too large",
            "eight, as in", "--game new-dice, as in",
            "--game greed 8d5, belongs to"})
    void refusesOtherRolls(String arguments, String words) {
        run("odds " + arguments).refuses(words);
    }

    @Test
    void givesTheChanceOfARollThatWins() {
        // Six of the 7,776 rolls of five dice.
        assertTrue(run("odds --rules russian-five-dice").ok()
                .contains(" 0.0772%\n"));
        assertTrue(run("odds --rules russian-five-dice --json").ok()
                .contains("\"win\":[0.0,0.0,0.0,0.0,7.716"));
        assertFalse(run("odds").ok().contains("Wins"));
    }

    @Test
    void aTableInTenthsHasATenthOfThePoints() {
        String tenths = " --set 1=10 --set 5=5 --set aaa=10xface --set 111=100";
        assertTrue(run("odds --rules basic --json" + tenths).ok()
                .contains("\"expectedTurnScore\":44.65714403"));
    }
}
