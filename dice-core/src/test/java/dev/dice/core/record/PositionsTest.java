package dev.dice.core.record;

import static dev.dice.core.fixtures.Fixtures.after;
import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.testing.GreedArbitraries;
import dev.dice.testing.NewDiceArbitraries;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PositionsTest {
    @Provide
    Arbitrary<GreedRules> greedRules() {
        return GreedArbitraries.rules();
    }

    @Provide
    Arbitrary<NewDiceRules> newDiceRules() {
        return NewDiceArbitraries.rules();
    }

    private static <S extends GameState<S, M>, M> void
            readsBackEveryState(Rules<S, M> rules, int players, long seed) {
        Moderator<S, M> game = new Moderator<>(rules, anyMovers(players), seed);
        game.addListener(event -> assertEquals(event.after(),
                Positions.read(Positions.write(event.after()))));
        game.playToEnd(Byte.SIZE * players);
    }

    @Property(tries = 40, seed = "1")
    @Tag("slow")
    void everyStateOfGreedIsReadBackEqual(
            @ForAll("greedRules") GreedRules rules,
            @ForAll @IntRange(min = 2, max = 4) int players,
            @ForAll long seed) {
        readsBackEveryState(rules, players, seed);
    }

    @Property(tries = 40, seed = "1")
    void everyStateOfANewDiceGameIsToo(
            @ForAll("newDiceRules") NewDiceRules rules, @ForAll long seed) {
        readsBackEveryState(rules, 2, seed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"greed scores=0,0",
            "kingdom-come target=10000 scores=50,0 seat=2",
            "farkle target=3000 scores=2500,4000 turn=350 left=3",
            "zilch opening=500 scores=-500,0 opened=0,1 busts=0,2 "
                    + "roll=5,2,6,3,3,4",
            "farkle scores=10000,10050 winner=2", "new-dice scores=0,0",
            "new-dice max-dice=9 scores=5,70 round=4 dice=2 sides=20 roll=7,19",
            "new-dice scores=130,7 round=9"})
    void namesOnlyWhatDiffers(String text) {
        assertEquals(text, Positions.write(Positions.read(text)));
    }

    @ParameterizedTest
    @CsvSource({
            "basic straight=1500 four-plus=double, greed four-plus=double "
                    + "straight=1500",
            "basic straight=500, greed straight=500",
            "basic dice=5 opening=300 target=10000, five-dice target=10000 "
                    + "ending=immediate"})
    void namesTheNearestPresetWhateverTheTargetAndOfEqualsTheFirst(String rules,
            String written) {
        assertEquals(written + " scores=0,0",
                greed(rules).start(2).positionText());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {" FARKLE  Scores = 2500, 4000\tturn=350 roll=5 2 6\r\n",
                    "farkle roll=526 left=3 turn=350 seat=1 target=10,000 "
                            + "scores=2500\u00a04000"})
    void readsAsPeopleType(String text) {
        assertEquals("farkle scores=2500,4000 turn=350 roll=5,2,6",
                Positions.write(Positions.read(text)));
    }

    @Test
    void aFinalRoundEndsBeforeWhoeverWasFirstAtTheTarget() {
        GreedState state =
                GreedState.parse("farkle scores=10000,0,10000,0 seat=2");
        assertEquals("farkle scores=10000,0,10000,0 winner=3",
                after(state, "223346").positionText());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~',
            value = {"farkel scores=0,0|Did you mean 'farkle'",
                    "farkle|lacks 'scores='", "farkle scores=0|2 to 8 players",
                    "farkle score=0,0|Did you mean 'scores'",
                    "farkle scores=0,0 scores=0,0|given twice",
                    "farkle scores=0,0 seat=3|1 to 2, not 3",
                    "farkle scores=0,0 seat=0|1 to 2, not 0",
                    "farkle scores=0,0 turn=350|give the dice",
                    "farkle scores=0,0 roll=223346|is a bust",
                    "farkle scores=0,0 turn=300 left=3 roll=15|Roll 3 dice",
                    "farkle scores=0,500 opened=0,0|has opened",
                    "farkle scores=0,0 opened=1|for each player",
                    "farkle scores=0,0 winner=1|reached the target",
                    "farkle scores=10000,10050 winner=1|nobody has more",
                    "basic scores=10050,10000 winner=1|no turn left",
                    "basic scores=10000,0 winner=1 turn=50|has no 'turn'",
                    "farkle scores=0,9999999999|too large",
                    "new-dice scores=100,100|impossible",
                    "new-dice scores=0,0 round=0|count from 1",
                    "new-dice scores=0,0 sides=6|before 'sides'",
                    "new-dice scores=0,0 dice=1 roll=1|before 'roll'",
                    "new-dice scores=100,0 dice=1|game is over"})
    void namesTheCauseOfARefusal(String text, String cause) {
        String message = refusal(() -> Positions.read(text));
        assertTrue(message.contains(cause), message);
    }

    @Test
    void refusesAnOversizedLine() {
        assertTrue(refusal(() -> Positions
                .read("greed scores=" + "0,".repeat(Character.MAX_VALUE)))
                .contains("at most"));
        assertTrue(refusal(() -> Positions.read("greed" + IntStream
                .range(0, Short.MAX_VALUE / Byte.SIZE)
                .mapToObj(i -> " k" + i + "=0").collect(Collectors.joining())))
                .contains("fields"));
        assertEquals("'scores=' has more than 300 numbers.", refusal(() ->
            Positions.read("greed scores=" + "0,".repeat(Short.MAX_VALUE))));
    }
}
