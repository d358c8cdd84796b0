package dev.dice.app.rulefile;

import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import java.util.List;
import org.junit.jupiter.api.Test;

class RuleFileWriterTest {
    @Test
    void greedsFileExplainsItselfAndCommentsOutWhatIsUnused() {
        assertLinesMatch(List.of(
                "# House rules for Greed. Use them with: dice play --game "
                        + "greed --rules FILE",
                "# Points are multiples of 5, and 0 turns a rule off.",
                ">> settings >>", "target = 10000", ">> settings >>",
                "ending = \"final-round\"", ">> settings >>",
                "# piggyback = \"off\"", ">> settings >>",
                "# 111111 = \"win\""),
                RuleFileWriter.lines(Preset.FARKLE.rules()));
    }

    @Test
    void aNewDiceGamesFileSpeaksOfNoPointsOrPatterns() {
        assertLinesMatch(
                List.of("# House rules for A New Dice Game.*", "", "# .*",
                        "target = 100", "", "# .*", "max-dice = 10000", "",
                        "# .*", "max-sides = 100000"),
                RuleFileWriter.lines(NewDiceRules.STANDARD));
    }
}
