package dev.dice.app.card;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.greed.card.CardPlayer;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.SplitMix64;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.LongRun;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Preset;
import dev.dice.core.greed.Turn;
import dev.dice.testing.GreedArbitraries;
import java.util.List;
import java.util.Random;
import net.jqwik.api.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page and the player called {@code card} are one and the same. */
class CardWordsTest {
    private static final int STEPS = 2000;

    @ParameterizedTest
    @ValueSource(strings = {"zilch target=1500 opening=500",
        "cinq-mille target=1500", "farkle-ten rounds=3",
        "five-dice target=800 extend=on piggyback=on confirm=on"})
    void aReaderOfThePageMakesThePlayersMoves(String rules) {
        compare(StrategyCard.of(Fixtures.greed(rules)));
    }

    @LongRun
    @ParameterizedTest
    @EnumSource(Preset.class)
    void underEveryPreset(Preset preset) {
        compare(StrategyCard.of(preset.rules()));
    }

    @LongRun
    @Test
    void underRandomRules() {
        final int mixes = 200;
        Random random = new Random(1);
        RandomGenerator<GreedRules> rules =
                GreedArbitraries.rules().generator(mixes);
        int compared = 0;
        for (int mix = 0; mix < mixes; mix++) {
            try {
                compare(StrategyCard.of(rules.next(random).value()));
                compared++;
            } catch (IllegalArgumentException e) {
                assertTrue(e.getMessage().contains("no strategy card"),
                        e.getMessage());
            }
        }
        assertTrue(compared > mixes / 2, "compared " + compared);
    }

    /** Plays at tables of up to three. */
    private static void compare(StrategyCard card) {
        CardReader reader = new CardReader(CardWords.sections(card));
        CardPlayer player = new CardPlayer(card);
        GreedRules rules = card.rules();
        Chance chance = new SplitMix64(1);
        GreedState state = rules.start(2);
        for (int step = 0; step < STEPS; step++) {
            if (state.phase() == Phase.OVER) {
                state = rules.start(
                        Math.max(rules.minPlayers(), 1 + chance.below(2 + 1)));
            } else if (state.phase() == Phase.MOVE) {
                GreedMove move = player.choose(state, chance);
                check(reader, state, move, player.keep(state.turn()));
                state = state.play(move);
            } else {
                if (state.offer().isPresent()) {
                    boolean takes = player.takesOver(state, chance);
                    assertEquals(reader.takesOver(state), takes,
                            state.positionText());
                    state = takes ? state.takeOver() : state;
                }
                state = state.roll(
                        Dice.roll(state.diceToRoll(), state.die(), chance));
            }
        }
    }

    /** Keeps of the same points and dice are alike to the page. */
    private static void check(CardReader reader, GreedState state,
            GreedMove move, Keep keep) {
        Turn turn = state.turn();
        Keep read = reader.keep(turn);
        String where = state.positionText();
        assertEquals(turn.worth(read), turn.worth(keep), where);
        assertEquals(turn.diceAfter(read), turn.diceAfter(keep), where);
        if (reader.banks(state, keep)) {
            assertEquals(move.keep().andBank(), move, where);
            assertEquals(
                    turn.worth(CardReader.richestBank(state).orElseThrow()),
                    turn.worth(move.keep()), where);
        } else {
            assertEquals(keep.andRoll(), move, where);
        }
    }

    @Test
    void theWorkedExamplesFollowFromStepTwo() {
        StrategyCard card = StrategyCard.of(Fixtures.greed("basic target=500"));
        CardReader reader = new CardReader(CardWords.sections(card));
        List<List<String>> table = KeepExamples.table(card);
        assertTrue(table.size() > 2);
        for (List<String> row : table.subList(1, table.size())) {
            String scoring = row.get(0).replace(" ", "");
            for (int column = 1; column < row.size(); column++) {
                int dice = card.rules().dice() + 1 - column;
                if (!row.get(column).isEmpty()) {
                    Dice roll =
                            Dice.parse((scoring + "66443").substring(0, dice));
                    assertEquals(row.get(column).replace("all", row.get(0)),
                            reader.keep(card.rules().laterTurn(0, dice)
                                    .after(roll)).from(roll).toString());
                }
            }
        }
    }
}
