package dev.dice.ai.newdice.solver;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.estimate.NormalOdds;
import dev.dice.ai.newdice.strategy.PickLimit;
import dev.dice.ai.strategy.RulesCheck;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.newdice.Round;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Advice for A New Dice Game: one round looked through, onto solved chances or
 * else a normal estimate of the lead.
 */
public final class NewDiceAdvisor implements Advisor<NewDiceState, Pick> {
    /** Picks closer than this are equally good. */
    private static final double TOLERANCE = 1e-11;

    private final NewDiceRules rules;
    private final MarginOdds margins;
    private final RoundStakes.Outlook outlook;
    private final boolean exact;

    /** Takes the solved chances, or null to estimate them. */
    public NewDiceAdvisor(NewDiceRules rules, MarginOdds margins,
            double[][] solved) {
        this.rules = rules;
        this.margins = margins;
        exact = solved != null && margins.maxDice() == rules.maxDice()
                && margins.maxSides() == rules.maxSides();
        double spread = margins.spread();
        outlook = solved != null ? (starter, other) -> solved[starter][other]
                : (starter, other) -> 1 / (1 + NormalOdds.oddsAgainst(
                        starter - other,
                        spread * (2.0 * rules.target() - starter - other)));
    }

    @Override
    public NewDiceRules rules() {
        return rules;
    }

    @Override
    public boolean isExact(NewDiceState state) {
        RulesCheck.check(rules, state);
        return exact;
    }

    private RoundStakes stakes(NewDiceState state) {
        RulesCheck.check(rules, state);
        return new RoundStakes(state.score(state.starter()),
                state.score(1 - state.starter()), rules.target(), outlook);
    }

    /** The starter's chance once both picks are made. */
    private static double beforeRolls(RoundStakes stakes, WorthOdds worths) {
        return worths.expect(first -> afterFirstRoll(stakes, worths, first));
    }

    private static double afterFirstRoll(RoundStakes stakes, WorthOdds worths,
            int first) {
        return worths.expect(second -> stakes.after(first - second));
    }

    /**
     * The mover's chance from each pick, which may lie beyond the computer
     * players' limits.
     */
    private IntToDoubleFunction picks(NewDiceState state) {
        RoundStakes stakes = stakes(state);
        double[] decided = margins.decided(stakes);
        double tied = stakes.after(0);
        BiFunction<Integer, Integer, Double> round = (dice,
                sides) -> dice <= margins.maxDice()
                        && sides <= margins.maxSides()
                                ? margins.value(decided,
                                        margins.index(dice, sides), tied)
                                : beforeRolls(stakes,
                                        WorthOdds.of(dice, sides));
        if (!state.picksDice()) {
            return sides -> clamp(1 - round.apply(state.diceToRoll(), sides));
        }
        return dice -> clamp(
                dice <= margins.maxDice() ? margins.worst(decided, dice, tied)
                        : IntStream.rangeClosed(2, margins.maxSides())
                                .mapToDouble(sides -> round.apply(dice, sides))
                                .min().getAsDouble());
    }

    private static double clamp(double chance) {
        return Math.max(0, Math.min(1, chance));
    }

    @Override
    public double winChance(NewDiceState state) {
        if (state.phase() != Phase.ROLL) {
            return state.phase() == Phase.OVER ? 1
                    : rank(state).get(0).winChance();
        }
        RoundStakes stakes = stakes(state);
        WorthOdds worths =
                WorthOdds.of(state.diceToRoll(), state.die().sides());
        return clamp(state.firstRoll().map(
                first -> 1 - afterFirstRoll(stakes, worths, Round.worth(first)))
                .orElseGet(() -> beforeRolls(stakes, worths)));
    }

    @Override
    public double winChance(NewDiceState state, Pick pick) {
        state.play(pick);
        return rank(state).stream().filter(rated -> rated.move().equals(pick))
                .findAny().map(RatedMove::winChance)
                .orElseGet(() -> picks(state).applyAsDouble(pick.number()));
    }

    /**
     * Of equally good picks, a trailer takes the largest swing and anyone else
     * the smallest.
     */
    @Override
    public List<RatedMove<Pick>> rank(NewDiceState state) {
        if (state.phase() != Phase.MOVE) {
            return List.of();
        }
        int least = state.minPick();
        double[] chances =
                IntStream.rangeClosed(least, PickLimit.of(state.maxPick()))
                        .mapToDouble(picks(state)).toArray();
        double best = Arrays.stream(chances).max().getAsDouble();
        int order = state.score(state.seat()) < state.score(1 - state.seat())
                ? -1 : 1;
        return IntStream.range(0, chances.length)
                .mapToObj(i -> new RatedMove<>(new Pick(least + i),
                        chances[i] >= best - TOLERANCE ? best : chances[i]))
                .sorted(Comparator
                        .comparingDouble(
                                (RatedMove<Pick> rated) -> -rated.winChance())
                        .thenComparingInt(
                                rated -> order * rated.move().number()))
                .collect(Collectors.collectingAndThen(Collectors.toList(),
                        List::copyOf));
    }

    @Override
    public Pick choose(NewDiceState state, Chance unused) {
        if (state.phase() != Phase.MOVE) {
            throw new IllegalStateException("No move is due.");
        }
        return rank(state).get(0).move();
    }

    @Override
    public double luck(NewDiceState state, Dice roll) {
        NewDiceState after = state.roll(roll);
        double starterChance = state.firstRoll().map(
                first -> stakes(state).after(new Round(first, roll).margin()))
                .orElseGet(() -> 1 - winChance(after));
        return (state.seat() == state.starter() ? starterChance
                : 1 - starterChance) - winChance(state);
    }
}
