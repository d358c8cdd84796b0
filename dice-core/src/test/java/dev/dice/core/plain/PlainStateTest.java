package dev.dice.core.plain;

import static dev.dice.core.fixtures.Fixtures.after;
import static dev.dice.core.fixtures.Fixtures.anyMovers;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.newDice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.Positions;
import dev.dice.testing.GreedArbitraries;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainStateTest {
    private static final int TURNS = 6;

    private static Map<String, Object> plain(String position) {
        return PlainState.of(Positions.read(position));
    }

    /** The keys that follow the rules, but for the position. */
    private static String core(GameState<?, ?> state) {
        Map<String, Object> plain = PlainState.of(state);
        plain.keySet()
                .removeAll(List.of("protocol", "game", "rules", "position"));
        return plain.toString();
    }

    private static List<Map<?, ?>> moves(Map<String, Object> plain) {
        return ((List<?>) plain.get("moves")).stream()
                .<Map<?, ?>>map(move -> (Map<?, ?>) move).toList();
    }

    private static String movesThat(String flag, String position) {
        return moves(plain(position)).stream()
                .filter(move -> (Boolean) move.get(flag))
                .map(move -> move.get("move")).toList().toString();
    }

    @Test
    void holdsARollAndItsMoves() {
        GreedState state =
                GreedState.parse("greed scores=0,350 turn=200 roll=3,3,5");
        assertEquals("{phase=move, seat=0, scores=[0, 350], "
                + "opened=[false, true], busts=[0, 0], round=1, "
                + "lastTurn=false, "
                + "turn={points=200, roll=[3, 3, 5], dice=3, group=[]}, "
                + "moves=[{move=keep 5, points=50, diceLeft=2, banks=false, "
                + "wins=false, loses=false}, {move=bank 5, points=50, "
                + "diceLeft=2, banks=true, wins=false, loses=false}]}",
                core(state));
        assertEquals("[1, greed]", List.of(PlainState.of(state).get("protocol"),
                PlainState.of(state).get("game")).toString());
    }

    @Test
    void rulesAreNumbersAndTexts() {
        Map<String, Object> rules =
                PlainState.of(greed("farkle aaabb=1500").settings());
        assertEquals(List.of(Preset.FARKLE.rules().target(), "fixed", "1500"),
                Stream.of("target", "four-plus", "aaabb").map(rules::get)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            greed scores=9650,0          | [bank 1 5] | []
            farkle scores=9650,500       | []         | []
            farkle scores=9700,10000     | [bank 1 5] | [bank 1, bank 5]
            farkle scores=9700,500,10000 | []         | [bank 1, bank 5]
            """)
    void saysWhichBanksWinOrLose(String table, String wins, String loses) {
        String position = table + " turn=200 roll=1,3,5";
        assertEquals(wins, movesThat("wins", position));
        assertEquals(loses, movesThat("loses", position));
    }

    @Test
    void anOfferHasTwoAnswers() {
        assertEquals("[take 350 3, fresh 0 6]",
                moves(plain("greed piggyback=on scores=0,350 offer=350,3"))
                        .stream()
                        .map(move -> move.get("move") + " " + move.get("points")
                                + " " + move.get("diceLeft"))
                        .toList().toString());
    }

    @Test
    void loadedDiceAreToldApartAndAJokerIsZero() {
        Map<String, Object> plain = plain("basic "
                + "loadout-2=odd,fair,j1:1:1:1:1:2 scores=0,0 seat=2 turn=150 "
                + "in-hand=1,2,3 roll=1,1,j");
        assertEquals("{points=150, roll=[1, 1, 0], dice=3, group=[], "
                + "inHand=[0, 1, 2]}", plain.get("turn").toString());
        assertEquals("{weights=[1, 1, 1, 1, 1, 2], joker=1}",
                ((List<?>) ((List<?>) plain.get("loadouts")).get(1)).get(2)
                        .toString());
        assertEquals("[keep 1 1 j [0, 1, 2], bank 1 1 j [0, 1, 2], "
                + "keep 1 1 [0, 1], bank 1 1 [0, 1], keep 1 [0], bank 1 [0], "
                + "keep _ 1 _ [1]]",
                moves(plain).stream()
                        .map(move -> move.get("move") + " " + move.get("kept"))
                        .toList().toString());
    }

    @Test
    void theBestKeepComesBeforeItsBankWhicheverJokerItTakes() {
        checkMoves(GreedState.parse("basic high-straight=750 keep=all "
                + "loadout=fair,devils-head,fair,devils-head scores=0,0 "
                + "roll=6,j,3,j,2,4"));
    }

    @Test
    void saysWhoStartedWhereThatMatters() {
        assertEquals(2, PlainState
                .of(greed("basic ending=equal-turns").start(2 + 1, 2))
                .get("first"));
    }

    @Test
    void aFinishedGameHasAWinnerAndNoMoves() {
        Map<String, Object> over = plain("greed scores=50,10000 winner=2");
        assertEquals(List.of("over", 1, List.of()),
                Stream.of("phase", "winner", "moves").map(over::get).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '' | move, seat=0 | pick={of=dice, min=1, max=5}
            2 | move, seat=1 | dice=2, pick={of=sides, min=2, max=100000}
            2; 4 | roll, seat=0 | dice=2, sides=4
            2; 4; 1 3 | roll, seat=1 | dice=2, sides=4, firstRoll=[1, 3]
            """)
    void aNewDiceGameGivesTheRangeOfPicks(String steps, String due,
            String round) {
        assertEquals("{phase=" + due + ", scores=[0, 0], round=1, " + round
                + "}", core(after(newDice("max-dice=5").start(2), steps)));
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return Arbitraries.oneOf(GreedArbitraries.rules(),
                GreedArbitraries.loadedRules());
    }

    @Property(tries = 100)
    @Tag("slow")
    void everyLegalMoveLeadsWhereAListedOneDoes(
            @ForAll("rules") GreedRules rules, @ForAll long seed) {
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, anyMovers(2), seed);
        game.addListener(event -> {
            assertTrue(isPlain(PlainState.of(event.after())));
            if (!event.isRoll()) {
                checkMoves(event.before());
            }
        });
        game.playToEnd(TURNS);
    }

    private static void checkMoves(GreedState state) {
        Map<String, Object> plain = PlainState.of(state);
        List<GreedMove> listed = moves(plain).stream()
                .map(move -> state.parseMove((String) move.get("move")))
                .toList();
        assertEquals(state, GreedState.parse((String) plain.get("position")));
        Keep best = state.turn().bestKeep();
        assertEquals(best.andRoll(), listed.get(0));
        assertEquals(state.mayBank(best) ? 1 : -1,
                listed.indexOf(best.andBank()));
        assertEquals(Set.copyOf(state.distinctMoves()), Set.copyOf(listed));
        assertEquals(outcomes(state, state.legalMoves()),
                outcomes(state, listed));
    }

    /** Equal dice in other places of a loadout make no other outcome. */
    private static Set<List<Object>> outcomes(GreedState state,
            List<GreedMove> moves) {
        return moves.stream().map(state::play)
                .map(after -> after.isBetweenTurns() ? List.<Object>of(after)
                        : List.<Object>of(after.turn().points(),
                                after.turn().hand()))
                .collect(Collectors.toSet());
    }

    private static boolean isPlain(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.values().stream().allMatch(PlainStateTest::isPlain);
        }
        return value instanceof List<?> list
                ? list.stream().allMatch(PlainStateTest::isPlain)
                : value instanceof String || value instanceof Number
                        || value instanceof Boolean;
    }
}
