package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.dice.cli.CommandTest;
import dev.dice.cli.io.Host;
import dev.dice.core.greed.Preset;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class RulesCommandTest extends CommandTest {
    @Test
    void explainsListsAndPrints() {
        assertTrue(run("rules --rules zilch").ok()
                .contains("A third bust in a row costs 500"));
        assertTrue(run("rules --rules farkle").ok()
                .startsWith("Farkle\n\n  Each 1 "));

        assertEquals(
                "{\"target\":100,\"max-dice\":10000,\"max-sides\":100000}\n",
                run("rules --game new-dice --json").ok());
        run("rules --toml --json").refuses("--toml");
    }

    @Test
    void savesARuleFileButNeverOverAnother() throws IOException {
        run("rules --rules zilch --toml --save ~/ours.toml").ok();
        run("rules --save ~/ours.toml").refuses("exists already");
        assertEquals(run("rules --rules zilch --toml").ok().lines().toList(),
                Files.readAllLines(home().resolve("ours.toml")));
        run("rules --save ~/none/ours.toml").refuses("no such file or folder");
        run("rules --save ~/other.toml --list").refuses("--save goes with");
    }

    @Test
    void listsEveryPresetInAGroupWithItsSource() {
        String list = run("rules --list").ok();
        for (Preset preset : Preset.values()) {
            assertTrue(
                    list.contains("\n  " + preset + " ")
                            && list.contains(preset.source()),
                    preset::toString);
        }
        assertTrue(list.matches(
                "(?s)Classic\n.*  farkle .*\nBy country\n.*  cinq-mille "
                        + ".*\nOn screen\n.*  zilch .*"),
                list);
        assertTrue(list.lines().allMatch(line -> line.length() <= Host.WIDTH));
        assertEquals(Preset.values().length,
                run("rules --list --json").json().size());
    }

    @Test
    void takesPatternsInAnySpellingAndSavesThem() {
        String options = " --rules farkle-ten --set BBAAA=triple+250 --set "
                + "111111=usual --set 5,1=175 --set confirm=yes";
        JsonObject rules = run("rules --json" + options).json();
        assertEquals("\"triple + 250\" null \"175\" \"on\"",
                rules.get("aaabb") + " " + rules.get("111111") + " "
                        + rules.get("15") + " " + rules.get("confirm"));
        run("rules --save ~/ours.toml" + options).ok();
        assertEquals(rules, run("rules --json --rules ~/ours.toml").json());
    }

    @Test
    void theShellCompletesKeysAndPresets() {
        String script = run("completion").ok();
        assertTrue(script.contains("piggyback=") && script.contains("max-dice=")
                && script.contains("cinq-mille"));
    }
}
