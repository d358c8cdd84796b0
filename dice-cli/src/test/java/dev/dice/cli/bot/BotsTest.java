package dev.dice.cli.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dice.cli.CommandTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class BotsTest extends CommandTest {
    private static final String BOT = " --bot mine=~/bot --seed 1";
    private static final String RECORDER = "while read -r r; do "
            + "echo \"$r\" >> \"$0.log\"; echo %s; done";

    private List<JsonObject> requests() throws IOException {
        return Files.readAllLines(home().resolve("bot.log")).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    @Test
    void eachThreadKeepsOneProcessWhichQuitsAtTheEndOfItsInput()
            throws IOException {
        Scripts.write(home(), Scripts.BANKER + "; echo >> \"$0.quit\"");
        String command =
                "arena mine mine --target 500 --games 100 --json" + BOT;
        JsonElement results =
                run(command + " --threads 1").json().get("results");
        assertEquals(1, Scripts.starts(home()).size());
        assertEquals(1, Files.readAllLines(home().resolve("bot.quit")).size());

        assertEquals(results,
                run(command + " --threads 2").json().get("results"));
        assertTrue(Scripts.starts(home()).size() <= 1 + 2);
        Scripts.checkAllEnded(home());
    }

    @Test
    void aRequestHoldsTheRulesAndASeedOfItsOwn() throws IOException {
        Scripts.write(home(), RECORDER.formatted("bank"));
        String command = "arena mine clever --target 900 --games 1" + BOT;
        run(command).ok();
        List<JsonObject> first = requests();
        assertEquals(run("rules --target 900 --json").json(),
                first.get(0).get("rules"));
        assertEquals(first.size(), first.stream()
                .map(request -> request.get("seed")).distinct().count());

        Files.delete(home().resolve("bot.log"));
        run(command + " --replay 1").ok();
        assertEquals(first, requests());
    }

    @Test
    void playsANewDiceGame() throws IOException {
        Scripts.write(home(), RECORDER.formatted("2"));
        run("arena mine clever --game new-dice --games 2" + BOT).ok();
        assertEquals(Set.of("dice", "sides"),
                requests().stream()
                        .map(request -> request.getAsJsonObject("pick")
                                .get("of")
                                .getAsString())
                        .collect(Collectors.toSet()));
    }

    @Test
    void aRecordHoldsOnlyItsName() throws IOException {
        Scripts.write(home(), Scripts.BANKER);
        assertTrue(run("play --vs MINE --save ~/game --target 2000" + BOT,
                "bank\nbank\n").ok().contains("Mine keeps"));
        assertFalse(Files.readString(home().resolve("game")).contains("/bot"));
        run("play --resume ~/game").refuses("--bot");
        assertEquals(1, Scripts.starts(home()).size());
        Scripts.checkAllEnded(home());
    }

    @Test
    void oneThatIsNotSeatedIsMentionedAndNeverStarted() throws IOException {
        Scripts.write(home(), Scripts.BANKER);
        assertTrue(run("arena clever coward --games 1" + BOT).err()
                .contains("The bot mine does not play"));
        assertEquals(List.of(), Scripts.starts(home()));
    }
}
