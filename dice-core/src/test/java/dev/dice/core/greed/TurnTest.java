package dev.dice.core.greed;

import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.fixtures.Fixtures;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TurnTest {
    @ParameterizedTest
    @CsvSource({"basic, 252234, 2 5 2 2, 2",
        "basic straight=150, 123456, 1 2 3 4 5 6, 6",
        "basic low-straight=150, 123454, 1 5, 4", "basic, 222234, 2 2 2, 3",
        "basic high-straight=50, 234566, 5, 5", "farkle, 111123, 1 1 1 1, 2"})
    void theBestKeepIsRichestThenHotThenSmallest(String rules, String roll,
            String kept, int left) {
        Turn turn = facing(rules, "0 0", 0, roll).turn();
        assertEquals(kept, turn.bestKeep().from(turn.roll()).toString());
        assertEquals(left, turn.diceAfter(turn.bestKeep()));
    }

    @ParameterizedTest
    @CsvSource({"kingdom-come, 222234, 222, 200", "basic, 111234, 1, 100",
        "basic, 122334, 12, 0"})
    void aSmallerKeepCountsToo(String rules, String roll, String kept,
            int worth) {
        Turn turn = facing(rules, "0 0", 0, roll).turn();
        Keep keep = Keep.of(Dice.parse(kept), turn.roll());
        assertEquals(worth, turn.worth(keep));
        assertEquals(worth > 0, turn.legalKeeps().contains(keep));
    }

    @Test
    void pointsCannotOverflow() {
        Turn turn = facing("basic", "0 0", Turn.MAX_POINTS, "1").turn();
        assertEquals(Turn.MAX_POINTS, turn.pointsWith(Keep.at(0)));
    }

    @Test
    void hasNoRollBeforeTheDiceFall() {
        assertThrows(IllegalStateException.class,
                greed("basic").start(2).turn()::roll);
    }

    /** Cheap combinations, which often tie with the singles in them. */
    @ParameterizedTest
    @ValueSource(strings = {
        "basic straight=150 low-straight=150 high-straight=50 three-pairs=300 "
                + "four-and-pair=300",
        "basic triple-ones=300 low-straight=250 high-straight=100 "
                + "two-triples=500",
        "kingdom-come", "zilch"})
    void everyRollsBestKeepAndBestBankFollowTheirDefinitions(String text) {
        GreedRules rules = greed(text + " minimum-bank=0 hot-dice=forced");
        for (DistinctRoll roll : DistinctRoll.all(rules.dice())) {
            GreedState state = rules.start(2).roll(roll.dice());
            if (state.phase() != Phase.MOVE) {
                continue;
            }
            Turn turn = state.turn();
            Comparator<Keep> order = Comparator.comparingInt(turn::worth)
                    .thenComparing(turn::isHotDice)
                    .thenComparingInt(keep -> -keep.size());
            assertEquals(0,
                    order.compare(Collections.max(turn.legalKeeps(), order),
                            turn.bestKeep()),
                    roll::toString);
            Keep bank = turn.legalKeeps().stream().filter(state::mayBank)
                    .max(order).orElse(Keep.at());
            assertEquals(0,
                    order.compare(bank, state.bestBank().orElse(Keep.at())),
                    roll::toString);
        }
    }

    @Test
    void diceThatAreNotInPlayCannotBeKept() {
        Turn turn = facing("basic", "0 0", Turn.MAX_POINTS, "15").turn();
        assertFalse(turn.isHotDice(Keep.at(1, 2)));
        assertEquals("The roll has only 2 dice.",
                Fixtures.refusal(() -> turn.diceAfter(Keep.at(1, 2))));
    }

    @Test
    void fairDiceShowNoJoker() {
        Dice roll = Dice.parse("1 j 3 4 6 6");
        GreedState start = greed("basic").start(2);
        assertEquals(
                "Die 2 of the roll 1 j 3 4 6 6 is fair, which has no joker.",
                Fixtures.refusal(() -> start.roll(roll)));
        Fixtures.refusal(() -> start.turn().after(roll));
    }

    @Test
    void otherDiceOrAnotherGroupMakeAnotherHand() {
        List<Integer> hands = Stream
                .of("left=1", "left=2", "left=1 group=222", "left=2 group=222",
                        "left=2 group=333", "left=2 group=2222")
                .map(dice -> GreedState
                        .parse("zilch extend=on scores=0,0 turn=900 " + dice)
                        .turn().hand())
                .toList();
        assertEquals(hands, hands.stream().distinct().toList());
    }
}
