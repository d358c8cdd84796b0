package dev.dice.ai.greed.solution;

import dev.dice.ai.greed.model.TurnModel;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;

/**
 * Numbers all that matters about one player of a two-player game between turns:
 * the score, whether they have opened, their busts in a row, and their place:
 * in the round, and at the table where the seats' dice differ. A solved table
 * has a row and a column for each number. Immutable.
 *
 * <p>
 * Only what the rules mind gets numbers of its own, so under the plainest rules
 * a player's number is just their score in units. Those of opened players
 * follow their scores, which makes the results of all banks lie side by side.
 */
public final class PlayerIndex {
    private static final int BUST_COUNTS = 3;

    /** Scores are exact down to this many penalties below 0. */
    private static final int EXACT_PENALTIES = 1;

    private final GreedRules rules;
    private final int target;
    private final int lowest;
    private final int exactFrom;
    private final int counts;
    private final boolean hasCeiling;

    /**
     * By standing: those who have opened from the lowest score up, and then
     * any who have not.
     */
    private final int[] scores;
    private final int[] leastBanks;

    /** Each 1 if it does not matter, and else 2. */
    private final int seats;
    private final int placesInRound;

    /** By place: whether reaching the target wins at once. */
    private final boolean[] winsAtTarget;

    /**
     * Takes how many penalties further the scores go, below those that must be
     * exact. Still lower ones count as the lowest.
     */
    public PlayerIndex(GreedRules rules, int margin) {
        this.rules = rules;
        int step = rules.pointStep();
        target = TurnModel.units(rules, rules.target());
        int penalty = -rules.afterThirdBust(0) / step;
        exactFrom = -penalty * EXACT_PENALTIES;
        lowest = exactFrom - penalty * margin;
        hasCeiling = rules.mostTotal(0) <= rules.target();
        counts = rules.countsBusts() ? BUST_COUNTS : 1;
        // Without a cost for busts, just those on 0 have not opened.
        boolean apart = rules.countsBusts()
                && rules.leastBank(false) > rules.leastBank(true);
        scores = new int[target - lowest + (!apart ? 0
                : penalty == 0 ? 1 : EXACT_PENALTIES + margin + 1)];
        leastBanks = new int[scores.length];
        for (int i = 0; i < scores.length; i++) {
            boolean opened = i < target - lowest;
            scores[i] =
                    opened ? lowest + i : -penalty * (i - (target - lowest));
            leastBanks[i] =
                    TurnModel.units(rules, rules.leastBank(scores[i] * step,
                            opened && (apart || scores[i] > 0)));
        }
        seats = rules.loadout(0).equals(rules.loadout(1)) ? 1 : 2;
        placesInRound = rules.roundOrderMatters() ? 2 : 1;
        winsAtTarget = new boolean[seats * placesInRound];
        for (int place = 0; place < winsAtTarget.length; place++) {
            winsAtTarget[place] =
                    rules.positionInRound(1, place % placesInRound, 0, 0)
                    .afterBank(target * step, 1).phase() == Phase.OVER;
        }
    }

    /** Returns how many numbers there are. */
    public int size() {
        return places() * counts * scores.length;
    }

    /**
     * Returns 1, 2 or 4. The first place plays against the last, and the second
     * against the one before that.
     */
    public int places() {
        return winsAtTarget.length;
    }

    /** Returns 2 if the seats' dice differ, and else 1. */
    public int seats() {
        return seats;
    }

    /** Returns the seat whose dice a player has. */
    public int seat(int player) {
        return place(player) / placesInRound;
    }

    /** Returns 3 if busts are counted, and else 1. */
    public int bustCounts() {
        return counts;
    }

    /** Returns how many pairs of a score and having opened there are. */
    public int standings() {
        return scores.length;
    }

    /** Returns the lowest score that has a number. */
    public int lowest() {
        return lowest;
    }

    /** Returns how many penalties below 0 that is. */
    public int penalties() {
        return exactFrom == 0 ? 0 : lowest / exactFrom * EXACT_PENALTIES;
    }

    /** Returns the target. */
    public int target() {
        return target;
    }

    /**
     * Returns the number for a place, a count of busts and a
     * standing.
     */
    public int of(int place, int busts, int standing) {
        return (place * counts + busts) * scores.length + standing;
    }

    /** Returns the number of a seat that is short of the target. */
    int of(GreedState state, int seat) {
        return of(
                seat % seats * placesInRound
                        + state.placeInRound(seat) % placesInRound,
                state.busts(seat),
                standing(state.score(seat) / rules.pointStep(),
                        state.hasOpened(seat)));
    }

    private int standing(int score, boolean opened) {
        int rungs = target - lowest;
        if (opened || scores.length == rungs) {
            return Math.max(0, score - lowest);
        }
        int standing = rungs;
        while (standing + 1 < scores.length && scores[standing] > score) {
            standing++;
        }
        return standing;
    }

    /** Returns a player's score. */
    public int score(int player) {
        return scores[player % scores.length];
    }

    /** Returns a player's busts in a row. */
    public int busts(int player) {
        return player / scores.length % counts;
    }

    /** Returns the least that a player may bank. */
    public int leastBank(int player) {
        return leastBanks[player % scores.length];
    }

    /** Returns the most that a player's turn may come to. */
    public int mostTotal(int player) {
        return rules.mostTotal(score(player) * rules.pointStep())
                / rules.pointStep();
    }

    /** Tells whether any turn has such a limit. */
    public boolean hasCeiling() {
        return hasCeiling;
    }

    private int place(int player) {
        return player / (counts * scores.length);
    }

    /** Tells whether a player who reaches the target wins with no answer. */
    public boolean winsAtTarget(int player) {
        return winsAtTarget[place(player)];
    }

    /**
     * Returns a number to which a bank's total is added to give the player
     * after it.
     */
    int beforeBank(int player) {
        return of(place(player), 0, score(player) - lowest);
    }

    /** Returns a player's number as it would be had they opened. */
    public int opened(int player) {
        return player - player % scores.length + score(player) - lowest;
    }

    /**
     * Tells whether a player is so far above the lowest score that cutting off
     * there changes no chance.
     */
    public boolean isExact(int player) {
        return score(player) >= exactFrom;
    }

    /** Returns the player after a bust. */
    public int afterBust(int player) {
        if (counts == 1) {
            return player;
        } else if (busts(player) + 1 < counts) {
            return player + scores.length;
        }
        int step = rules.pointStep();
        return of(place(player), 0,
                standing(rules.afterThirdBust(score(player) * step) / step,
                        player % scores.length < target - lowest));
    }
}
