package dev.dice.ai.newdice.solver;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.newdice.strategy.PickLimit;
import dev.dice.ai.strategy.RulesCheck;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.newdice.Round;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Advice for A New Dice Game: one round looked through, onto solved or
 * estimated chances.
 */
public final class NewDiceAdvisor implements Advisor<NewDiceState, Pick> {
    /** Picks closer than this are equally good. */
    private static final double TOLERANCE = 1e-11;

    /**
     * A short list steps down by a share of the range of chances, and by no
     * less than shows in a percentage.
     */
    private static final int LISTED_STEPS = 8;
    private static final double LEAST_LISTED_STEP = 0.002;

    private final NewDiceRules rules;
    private final PickOdds odds;

    /** By the two scores: the outlook after their round. */
    private final BiFunction<Integer, Integer, RoundStakes.Outlook> outlooks;
    private final boolean exact;

    /** Takes the solved chances, or null to estimate them. */
    public NewDiceAdvisor(NewDiceRules rules, PickOdds odds,
            double[][] solved) {
        this.rules = rules;
        this.odds = odds;
        exact = solved != null && PickOdds.isExact(rules);
        outlooks = solved == null
                ? new EstimatedOutlook(odds, rules.target())::after
                : (one, another) -> (starter, other) -> solved[starter][other];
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
                state.score(1 - state.starter()), rules.target(),
                outlooks.apply(state.score(0), state.score(1)));
    }

    /** The starter's chance once both picks are made. */
    private static double beforeRolls(RoundStakes stakes, WorthOdds worths) {
        return worths.expect(first -> afterFirstRoll(stakes, worths, first));
    }

    private static double afterFirstRoll(RoundStakes stakes, WorthOdds worths,
            int first) {
        return worths.expect(second -> stakes.after(first - second));
    }

    /** The mover's chance from any legal pick. */
    private IntToDoubleFunction picks(NewDiceState state) {
        RoundStakes stakes = stakes(state);
        double[] gains = stakes.gains(odds.margins());
        double tied = stakes.after(0) - RoundStakes.EVEN;
        ToDoubleFunction<MarginOdds> starter = margins -> clamp(
                RoundStakes.EVEN + margins.weigh(gains) + margins.tie() * tied);
        if (!state.picksDice()) {
            return sides -> 1
                    - starter.applyAsDouble(odds.of(state.diceToRoll(), sides));
        }
        return dice -> {
            double worst = 1;
            for (int i = 0; i < odds.sides().size(); i++) {
                worst = Math.min(worst, starter
                        .applyAsDouble(odds.of(dice, odds.sides().rung(i))));
            }
            return worst;
        };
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
        Ladder ladder = state.picksDice() ? odds.dice() : odds.sides();
        double[] chances = IntStream.range(0, ladder.size()).map(ladder::rung)
                .mapToDouble(picks(state)).toArray();
        double best = Arrays.stream(chances).max().getAsDouble();
        int order = state.score(state.seat()) < state.score(1 - state.seat())
                ? -1 : 1;
        List<RatedMove<Pick>> ranked = IntStream.range(0, chances.length)
                .mapToObj(i -> new RatedMove<>(new Pick(ladder.rung(i)),
                        chances[i] >= best - TOLERANCE ? best : chances[i]))
                .sorted(Comparator
                        .comparingDouble(
                                (RatedMove<Pick> rated) -> -rated.winChance())
                        .thenComparingInt(
                                rated -> order * rated.move().number()))
                .collect(Collectors.toList());
        return List.copyOf(state.maxPick() <= PickLimit.MAX_EXACT ? ranked
                : shortList(ranked));
    }

    /**
     * Keeps the best pick, and each that is clearly worse than the last one
     * kept.
     */
    private static List<RatedMove<Pick>>
            shortList(List<RatedMove<Pick>> ranked) {
        double step = Math.max(LEAST_LISTED_STEP,
                (ranked.get(0).winChance()
                        - ranked.get(ranked.size() - 1).winChance())
                        / LISTED_STEPS);
        List<RatedMove<Pick>> kept = new ArrayList<>();
        for (RatedMove<Pick> rated : ranked) {
            if (kept.isEmpty() || rated.winChance()
                    <= kept.get(kept.size() - 1).winChance() - step) {
                kept.add(rated);
            }
        }
        return kept;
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
