package dev.dice.core.greed;

import dev.dice.core.Refusal;
import java.util.ArrayList;
import java.util.List;

/**
 * The house rules that are on, sorted by what they affect, so that a step of
 * the game asks only those that have a say in it.
 */
final class RulesInForce {
    private final List<HouseRule> all = new ArrayList<>();
    private final LegalKeeps keeps;
    private final HouseRule.BankLimit[] bankLimits;
    private final HouseRule.LeastBank[] leastBanks;
    private final HouseRule.BustCost[] bustCosts;
    // Each of these is null unless some rule is one.
    private final HouseRule.TurnMemory memory;
    private final HouseRule.Ceiling ceiling;
    private final HouseRule.TakeoverOffer takeover;
    private final HouseRule.GameEnd end;

    RulesInForce(HouseRule[] rules) {
        LegalKeeps legal = LegalKeeps.ANY_THAT_SCORE;
        List<HouseRule.BankLimit> banks = new ArrayList<>();
        List<HouseRule.LeastBank> leasts = new ArrayList<>();
        List<HouseRule.BustCost> costs = new ArrayList<>();
        HouseRule.TurnMemory remembers = null;
        HouseRule.Ceiling caps = null;
        HouseRule.TakeoverOffer offers = null;
        HouseRule.GameEnd ends = null;
        for (HouseRule rule : rules) {
            if (!rule.isOn()) {
                continue;
            }
            all.add(rule);
            if (rule instanceof HouseRule.KeepLimit limit) {
                legal = legal.limitedBy(limit);
            }
            if (rule instanceof HouseRule.BankLimit limit) {
                banks.add(limit);
            }
            if (rule instanceof HouseRule.LeastBank least) {
                leasts.add(least);
            }
            if (rule instanceof HouseRule.BustCost cost) {
                costs.add(cost);
            }
            remembers =
                    rule instanceof HouseRule.TurnMemory one ? one : remembers;
            caps = rule instanceof HouseRule.Ceiling one ? one : caps;
            offers = rule instanceof HouseRule.TakeoverOffer one ? one : offers;
            ends = rule instanceof HouseRule.GameEnd one ? one : ends;
        }
        keeps = legal;
        bankLimits = toArray(banks, new HouseRule.BankLimit[banks.size()]);
        leastBanks = toArray(leasts, new HouseRule.LeastBank[leasts.size()]);
        bustCosts = toArray(costs, new HouseRule.BustCost[costs.size()]);
        memory = remembers;
        ceiling = caps;
        takeover = offers;
        end = ends;
    }

    /** Arrays, as every move runs through them and a list is slower. */
    private static <T> T[] toArray(List<T> items, T[] array) {
        for (int i = 0; i < array.length; i++) {
            array[i] = items.get(i);
        }
        return array;
    }

    List<HouseRule> all() {
        return all;
    }

    void check(GreedRules rules) {
        for (HouseRule rule : all) {
            if (rule instanceof HouseRule.Condition condition) {
                condition.check(rules);
            }
        }
    }

    boolean morePointsCanHurt() {
        for (HouseRule rule : all) {
            if (rule instanceof HouseRule.PointsCanHurt risky
                    && risky.morePointsCanHurt()) {
                return true;
            }
        }
        return false;
    }

    LegalKeeps keeps() {
        return keeps;
    }

    /** Null if a turn remembers nothing. */
    HouseRule.TurnMemory memory() {
        return memory;
    }

    /** Returns the rule that bars banking a keep, or null. */
    HouseRule.BankLimit barToBank(Turn turn, Keep keep) {
        for (HouseRule.BankLimit limit : bankLimits) {
            if (!limit.allowsBank(turn, keep)) {
                return limit;
            }
        }
        return null;
    }

    int leastBank(int score, boolean opened) {
        int least = 0;
        for (HouseRule.LeastBank rule : leastBanks) {
            least = rule.leastBank(least, score, opened);
        }
        return least;
    }

    /**
     * Refuses too small a total in the words of the last rule to set the
     * least.
     */
    Refusal refuseTotal(int score, boolean opened, int total) {
        HouseRule.LeastBank decisive = null;
        int least = 0;
        for (HouseRule.LeastBank rule : leastBanks) {
            int before = least;
            least = rule.leastBank(before, score, opened);
            if (least != before || least == rule.leastBank(0, score, opened)) {
                decisive = rule;
            }
        }
        return decisive.refuseTotal(least, total);
    }

    int mostTotal(int score) {
        return ceiling == null ? Turn.MAX_POINTS : ceiling.mostTotal(score);
    }

    /** Refuses a total above {@link #mostTotal}. */
    Refusal refuseExcess(int score, int total) {
        return ceiling == null ? new Refusal.NoSuchTotal(total, 1)
                : ceiling.refuseExcess(mostTotal(score), total);
    }

    boolean countsBusts() {
        return bustCosts.length > 0;
    }

    int afterThirdBust(int score) {
        int left = score;
        for (HouseRule.BustCost cost : bustCosts) {
            left = cost.afterThirdBust(left);
        }
        return left;
    }

    boolean offersTakeovers() {
        return takeover != null;
    }

    boolean isOffered(Standings afterBank) {
        return takeover != null && !afterBank.isOver()
                && takeover.isOffered(afterBank);
    }

    HouseRule.GameEnd end() {
        return end;
    }
}
