package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.cli.CommandTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreCommandTest extends CommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"2 5 2 2 3|250", "2,5,2,2,3|250",
            "25223|250", "--rules greed-300 5|50",
            "--game new-dice 3 1 3 5 3 3 2 1|12", "--game new-dice 115|115"})
    void scoresARoll(String arguments, int points) {
        assertEquals(points, run("score --json " + arguments).json()
                .get("points").getAsInt());
    }

    @Test
    void readsARollALine() {
        assertEquals("100 = a 1 (100)\n0: no die scores\n",
                run("score", "\ufeff1 2\r\n\r\n2 3").ok());
        run("score", "1\n7\n").refuses("Line 2: A d6 shows 1 to 6, not 7.");
        run("score 1111111").refuses("at most 6 dice");
    }

    @Test
    void aNewDiceRollKeepsToTheLimits() {
        run("score --game new-dice --set max-dice=2 1 1 1")
                .refuses("1 to 2 dice, not 3");
        run("score --game new-dice --set max-sides=20 21")
                .refuses("1 to 20, not 21");
    }

    @ParameterizedTest
    @CsvSource({"2 1 1 1 1, true", "1 1 1, false"})
    void tellsOfARollThatWins(String roll, boolean wins) {
        String command = "score --set 1111=win " + roll;
        assertEquals(wins,
                run(command + " --json").json().get("wins").getAsBoolean());
        assertEquals(wins, run(command).ok().contains("wins the game"));
    }
}
