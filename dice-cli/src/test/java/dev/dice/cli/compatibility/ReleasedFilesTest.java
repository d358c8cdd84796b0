package dev.dice.cli.compatibility;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.JsonObject;
import dev.dice.app.pad.PadRecord;
import dev.dice.cli.CommandTest;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What people stored with a release opens whole. */
class ReleasedFilesTest extends CommandTest {
    private static final String RULES = "house-rules.toml";

    static Stream<Path> records() {
        return Release.all()
                .flatMap(release -> release.files("records").stream());
    }

    static List<Path> pads() {
        return Release.V1_1.files("pads");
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

    @ParameterizedTest
    @MethodSource("pads")
    void aPadOpensAndIsWrittenBackUnchanged(Path file) throws IOException {
        String text = Files.readString(file);
        assertEquals(text, PadRecord.write(PadRecord.read(text)));
    }

    @ParameterizedTest
    @EnumSource(Release.class)
    void aRuleFileGivesEverySettingThatItLists(Release release) {
        JsonObject rules =
                run("rules --json --rules " + release.file(RULES)).json();
        List<String> listed = release.lines(RULES).toList();
        assertFalse(listed.isEmpty());
        assertEquals(listed, listed.stream().map(line -> line.split(" ")[0])
                .map(key -> key + " = " + rules.get(key)).toList());
    }

    @ParameterizedTest
    @EnumSource(Release.class)
    void rulesThatItCouldPlayAreWrittenWithItsKeysAlone(Release release) {
        assertEquals(release.lines(RULES).toList(),
                run("rules --toml --rules " + release.file(RULES)).ok().lines()
                        .filter(line -> !line.isEmpty()
                                && !line.startsWith("#"))
                        .toList());
    }
}
