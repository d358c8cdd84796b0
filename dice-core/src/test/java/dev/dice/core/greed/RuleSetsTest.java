package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Dice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Real tables, with rolls and their scores. */
class RuleSetsTest {
    private static GreedRules rules(String settings) {
        return greed(
                "basic " + (settings == null ? "" : settings.replace(";", "")));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/rule-sets.tsv", delimiter = '\t',
            numLinesToSkip = 1)
    void everyRollScoresAsListed(String name, String settings, String rolls) {
        Scoring scoring = rules(settings).scoring();
        for (String pair : rolls.split(" ")) {
            Dice roll = Dice.parse(pair.split("=")[0]);
            assertEquals(pair.split("=")[1],
                    scoring.wins(roll) ? "win"
                            : String.valueOf(scoring.best(roll).points()),
                    name + ": " + roll);
        }
    }

    @ParameterizedTest
    @EnumSource(value = Preset.class, from = "CINQ_MILLE")
    void aPresetIsTheTableOfItsSource(Preset preset) throws IOException {
        String source = "\t" + preset.source().replace("github.com/", "");
        List<GreedRules> listed =
                Files.readAllLines(Path.of("src/test/resources/rule-sets.tsv"))
                        .stream().filter(line -> line.endsWith(source))
                        .map(line -> rules(line.split("\t")[1])).toList();
        assertEquals(List.of(preset.rules()), listed);
    }
}
