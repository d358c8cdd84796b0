package dev.dice.ai.greed.estimate;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.WinChances;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Grades an advisor against the truth, in points of winning chance. */
public final class Grades {
    private static final int PERCENT = 100;

    /** Half of the drawn scores are this near the target. */
    private static final int NEAR_END = 1500;

    /** A drawn turn has up to this much at stake. */
    private static final int RICH_TURN = 2000;

    /** Knows the true chances. */
    public interface Truth {
        /** Returns them by seat, when a roll is due or the game is over. */
        double[] chances(GreedState state);
    }

    /** The largest of some errors, and where it arose. */
    public static final class Worst {
        private double points;
        private String where = "";

        private void note(double error, Supplier<String> place) {
            if (PERCENT * Math.abs(error) > points || Double.isNaN(error)) {
                points = PERCENT * Math.abs(error);
                where = place.get();
            }
        }

        /** Returns its size. */
        public double points() {
            return points;
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.2f at %s", points, where);
        }
    }

    private final Advisor<GreedState, GreedMove> advisor;
    private final Truth truth;
    private final Chance chance = new SplitMix64(1);
    private final Worst move = new Worst();
    private final Worst shown = new Worst();
    private final Worst disagreement = new Worst();
    private double lost;
    private int seatsPlayed;

    /** Starts with nothing graded. */
    public Grades(Advisor<GreedState, GreedMove> advisor, Truth truth) {
        this.advisor = advisor;
        this.truth = truth;
    }

    /** Returns the truth that an exact advisor knows. */
    public static Truth truthOf(Advisor<GreedState, GreedMove> exact) {
        return state -> WinChances.of(exact, state).stream()
                .mapToDouble(Double::doubleValue).toArray();
    }

    /** Grades whole games with the advisor in every seat. */
    public Grades play(int players, int games) {
        for (int game = 0; game < games; game++) {
            GreedState state = ((GreedRules) advisor.rules()).start(players);
            while (state.phase() != Phase.OVER) {
                state = step(state, true);
            }
            seatsPlayed += players;
        }
        return this;
    }

    /**
     * Grades turns from drawn positions of two players, most with someone near
     * the end.
     */
    public Grades seek(int turns) {
        GreedRules rules = (GreedRules) advisor.rules();
        return seek(turns, () -> rules
                .positionInRound(1,
                        rules.roundOrderMatters() ? chance.below(2) : 0,
                        score(rules), score(rules))
                .withBusts(busts(rules), busts(rules)));
    }

    /** Grades turns from some of these positions. */
    public Grades seek(int turns, List<GreedState> positions) {
        return seek(turns, () -> positions.get(chance.below(positions.size())));
    }

    private int busts(GreedRules rules) {
        return rules.countsBusts() ? chance.below(2 + 1) : 0;
    }

    private int score(GreedRules rules) {
        int range = chance.below(2) == 0 ? rules.target()
                : Math.min(NEAR_END, rules.target());
        return rules.target() - rules.pointStep()
                * (1 + chance.below(range / rules.pointStep()));
    }

    private Grades seek(int turns, Supplier<GreedState> positions) {
        for (int turn = 0; turn < turns; turn++) {
            GreedState state = positions.get();
            if (turn % 2 == 1) {
                state = withRichTurn(state);
            }
            do {
                state = step(state, false);
            } while (state.phase() != Phase.OVER && !state.isBetweenTurns());
        }
        return this;
    }

    private GreedState withRichTurn(GreedState state) {
        GreedRules rules = state.rules();
        int points = rules.pointStep() * (1 + chance.below(
                Math.min(RICH_TURN, state.mostTotal()) / rules.pointStep()));
        try {
            return state.withTurn(points, 1 + chance.below(rules.dice()));
        } catch (IllegalArgumentException noSuchTurn) {
            return state;
        }
    }

    private GreedState step(GreedState state, boolean inGame) {
        if (state.phase() == Phase.ROLL) {
            if (state.isBetweenTurns() || !inGame) {
                List<Double> chances = WinChances.of(advisor, state);
                double[] right = truth.chances(state);
                for (int seat = 0; seat < right.length; seat++) {
                    shown.note(chances.get(seat) - right[seat],
                            () -> state.positionText() + ": " + chances
                                    + " for " + Arrays.toString(right));
                }
            }
            return state
                    .roll(Dice.roll(state.diceToRoll(), state.die(), chance));
        }
        List<RatedMove<GreedMove>> ranked = advisor.rank(state);
        double[] right = ranked.stream().mapToDouble(
                rated -> truth.chances(state.play(rated.move()))[state.seat()])
                .toArray();
        for (int i = 0; i < right.length; i++) {
            RatedMove<GreedMove> rated = ranked.get(i);
            shown.note(rated.winChance() - right[i],
                    () -> describe(state, rated));
        }
        RatedMove<GreedMove> advised = ranked.get(0);
        double loss = Arrays.stream(right).max().orElseThrow() - right[0];
        move.note(loss, () -> describe(state, advised));
        lost += inGame ? loss : 0;
        GreedState next = state.play(advised.move());
        if (advised.move().banks()) {
            disagreement.note(
                    advised.winChance()
                            - WinChances.of(advisor, next).get(state.seat()),
                    () -> describe(state, advised));
        }
        return next;
    }

    private static String describe(GreedState state,
            RatedMove<GreedMove> rated) {
        return state.positionText() + ": " + state.notation(rated.move()) + ", "
                + rated.winChance();
    }

    /** Returns what one player's moves lose in an average game. */
    public double lossPerGame() {
        return PERCENT * lost / seatsPlayed;
    }

    /** Returns the most that an advised move lost. */
    public Worst worstMove() {
        return move;
    }

    /** Returns the most that a chance was off, of any seat or any move. */
    public Worst worstChance() {
        return shown;
    }

    /**
     * Returns the most that an advised bank's chance differed from the one
     * shown after it.
     */
    public Worst worstDisagreement() {
        return disagreement;
    }
}
