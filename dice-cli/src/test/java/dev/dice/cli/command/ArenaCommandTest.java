package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.dice.cli.CommandTest;
import dev.dice.core.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaCommandTest extends CommandTest {
    @Test
    void reportsInWordsAndInJson() {
        assertTrue(run("arena Clever gambler --games 200 --seed 1").ok()
                .contains("clever wins more than gambler: the difference is "
                        + "real"));
        JsonObject json = run(
                "arena --game new-dice random,random --games 1,000 --seed 1 "
                        + "--json")
                .json();
        assertEquals("[games, unfinished, turns, seconds, results, seed]",
                json.keySet().toString());
        assertEquals("[strategy, wins, winRate, low, high, seats]",
                json.getAsJsonArray("results").get(1).getAsJsonObject().keySet()
                        .toString());
    }

    @Test
    void namesAnUnfinishedGameWhichReplaysAsARecord() throws IOException {
        String command =
                "arena coward gambler --set opening=100000 --max-turns 20 "
                        + "--seed 5";
        assertTrue(run(command + " --games 3").err()
                .contains("3 unfinished: none of coward, gambler"));
        Files.writeString(home().resolve("game.dice"),
                run(command + " --replay 2").ok());
        assertEquals("gambler",
                GameRecord.read(Files.readString(home().resolve("game.dice")))
                        .seats().get(0).name());
    }

    @ParameterizedTest
    @CsvSource({"clever, or add --grade", "clever human, Unknown greed player",
            "clever random --games 0, --games takes",
            "clever random --replay 1, --seed",
            "clever random --plugin ~/none.jar, no such file",
            "--game new-dice clever max-score, Unknown new-dice player"})
    void refusesABadRun(String arguments, String words) {
        run("arena " + arguments).refuses(words);
    }

    @Test
    void givesNoVerdictWhenNoGameWasFinished() {
        List<String> lines =
                run("arena coward gambler --max-turns 1 --games 1 --seed 5")
                        .out().lines().toList();

        assertTrue(lines.get(0).startsWith("1 game, 1 turn, "));
        assertEquals(List
                .of("No game was finished, so there is nothing to compare."),
                lines.subList(1, lines.size()));
    }

    @Test
    void playsFixedRoundsButNotAlone() {
        assertEquals("60",
                run("arena clever coward --rules farkle-ten --games 3 --json")
                        .json().get("turns").toString());
        run("arena clever --rules farkle-ten").refuses("two or more");
    }
}
