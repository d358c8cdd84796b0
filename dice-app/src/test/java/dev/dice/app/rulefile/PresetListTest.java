package dev.dice.app.rulefile;

import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import dev.dice.core.greed.Preset;
import java.util.List;
import org.junit.jupiter.api.Test;

class PresetListTest {
    @Test
    void listsEachFamilyInColumnsWithItsSources() {
        assertLinesMatch(List.of("Classic",
                "  greed              " + Preset.GREED.description(),
                "  greed-300          " + Preset.GREED_300.description(),
                "  basic              " + Preset.BASIC.description(),
                "  farkle             " + Preset.FARKLE.description(),
                "                       from " + Preset.FARKLE.source(),
                ">> the other classics >>", "", "By country",
                "  tiotusen .*", ">> the other countries >>", "", "On screen",
                "  zilch .*", ">> the rest >>"), PresetList.lines());
    }
}
