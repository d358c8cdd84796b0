package dev.dice.core.greed;

import dev.dice.core.Refusal;
import java.util.ArrayList;
import java.util.List;

/**
 * The keeps that score and pass some house rules. Each rule judges what the
 * rules before it have left. Immutable.
 */
final class LegalKeeps {
    static final LegalKeeps ANY_THAT_SCORE = new LegalKeeps(null, null);

    private final LegalKeeps earlier;
    private final HouseRule.KeepLimit limit;
    private final boolean byWorthAlone;

    private LegalKeeps(LegalKeeps earlier, HouseRule.KeepLimit limit) {
        this.earlier = earlier;
        this.limit = limit;
        byWorthAlone =
                limit instanceof HouseRule.LeastKeep && earlier.limit == null;
    }

    LegalKeeps limitedBy(HouseRule.KeepLimit next) {
        return new LegalKeeps(this, next);
    }

    /** Whether a roll has no legal keep unless its richest is one. */
    boolean goesByWorthAlone() {
        return byWorthAlone;
    }

    /** Judges a keep that is known to score, under a single limit. */
    boolean allowsScoring(Turn turn, Keep keep) {
        return limit.allowsKeep(turn, keep, earlier);
    }

    boolean allows(Turn turn, Keep keep) {
        return limit == null ? turn.worth(keep) > 0 : earlier.allows(turn, keep)
                && limit.allowsKeep(turn, keep, earlier);
    }

    /** Returns the first rule's reason against a keep that scores, or null. */
    Refusal refusal(Turn turn, Keep keep) {
        if (allows(turn, keep)) {
            return null;
        }
        return earlier.allows(turn, keep)
                ? limit.refuseKeep(turn, keep, earlier)
                : earlier.refusal(turn, keep);
    }

    List<Keep> list(Turn turn) {
        int candidates = turn.mayScore();
        List<Keep> keeps = new ArrayList<>();
        for (int bits = Keep.nextSubset(0, candidates); bits != 0;
                bits = Keep.nextSubset(bits, candidates)) {
            if (allows(turn, Keep.ofBits(bits))) {
                keeps.add(Keep.ofBits(bits));
            }
        }
        return keeps;
    }

    /**
     * Returns the keep worth most, or an empty one. Of equals it takes hot
     * dice, then the fewest dice.
     */
    Keep best(Turn turn, boolean toBank) {
        return best(turn, turn.mayScore(), toBank);
    }

    /** Does the same among the dice at some positions. */
    Keep best(Turn turn, int candidates, boolean toBank) {
        int packed = turn.roll().packed();
        Keep best = Keep.ofBits(0);
        int most = 0;
        for (int bits = Keep.nextSubset(0, candidates); bits != 0;
                bits = Keep.nextSubset(bits, candidates)) {
            Keep keep = Keep.ofBits(bits);
            int worth = turn.worth(keep);
            if ((worth > most || (worth == most
                    && (turn.isHotDice(keep) || DiceSets.of(packed, bits)
                            < DiceSets.of(packed, best.bits()))))
                    && allows(turn, keep)
                    && (!toBank || turn.isBankable(keep))) {
                best = keep;
                most = worth;
            }
        }
        return best;
    }
}
