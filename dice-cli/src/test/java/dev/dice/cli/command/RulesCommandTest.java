package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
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
        assertEquals(Preset.values().length,
                run("rules --list").ok().lines().count());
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
}
