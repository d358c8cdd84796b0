package dev.dice.testing;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Toggle;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.Shrinkable;

class ArbitrariesTest {
    private static final int SAMPLES = 400;

    private static <T> Stream<Shrinkable<T>> samples(Arbitrary<T> arbitrary) {
        return arbitrary.generator(SAMPLES).stream(new Random(1))
                .limit(SAMPLES);
    }

    /** Shrinks the first sample that fails, for as long as it still does. */
    private static <T> T simplest(Arbitrary<T> arbitrary, Predicate<T> fails) {
        Optional<Shrinkable<T>> next = samples(arbitrary)
                .filter(one -> fails.test(one.value())).findFirst();
        Shrinkable<T> best = next.orElseThrow();
        while (next.isPresent()) {
            best = next.get();
            next = best.shrink().filter(one -> fails.test(one.value()))
                    .findFirst();
        }
        return best.value();
    }

    @Example
    void rollsShrinkToLowFaces() {
        final int dice = 4;
        assertEquals("1 1 1 5", simplest(GreedArbitraries.rolls(dice),
                roll -> roll.toString().contains("5")).toString());
        Dice roll = simplest(
                DiceArbitraries.dice()
                        .flatMap(die -> DiceArbitraries.rolls(dice, die)),
                any -> any.face(0) > 1);
        assertEquals("2 1 1 1", roll.toString());
        assertEquals(2, roll.die().sides());
    }

    @Example
    void rulesShrinkToTheOneSettingThatMatters() {
        assertEquals(greed("basic target=600 confirm=on"),
                simplest(GreedArbitraries.rules(), rules -> rules.settings()
                        .get(GreedSettings.CONFIRM) == Toggle.ON));
    }

    @Example
    void aPositionShrinksToTheFirstRollOfTwoPlayers() {
        GreedState state =
                simplest(DiceArbitraries.decisions(GreedArbitraries.rules()),
                        any -> any.turn().roll().count(1) > 1);
        assertTrue(state.positionText().matches(
                "basic target=600 scores=0,0 roll=.*"), state::positionText);
    }

    @Example
    void positionsReachEveryPartOfAGameAndReadBack() {
        List<GreedState> states = samples(DiceArbitraries.positions(
                Arbitraries.oneOf(GreedArbitraries.rules(),
                        GreedArbitraries.presets())))
                .map(Shrinkable::value).toList();
        states.forEach(state -> assertEquals(state,
                GreedState.parse(state.positionText())));
        for (String part : List.of("winner=", "gone=", "offer=", "roll=",
                "left=", "round=")) {
            assertTrue(states.stream().anyMatch(
                    state -> state.positionText().contains(part)), part);
        }
        assertTrue(states.stream().anyMatch(GreedState::isFinalRound));
    }

    @Example
    void loadedPositionsShowJokersAndShrinkToOneLoadedDie() {
        GreedState state = simplest(
                DiceArbitraries.decisions(GreedArbitraries.loadedRules()),
                any -> any.turn().roll().toString().contains("j"));
        assertEquals(2, state.players());
        assertEquals(state, GreedState.parse(state.positionText()));
        assertEquals("odd", simplest(GreedArbitraries.loadouts(),
                loadout -> !loadout.isFair()).names());
    }

    @Example
    void aNewDiceGameHasDecisionsOfBothKinds() {
        assertEquals(2,
                samples(DiceArbitraries.decisions(NewDiceArbitraries.rules()))
                        .map(state -> state.value().picksDice()).distinct()
                        .count());
    }

    @Example
    void aMisspeltChoiceIsRefusedAtOnce() {
        assertTrue(refusal(() -> DiceArbitraries.mixes(greed("basic"),
                "openign 0 500")).contains("opening"));
        refusal(() -> DiceArbitraries.mixes(greed("basic"), "opening"));
    }
}
