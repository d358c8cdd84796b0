package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.SplitMix64;
import dev.dice.core.fixtures.Fixtures;
import java.util.HashMap;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
    private static final int SIDES = 6;

    @ParameterizedTest
    @CsvFileSource(resources = "/scores.tsv", delimiter = '\t',
            numLinesToSkip = 1)
    void agreesWithPublishedScores(String preset, String roll, int points) {
        assertEquals(points,
                greed(preset).scoring().best(Dice.parse(roll)).points());
    }

    @ParameterizedTest
    @CsvSource({"greed, 1440", "greed-300, 1440", "basic, 1440", "farkle, 1080",
        "zilch, 0", "facebook, 1080", "kingdom-come, 1440", "tiotusen, 1080",
        "five-dice, ''"})
    void everyRollAgreesWithTheNaiveScorer(String preset, String bustsOfSix) {
        GreedRules rules = greed(preset);
        NaiveScorer naive = new NaiveScorer(rules);
        Map<Dice, Integer> expected = new HashMap<>();
        int[] busts = new int[rules.dice()];
        for (int count = 1; count <= rules.dice(); count++) {
            for (int code = 0; code < Math.pow(SIDES, count); code++) {
                int[] digits = new int[count];
                for (int i = 0; i < count; i++) {
                    digits[i] = code / (int) Math.pow(SIDES, i) % SIDES + 1;
                }
                Dice roll = Dice.of(digits);
                int points = rules.scoring().best(roll).points();
                assertEquals(
                        expected.computeIfAbsent(roll.sorted(), naive::best),
                        points, roll::toString);
                busts[count - 1] += points == 0 ? 1 : 0;
            }
        }
        assertArrayEquals(numbers("4 16 60 204 600 " + bustsOfSix), busts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"basic|25223|250 = three 2s (200) + a 5 (50)",
                "basic|11111|1,200 = three 1s (1,000) + a 1 (100) + a 1 (100)",
                "basic|2346|0", "zilch|223346|500 = nothing (500)",
                "farkle|222233|1,500 = four and a pair (1,500)",
                "basic dice=5 nothing=50|22346|50 = nothing (50)"})
    void breaksAScoreIntoCombinations(String rules, String roll, String score) {
        assertEquals(score,
                greed(rules).scoring().best(Dice.parse(roll)).toString());
    }

    @Test
    void refusesDiceThatTheRulesDoNotHave() {
        Scoring scoring = greed("five-dice").scoring();
        assertEquals("These rules have at most 5 dice, not 6.",
                Fixtures.refusal(() -> scoring.keeps(Dice.parse("111111"))));
        assertEquals("Greed is played with six-sided dice.", Fixtures
                .refusal(() -> scoring.worthOfKeep(Dice.of(new Die(2), 1))));
    }

    @Property(seed = "1", tries = 150)
    void everyKeepIsWorthItsBestSplitInAnyOrder(
            @ForAll("rules") GreedRules rules, @ForAll long seed,
            @ForAll @IntRange(min = 0, max = 2) int missing) {
        Dice roll = Dice.roll(rules.dice() - missing, Die.SIX_SIDED,
                new SplitMix64(seed));
        Scoring scoring = rules.scoring();
        NaiveScorer naive = new NaiveScorer(rules);
        for (int bits = 1; bits < 1 << roll.size(); bits++) {
            Keep keep = Keep.ofBits(bits);
            assertEquals(naive.worth(roll, bits),
                    scoring.worthOfKeep(keep.from(roll)));
            assertEquals(naive.worth(roll, bits) > 0,
                    scoring.keeps(roll).contains(keep));
        }
        Score best = scoring.best(roll);
        assertEquals(best, scoring.best(roll.sorted()));
        assertEquals(naive.best(roll), best.combinations().stream()
                .mapToInt(Combination::points).sum());
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return ReleasedRules.any();
    }

    @ParameterizedTest
    @CsvSource({"2 2 j 3 3 6, 3, 300", "1 5 j 2 3 4, 6, 1500",
        "j j 6 6 6 2, 5, 2400", "1 j 2 2 6 6, 4, 700"})
    void jokersTakeTheirBestPlaces(String roll, int dice, int points) {
        Score best = greed("kingdom-come").scoring().best(Dice.parse(roll));
        assertEquals(points, best.points());
        assertEquals(dice, best.combinations().stream()
                .mapToInt(part -> part.dice().size()).sum());
    }

    @Test
    void noRollHasMoreDiceThanTheRules() {
        Scoring five = greed("five-dice").scoring();
        Dice six = Dice.parse("112233");
        assertThrows(IllegalArgumentException.class, () -> five.best(six));
        assertThrows(IllegalArgumentException.class, () -> five.wins(six));
    }
}
