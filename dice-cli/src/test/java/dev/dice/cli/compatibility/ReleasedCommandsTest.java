package dev.dice.cli.compatibility;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.google.gson.JsonParser;
import dev.dice.cli.CommandTest;
import dev.dice.cli.command.DiceCommand;
import dev.dice.cli.io.Host;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Scripts written for 1.0.0 keep working. */
class ReleasedCommandsTest extends CommandTest {
    static Stream<Arguments> answers() throws IOException {
        return Release.lines("answers.tsv")
                .map(line -> Arguments.of((Object[]) line.split("\t")));
    }

    static Stream<String> options() throws IOException {
        return Release.lines("options.txt");
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("answers")
    void answersAsItDid(JsonPromise promise, String command, String json) {
        promise.check(command + ": $", JsonParser.parseString(json),
                run(command.replace("@", Release.FOLDER.toString()) + " --json")
                        .json());
    }

    @ParameterizedTest
    @MethodSource("options")
    void keepsEveryFlag(String line) {
        List<String> words = List.of(line.split(" "));
        CommandLine command = DiceCommand.parser(Host.system()).getSubcommands()
                .get(words.get(0));
        assertNotNull(command, words.get(0));
        assertEquals(List.of(), words.stream().skip(1).filter(
                flag -> command.getCommandSpec().findOption(flag) == null)
                .toList(), "flags gone from " + words.get(0));
    }
}
