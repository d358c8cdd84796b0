package dev.dice.cli.compatibility;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import dev.dice.cli.command.DiceCommand;
import dev.dice.cli.io.Host;
import dev.dice.core.plain.PlainState;
import dev.dice.core.record.Positions;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Scripts written for a release keep working. */
class ReleasedCommandsTest extends CommandTest {
    static Stream<Arguments> answers() {
        return Release.all().flatMap(release -> release.lines("answers.tsv")
                .map(line -> line.replace("@", release.file("").toString())))
                .map(line -> Arguments.of((Object[]) line.split("\t")));
    }

    static Stream<String> options() {
        return Release.all().flatMap(release -> release.lines("options.txt"));
    }

    static Stream<Arguments> requests() {
        return Release.V1_1.lines("requests.tsv")
                .map(line -> Arguments.of((Object[]) line.split("\t")));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("answers")
    void answersAsItDid(JsonPromise promise, String command, String json) {
        String[] words = Stream.of((command + " --json").split(" "))
                .map(word -> word.replace(';', ' ')).toArray(String[]::new);
        promise.check(command + ": $", JsonParser.parseString(json),
                Run.of(home(), new StringReader(""), words).json());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("requests")
    void tellsABotWhatItDid(String position, String json) {
        JsonPromise.VALUES.check(position + ": $", JsonParser.parseString(json),
                new Gson().toJsonTree(
                        PlainState.of(Positions.read(position))));
    }

    @Test
    void listsTheGamesOfAnExportWithTheSameFields() throws IOException {
        run("history --import " + Release.V1_1.file("export.txt")).ok();
        JsonPromise.FIELDS.check("history: $",
                JsonParser.parseString(
                        Files.readString(Release.V1_1.file("history.json"))),
                run("history --all --json").json());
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
