package dev.dice.app.desk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.advice.AdviceWords;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.newdice.Round;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The desk, told only what a person at the table would tell it, stands where
 * the engine does after every turn.
 */
class WholeGamesTest {

    @ParameterizedTest
    @MethodSource("dev.dice.core.fixtures.Fixtures#presets")
    void underEveryPreset(Preset preset) {
        followGreed(preset + " target=2500 scores=0,0", preset.ordinal());
    }

    @ParameterizedTest
    @ValueSource(strings = {"zilch target=2000 scores=0,0,0,0 seat=3",
            "greed-300 hot-dice=forced target=3000 scores=0,0",
            "five-dice first-throw=350 bust-penalty=200 scores=0,0,0",
            "farkle piggyback=on target=3000 scores=0,0,0",
            "greed 1=10 5=5 aaa=10xface pits=20-100 target=400 scores=0,0",
            "zilch extend=on confirm=on floor=on target=3000 scores=0,0",
            "greed ending=equal-turns wipe=on target=2000 scores=0,0,0 first=2",
            "greed rounds=4 scores=0,0,0 round=2 seat=3 first=2",
            "greed aaaa=win scores=0,0"})
    void underHouseRules(String start) {
        followGreed(start, 1);
    }

    private static void followGreed(String start, long seed) {
        Chance chance = new SplitMix64(seed);
        GreedState state = GreedState.parse(start);
        FakeDesk fake = FakeDesk.at(start);
        while (state.phase() != Phase.OVER) {
            state = state.seat() == 0 ? ownRoll(fake, state, chance)
                    : otherTurn(fake, state, chance);
            assertEquals(state.positionText(), fake.position());
        }
        assertTrue(fake.words().contains(" won"));
        assertEquals(fake.view(), FakeDesk.restored(fake.desk().save()).view());
    }

    /** Takes the best move or the runner-up. */
    private static GreedState ownRoll(FakeDesk fake, GreedState state,
            Chance chance) {
        if (state.offer().isPresent()) {
            int answer = chance.below(2);
            boolean takes = fake.view().moves().get(answer).words()
                    .startsWith("Take over");
            fake.tap("#" + answer);
            return takes ? state.takeOver()
                    : state.withTurn(0, state.rules().dice());
        }
        Dice roll = Dice.roll(state.diceToRoll(), state.die(), chance);
        GreedState rolled = state.roll(roll);
        List<DeskView.Move> moves = fake.tap(roll.toString()).view().moves();
        if (rolled.phase() != Phase.MOVE) {
            return rolled;
        }
        int made = chance.below(Math.min(2, moves.size()));
        fake.tap("#" + made);
        return rolled.play(rolled.legalMoves().stream()
                .filter(move -> AdviceWords.move(rolled, move)
                        .equalsIgnoreCase(moves.get(made).words()))
                .findFirst().orElseThrow());
    }

    private static GreedState otherTurn(FakeDesk fake, GreedState start,
            Chance chance) {
        GreedState state = start.offer().isPresent() && chance.below(2) == 0
                ? start.takeOver() : start;
        while (true) {
            Dice roll = Dice.roll(state.diceToRoll(), state.die(), chance);
            if (state.isBust(roll)) {
                fake.tap("BUST");
                return state.roll(roll);
            }
            state = state.roll(roll);
            if (state.phase() == Phase.OVER) {
                // Any roll that holds the same dice wins too.
                fake.tap("SWITCH " + roll
                        + " 2".repeat(state.rules().dice() - roll.size()));
                return state;
            }
            GreedMove move = state.legalMoves()
                    .get(chance.below(state.legalMoves().size()));
            if (move.banks()) {
                GreedState banked = state.play(move);
                fake.tap(state.turn().pointsWith(move.keep())
                        + (banked.offer().isEmpty() ? " GO_ON"
                                : " /" + banked.offer().get().dice()));
                return banked;
            }
            state = state.play(move);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aNewDiceGame(int seed) {
        Chance chance = new SplitMix64(seed);
        NewDiceState state = NewDiceState
                .parse("new-dice max-dice=12 max-sides=8 scores=0,0 round=2");
        FakeDesk fake = new FakeDesk().start(state);
        while (state.phase() != Phase.OVER) {
            if (state.phase() == Phase.MOVE) {
                Pick pick = state.legalMoves()
                        .get(chance.below(state.legalMoves().size()));
                fake.tap(pick.number() + " GO_ON");
                state = state.play(pick);
            } else {
                Dice roll = Dice.roll(state.diceToRoll(), state.die(), chance);
                fake.tap(Round.worth(roll) + " GO_ON");
                state = state.roll(roll);
            }
            if (state.isBetweenTurns()) {
                assertEquals(state.positionText(), fake.position());
            }
        }
    }
}
