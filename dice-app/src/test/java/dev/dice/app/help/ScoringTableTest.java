package dev.dice.app.help;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.Settings;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Scoring;
import dev.dice.testing.GreedArbitraries;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTableTest {
    private static final int MIXES = 40;
    private static final int MOST_PATTERNS = 5;
    private static final int MOST_ROWS_WITHOUT_PATTERNS = 14;

    private static List<String> rows(String rules) {
        return ScoringTable.rows(Fixtures.greed(rules).scoring()).stream().map(
                row -> (row.label() + ": " + row.points() + " " + row.example())
                        .strip())
                .toList();
    }

    @Test
    void farkleTakesARowForEachKindOfCombination() {
        assertEquals(List.of("Each 1: 100", "Each 5: 50", "Three 1s: 300",
                "Three 2s to 6s: 100 x the face", "Four alike: 1,000",
                "Five alike: 2,000", "Six alike: 3,000",
                "Straight: 1,500 1 2 3 4 5 6", "Three pairs: 1,500 1 1 2 2 3 3",
                "Four and a pair: 1,500 1 1 1 1 2 2",
                "Two triples: 2,500 1 1 1 2 2 2"), rows("farkle"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"zilch|Six alike: 8 x three alike",
                    "facebook|Five alike: 3 x three alike",
                    "zilch|Nothing in 6 dice: 500 2 2 3 3 4 6",
                    "kingdom-come|High straight: 750 2 3 4 5 6",
                    "basic triple-ones=600|Three 1s: 600"})
    void followsTheRules(String rules, String row) {
        assertTrue(rows(rules).contains(row), rows(rules).toString());
    }

    @Test
    void leavesOutWhatFiveDiceCannotRoll() {
        List<String> rows = rows("farkle dice=5");
        assertEquals("Five alike: 2,000", rows.get(rows.size() - 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aaabb=triple+250|Full house: three alike + 250 1 1 1 2 2
            aaabb=at-least-750|Full house: at least 750 1 1 1 2 2
            aaabb=1500 22233=off|2 2 2 3 3: no combination
            aaabb=1500 22233=50|Full house, any other: 1,500 1 1 1 2 2
            111111=win|Six 1s: wins the game
            aaaaa=win|Five alike: wins the game
            aaaa=1000xface|Four alike: 1,000 x the face
            aaaa=triple|Four alike: as three alike
            aaa=100xface|Three alike: 100 x the face
            222=off|Three 3s to 6s: 100 x the face
            333=off|Three 2s, 4s, 5s or 6s: 100 x the face
            1=50|Each 1 or 5: 50
            1=10|Each 1: 10
            222=off 333=off|Three 4s to 6s: 100 x the face
            aa=50|Two alike: 50
            1234=200|1 2 3 4: 200
            """)
    void putsPatternsInWords(String patterns, String row) {
        List<String> rows = rows("basic " + patterns);
        assertTrue(rows.contains(row), rows.toString());
    }

    @Test
    void leavesOutWhatIsOffAndWhatHoldsAWin() {
        assertEquals(List.of("Each 1: 100", "Four alike: wins the game"),
                rows("basic four-plus=add 5=off aaa=off aaaa=win"));
    }

    @Provide
    Arbitrary<GreedRules> oddTables() {
        Arbitrary<String> key = Arbitraries
                .of("a 1 2 5 aa 11 ab aab aaa 111 333 aabb aaaa 2222 aaabb "
                        + "22233 abcde 12345 aabbc aabbcc 223344 aaaabb "
                        + "aaabbc aaaaaa".split(" "));
        Arbitrary<String> worth = Arbitraries
                .of("off,off,win,35,750,15 x face,2 x triple,triple + 250,at "
                        + "least 400".split(","));
        return Combinators
                .combine(GreedArbitraries.rules(),
                        Arbitraries.maps(key, worth).ofMaxSize(MOST_PATTERNS))
                .as((rules, patterns) -> {
                    Settings settings = rules.settings();
                    for (Map.Entry<String, String> one : patterns.entrySet()) {
                        settings = settings.with(one.getKey(), one.getValue());
                    }
                    return rules.with(settings);
                }).ignoreException(IllegalArgumentException.class);
    }

    @Property(tries = MIXES, seed = "14")
    void aFewRowsGiveEveryCombinationItsWorth(
            @ForAll("oddTables") GreedRules rules) {
        Scoring scoring = rules.scoring();
        List<ScoringTable.Row> rows = ScoringTable.rows(scoring);
        TableReader reader = new TableReader(rows);
        Map<Dice, Integer> points = new HashMap<>();
        scoring.combinations()
                .forEach(one -> points.put(one.dice(), one.points()));
        scoring.winningRolls()
                .forEach(one -> points.put(one.dice(), TableReader.WINS));
        for (int count = 1; count <= rules.dice(); count++) {
            for (DistinctRoll roll : DistinctRoll.all(count)) {
                Dice dice = roll.dice();
                int expected = points.getOrDefault(dice, 0);
                if (expected == TableReader.WINS || !scoring.wins(dice)) {
                    assertEquals(expected, reader.points(dice),
                            () -> dice + " in " + rows);
                }
            }
        }
        assertTrue(
                rows.size() <= MOST_ROWS_WITHOUT_PATTERNS
                        + 2 * GreedSettings.patterns(rules.settings()).size(),
                rows.toString());
    }
}
