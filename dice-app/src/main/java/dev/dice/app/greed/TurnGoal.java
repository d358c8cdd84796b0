package dev.dice.app.greed;

import dev.dice.core.Phase;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Overshoot;
import dev.dice.core.text.Text;

/** What the house rules and the scores ask of the current turn, in words. */
public final class TurnGoal {

    /** An exact finish is counted down from so few points. */
    private static final int NEAR_EXACT = 1000;

    private static final int BUSTS_BEFORE_COST = 2;

    private TurnGoal() {
    }

    /** Returns what a player at the table must mind; mostly nothing. */
    public static String of(GreedState state) {
        if (state.phase() == Phase.OVER) {
            return "";
        }
        String group = state.turn().group().size() == 0 ? ""
                : " More " + state.turn().group().face(0) + "s add to "
                        + state.turn().group() + ".";
        return (lastTurn(state) + exactHit(state) + pit(state) + group
                + busts(state)).trim();
    }

    /**
     * Returns the least total that may be banked, unless {@link #of} names a
     * higher one. A table has no need of it, as it judges each keep.
     */
    public static String leastBank(GreedState state) {
        GreedRules rules = state.rules();
        int least = rules.leastBank(state.hasOpened(state.seat()));
        if (least == 0 || least != state.leastBank() || state.isFinalRound()) {
            return "";
        }
        return least > rules.leastBank(true)
                ? "Needs " + Text.number(least) + " to open."
                : "Banks from " + Text.number(least) + ".";
    }

    private static String lastTurn(GreedState state) {
        if (!state.isFinalRound()) {
            return "";
        }
        int best = state.bestOpponentScore();
        int lead = state.score(state.seat()) - best;
        return lead > 0 ? "Last turn: " + Text.number(lead) + " ahead."
                : "Last turn: beat " + Text.number(best) + ", with a turn of "
                        + Text.number(Math.max(state.leastBank(),
                                state.rules().pointStep() - lead))
                        + " or more.";
    }

    private static boolean mustHitExactly(GreedState state) {
        return state.rules().settings().get(GreedSettings.OVERSHOOT)
                == Overshoot.BUST;
    }

    private static String exactHit(GreedState state) {
        return mustHitExactly(state) ? " To win: exactly "
                + Text.number(state.mostTotal()) + "." : "";
    }

    /** -1 outside the pits. */
    private static int pitEnd(GreedState state, int score) {
        return state.rules().settings().get(GreedSettings.PITS)
                .endAround(score);
    }

    private static String pit(GreedState state) {
        int end = pitEnd(state, state.score(state.seat()));
        if (end >= 0 && state.leastBank() > state.mostTotal()) {
            return " In a pit that holds the target: no bank is allowed.";
        }
        return end < 0 ? "" : " In a pit up to " + Text.number(end) + ": bank "
                + Text.number(state.leastBank()) + " or more.";
    }

    private static String busts(GreedState state) {
        int score = state.score(state.seat());
        int busts = state.busts(state.seat());
        int cost = busts == 0 ? 0 : score - state.rules().afterThirdBust(score);
        return cost <= 0 ? ""
                : (busts == BUSTS_BEFORE_COST
                        ? " Two busts in a row: a third costs "
                        : " One bust: three in a row cost ") + Text.number(cost)
                        + ".";
    }

    /**
     * Tells whether a keep makes the very total that wins, and may be
     * banked.
     */
    static boolean hitsExactly(GreedState state, Keep keep) {
        return mustHitExactly(state) && state.mayBank(keep)
                && state.turn().pointsWith(keep) == state.mostTotal();
    }

    /**
     * Says where a legal keep leaves the player, if a rule makes that matter;
     * otherwise returns an empty text.
     */
    static String afterKeep(GreedState state, Keep keep) {
        int total = state.turn().pointsWith(keep);
        int left = state.mostTotal() - total;
        int end = pitEnd(state, state.score(state.seat()) + total);
        if (hitsExactly(state, keep)) {
            return "An exact hit: bank it to win.";
        } else if (end >= 0 && state.mayBank(keep)
                && state.play(keep.andBank()).phase() != Phase.OVER) {
            return "That bank lands in a pit up to " + Text.number(end) + ".";
        }
        return mustHitExactly(state) && left > 0 && left <= NEAR_EXACT
                ? "That leaves exactly " + Text.number(left) + " to go." : "";
    }

    /**
     * The score that a last turn must beat, even if those yet to play all
     * bust.
     */
    static int sureToStand(GreedState state) {
        int best = Integer.MIN_VALUE;
        for (int seat = 0; seat < state.players(); seat++) {
            boolean mayFall = state.rules().rounds() > 0
                    && state.busts(seat) == BUSTS_BEFORE_COST
                    && state.placeInRound(seat)
                            > state.placeInRound(state.seat());
            if (seat != state.seat() && !state.hasLeft(seat)) {
                best = Math.max(best, mayFall
                        ? state.rules().afterThirdBust(state.score(seat))
                        : state.score(seat));
            }
        }
        return best;
    }
}
