package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.after;
import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.Moderator;
import dev.dice.core.SplitMix64;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.testing.GreedArbitraries;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadedPlayTest {
    private static final String RULES =
            "kingdom-come loadout-1=odd,pie,devils-head loadout-2=weighted";
    private static final int TURNS = 12;

    @ParameterizedTest
    @CsvSource({"1 1 j, 1000", "2 j j, 200", "1 2 3 4 j, 500", "2 3 4 6 j, 750",
            "2 2 5 5 j, 300", "j j j, 0", "1 j, 0", "j, 0",
            "1 j j j j j, 8000"})
    void aJokerCompletesThreeOrMoreDice(String kept, int worth) {
        assertEquals(worth,
                greed("kingdom-come").scoring().worthOfKeep(Dice.parse(kept)));
    }

    @Test
    void aJokerIsNoFaceForAWinAndSpoilsNothing() {
        Scoring scoring = greed("basic 111111=win nothing=500").scoring();
        assertFalse(scoring.wins(Dice.parse("11111j")));
        assertTrue(scoring.best(Dice.parse("23466j")).combinations().stream()
                .noneMatch(one -> one.name().equals(Combinations.NOTHING)));
    }

    @Test
    void theDiceKeptLeaveTheHand() {
        GreedState state = after(greed(RULES).start(2),
                "1 1 2 3 4 6; keep _ 1 _ _ _ _; 5 1 2 2 4");
        assertTrue(
                state.positionText()
                        .endsWith("turn=100 in-hand=1,3,4,5,6 roll=5,j,2,2,4"),
                state.positionText());
        assertEquals("odd devils-head",
                state.turn().die(0).name() + " " + state.turn().die(1).name());
    }

    @ParameterizedTest
    @CsvSource({"1 5 2 3 4 6, pie", "j 1 2 3 4 6, odd"})
    void aFaceThatADieLacksIsRefused(String roll, String die) {
        String message =
                refusal(() -> greed(RULES).start(2).roll(Dice.parse(roll)));
        assertTrue(message.contains(die), message);
    }

    @Test
    void likeFacesOnUnlikeDiceAreTwoChoicesUnlessTheyBank() {
        GreedState state = after(greed(RULES).start(2), "1 1 2 3 4 6");
        assertEquals("[keep 1, bank 1, keep _ 1 _ _ _ _, keep 1 1, bank 1 1]",
                state.distinctMoves().stream().map(state::notation).toList()
                        .toString());
    }

    @Test
    void diceGoWithTheirPlayerWhenAnotherLeaves() {
        GreedState state =
                after(greed(RULES).start(2 + 1).afterLeaving(0), "1 2 2 3 4 6");
        GreedState rest = state.withoutLeavers();
        assertEquals("weighted off", rest.rules().loadout(0).names() + " "
                + rest.rules().loadout(1).names());
        assertEquals(state.legalMoves(), rest.legalMoves());
        assertEquals(rest, GreedState.parse(rest.positionText()));
    }

    /** The draws are those that docs/records.md describes. */
    @Test
    void aSeedFixesALoadedRoll() {
        final long seed = 7;
        GreedRules rules = greed(RULES);
        SplitMix64 draws = new SplitMix64(
                SplitMix64.derive(SplitMix64.derive(seed, 0), 0));
        int[] faces = new int[rules.dice()];
        for (int place = 0; place < faces.length; place++) {
            LoadedDie die = rules.loadout(0).die(place);
            for (int rest = draws.below(die.totalWeight()); rest >= 0;
                    rest -= die.weight(faces[place])) {
                faces[place]++;
            }
        }
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, anyMovers(2), seed);
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        game.step();
        assertArrayEquals(faces, events.get(0).roll().faces());
    }

    /**
     * Counts the faces of each seat's each die over whole turns. The 12 dice
     * have 58 degrees of freedom, so chance alone passes 98 once in a thousand.
     */
    @Test
    void seededRollsFitTheirWeights() {
        final int turns = 20_000;
        final double limit = 98;
        GreedRules rules = greed(RULES + " target=1000000");
        Map<List<Integer>, long[]> counts = new HashMap<>();
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, anyMovers(2), 1);
        game.addListener(event -> {
            for (int i = 0; event.isRoll() && i < event.roll().size(); i++) {
                counts.computeIfAbsent(
                        List.of(event.seat(),
                                event.before().turn().placeInLoadout(i)),
                        die -> new long[DiceSets.FACES + 1])[event.roll()
                                .face(i)]++;
            }
        });
        game.playToEnd(turns);
        double chiSquare = 0;
        for (Map.Entry<List<Integer>, long[]> one : counts.entrySet()) {
            LoadedDie die =
                    rules.loadout(one.getKey().get(0)).die(one.getKey().get(1));
            long rolls = Arrays.stream(one.getValue()).sum();
            for (int face = 1; face <= DiceSets.FACES; face++) {
                double expected = rolls * die.chance(face);
                double off = one.getValue()[face] - expected;
                chiSquare += off == 0 ? 0 : off * off / expected;
            }
        }
        assertEquals(2 * rules.dice(), counts.size());
        assertTrue(chiSquare < limit, "chi-square " + chiSquare);
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return GreedArbitraries.loadedRules();
    }

    @Property(seed = "4", tries = 25)
    @Tag("slow")
    void recordsAndPositionsReadBack(@ForAll("rules") GreedRules rules,
            @ForAll boolean second, @ForAll long seed) {
        Recorder<GreedState, GreedMove> recorder = new Recorder<>(rules,
                anyMovers(2), second ? 1 : 0, seed, Rolls.SEEDED);
        List<Event<GreedState, GreedMove>> events =
                Fixtures.events(recorder.game());
        recorder.game().playToEnd(TURNS);
        String text = recorder.record().toString();
        GameRecord<?, ?> read = GameRecord.read(text);
        assertEquals(text, read.toString());
        assertEquals(recorder.game().state(), read.state());
        assertTrue(read.followsSeed());
        assertEquals(second, text.contains("\nfirst 2\n"));
        events.forEach(event -> assertEquals(event.after(),
                GreedState.parse(event.after().positionText())));
    }
}
