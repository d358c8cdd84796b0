package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.command.DiceCommand;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.StandardOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest extends CommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', value = {
            "\"\"|Name a command", "scroe|Did you mean 'score'?",
            "paly|Did you mean 'play'?", "play --sede=1|Did you mean '--seed'?",
            "stats|Unknown command 'stats'. Choose from: play, pad, rules",
            "--rules farkle|Unknown option '--rules'. A command comes first",
            "play --seed|--seed needs a value, as in: --seed N",
            "rules --rules --json|--rules needs a value",
            "arena|dice arena needs PLAYER: Two or more",
            "solve --threads 1 --threads 2|--threads is given twice",
            "rules --save=|--save: A file needs a name.",
            "rules --json=yes|--json takes no value.",
            "advise --scores 0,x|--scores: 'x' is not a whole number",
            "review my game.dice|'game.dice' is one word too many. Put",
            "play --name Zo\ufffd|'Zo?' has characters that the locale's",
            "rules farkle|--rules farkle", "play --vs Bo|human:NAME",
            "play --json|Unknown option",
            "play --seed x|'x' is not a whole number",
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
            assertEquals(run(name + " --help").ok(), run("help " + name).ok());
        }
    }

    private Run withFailingOutput(String command, String reason) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(reason);
            }
        };
        StringWriter err = new StringWriter();
        int exit = Main.run(
                new Host(new StringReader("1 5\n"), new StandardOutput(failing),
                        new PrintWriter(err),
                        Map.of("DICE_HOME", home().toString()), false),
                command.split(" "));
        return new Run(exit, "", err.toString().strip());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules", "rules --toml", "rules --json", "score",
            "odds 2d2", "solve --target 100",
            "advise --target 100 --scores 0,0 122334",
            "review ../compatibility/1.0.0/records/greed-unfinished.dice",
            "arena clever clever --seed 1 --replay 1", "play", "completion",
            "--help", "--version", "odds --help"})
    void lostOutputIsAFailureButAClosedPipeIsNot(String command) {
        assertEquals(new Run(1, "", "Cannot write the output: No space left."),
                withFailingOutput(command, "No space left"));
        assertEquals(new Run(0, "", ""),
                withFailingOutput(command, "Broken pipe"));
    }
}
