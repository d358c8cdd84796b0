package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.command.DiceCommand;
import dev.dice.cli.io.Host;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest extends CommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', value = {
        "\"\"|Name a command", "scroe|Did you mean 'score'?",
        "paly|Did you mean 'play'?", "play --sede=1|Did you mean '--seed'?",
        "rules farkle|--rules farkle", "play --vs Bo|human:NAME",
        "play --json|Unknown option", "play --seed x|'x' is not a whole number",
        "play --pace -1|--pace takes 0 to 10,000",
        "play --vs clevr|Did you mean 'clever'?",
        "play --game new-dice --vs clever,clever|takes 2 players",
        "rules --game greedy|Did you mean 'greed'?"})
    void badUsageGetsAShortMessageAndExitCodeTwo(String command, String words) {
        run(command).refuses(words);
    }

    @Test
    void everyCommandHasHelpWithExamples() {
        Host host = new Host(null, new PrintWriter(new StringWriter()),
                new PrintWriter(new StringWriter()), Map.of(), false);
        for (String name : DiceCommand.parser(host).getSubcommands().keySet()) {
            assertTrue(run(name + " --help").ok().contains("Examples:\n  "),
                    name);
        }
    }

    @Test
    void aClosedPipeEndsTheCommandQuietly() {
        PrintWriter closed = new PrintWriter(Writer.nullWriter());
        closed.close();
        StringWriter err = new StringWriter();
        assertEquals(0,
                Main.run(
                        new Host(new StringReader(""), closed,
                                new PrintWriter(err), Map.of(), false),
                        "rules"));
        assertEquals("", err.toString());
    }
}
