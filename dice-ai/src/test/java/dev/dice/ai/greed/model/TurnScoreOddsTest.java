package dev.dice.ai.greed.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.greed.TurnOdds;
import dev.dice.core.greed.Preset;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TurnScoreOddsTest {
    @ParameterizedTest
    @EnumSource(names = "RUSSIAN_FIVE_DICE", mode = EnumSource.Mode.EXCLUDE)
    void addsUpToOneAndToTheExpectedScore(Preset preset) {
        final double trimmed = 1e-4;
        double[] chances = TurnScoreOdds.of(new TurnModel(preset.rules()));
        assertEquals(1, Arrays.stream(chances).sum(), trimmed);
        double mean = IntStream.range(0, chances.length).mapToDouble(
                total -> total * preset.rules().pointStep() * chances[total])
                .sum();
        assertEquals(TurnOdds.of(preset.rules()).mean(), mean, 1);
    }
}
