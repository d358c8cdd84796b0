package dev.dice.ai.greed.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.greed.TurnOdds;
import dev.dice.core.greed.Preset;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TurnValuesTest {
    @ParameterizedTest
    @EnumSource(names = "RUSSIAN_FIVE_DICE", mode = EnumSource.Mode.EXCLUDE)
    void theEndingsAddUpToOneAndToTheExpectedScore(Preset preset) {
        final double trimmed = 1e-4;
        final double negligible = 1e-7;
        TurnModel model = new TurnModel(preset.rules());
        int least = model.leastBank(true);
        double[] chances = new TurnValues(model, new PointStakes(least), 0,
                least + model.tableRows())
                .endings(negligible * model.reach(least));
        assertEquals(1, Arrays.stream(chances).sum(), trimmed);
        double mean = IntStream.range(0, chances.length).mapToDouble(
                total -> total * preset.rules().pointStep() * chances[total])
                .sum();
        assertEquals(TurnOdds.of(preset.rules()).mean(), mean, 1);
    }
}
