package dev.dice.cli.compatibility;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.JsonObject;
import dev.dice.cli.CommandTest;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What people stored with 1.0.0 opens whole. */
class ReleasedFilesTest extends CommandTest {
    static List<Path> records() throws IOException {
        return Release.files("records");
    }

    @ParameterizedTest
    @MethodSource("records")
    void aRecordOpensAndIsWrittenBackUnchanged(Path file) throws IOException {
        String text = Files.readString(file);
        GameRecord<?, ?> record = GameRecord.read(text);
        assertEquals(text, record.toString());
        assertEquals(file.toString().endsWith("-finished.dice"),
                record.state().phase() == Phase.OVER);
        assertEquals(record.rolls() == Rolls.SEEDED, record.followsSeed());
    }

    @Test
    void aRuleFileGivesEverySettingThatItLists() throws IOException {
        String file = "house-rules.toml";
        JsonObject rules =
                run("rules --json --rules " + Release.FOLDER.resolve(file))
                        .json();
        List<String> listed =
                Release.lines(file).filter(line -> !line.isEmpty()).toList();
        assertFalse(listed.isEmpty());
        assertEquals(listed, listed.stream().map(line -> line.split(" ")[0])
                .map(key -> key + " = " + rules.get(key)).toList());
    }

    @Test
    void rulesThatItCouldPlayAreWrittenWithItsKeysAlone() throws IOException {
        String file = "house-rules.toml";
        assertEquals(
                Release.lines(file).filter(line -> !line.isEmpty()).toList(),
                run("rules --toml --rules " + Release.FOLDER.resolve(file)).ok()
                        .lines().filter(line -> !line.isEmpty()
                                && !line.startsWith("#"))
                        .toList());
    }
}
