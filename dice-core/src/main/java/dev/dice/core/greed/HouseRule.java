package dev.dice.core.greed;

import dev.dice.core.Fact;
import dev.dice.core.Refusal;

/**
 * One house rule: its setting, its effect, its refusal and its sentence of
 * help, in one class. It takes effect through whichever of the interfaces below
 * it implements, and {@link GreedSettings#houseRules} lists it.
 */
interface HouseRule {
    /** Whether the settings turn it on. If not, nothing else is asked. */
    boolean isOn();

    /** Tells a player what it does, with its numbers. */
    String explain();

    /** A rule that does not fit every table. */
    interface Condition {
        /** Throws an IllegalArgumentException that names the keys at odds. */
        void check(GreedRules rules);
    }

    /** A rule by which dice kept earlier change what a keep is worth. */
    interface TurnMemory {
        /** Returns a keep's worth in a turn that remembers some dice. */
        int worth(Turn turn, Keep keep, int usual);

        /** Returns the {@link DiceSets set} to remember, short of hot dice. */
        int groupAfter(Turn turn, Keep keep);
    }

    /** A rule that bars keeps. A roll with none left is a bust. */
    interface KeepLimit {
        /** Judges a keep that the earlier limits allow. */
        boolean allowsKeep(Turn turn, Keep keep, LegalKeeps earlier);

        Refusal refuseKeep(Turn turn, Keep keep, LegalKeeps earlier);
    }

    /** A limit that bars a keep only for being worth too little. */
    interface LeastKeep extends KeepLimit {
    }

    /** A rule that bars banking some keeps, whatever the turn's total. */
    interface BankLimit {
        boolean allowsBank(Turn turn, Keep keep);

        Refusal refuseBank();
    }

    /** A rule that moves the least total that may be banked. */
    interface LeastBank {
        /** Takes the least that the earlier rules ask for. */
        int leastBank(int least, int score, boolean opened);

        Refusal refuseTotal(int least, int total);
    }

    /** A rule that caps a turn's total. */
    interface Ceiling {
        int mostTotal(int score);

        Refusal refuseExcess(int most, int total);
    }

    /** A rule that says what a third bust in a row does to a score. */
    interface BustCost {
        /** Takes the score as the earlier rules have left it. */
        int afterThirdBust(int score);
    }

    /** A rule by which a banked turn is offered to the next player. */
    interface TakeoverOffer {
        boolean isOffered(Standings afterBank);
    }

    /** The rule that ends the game. Exactly one is on. */
    interface GameEnd {
        /**
         * Returns who has won as a turn is about to start, or
         * {@link Standings#NOBODY}.
         */
        int winner(Standings standings);

        boolean isLastTurn(Standings standings);

        /** Whether a seat can be at the target while the game goes on. */
        boolean mayHaveTarget(Standings standings, int seat);

        /** Whether it matters who plays first in a round. */
        boolean roundOrderMatters();

        /** Returns what the table should hear of a turn's end, or null. */
        Fact news(Standings before, Standings after);
    }

    /**
     * A rule under which more points can be worse than fewer, so that solvers
     * must weigh every keep.
     */
    interface PointsCanHurt {
        boolean morePointsCanHurt();
    }
}
