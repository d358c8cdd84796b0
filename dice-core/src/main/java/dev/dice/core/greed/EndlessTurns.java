package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Refuses rules under which a turn need never bust, and so could go on for
 * ever, or can end in nothing else.
 */
final class EndlessTurns {
    private static final int MAX_NAMED = 8;

    /**
     * By hand: the answer to this search's question; null until it is known.
     */
    private final Boolean[] known = new Boolean[Turn.HANDS];

    /** The rule that last barred a bank. */
    private HouseRule.BankLimit bar;

    private EndlessTurns() {
    }

    static void check(GreedRules rules) {
        List<Setting<PatternWorth>> patterns =
                GreedSettings.patterns(rules.settings());
        List<Loadout> checked = new ArrayList<>();
        for (int seat = 0; seat <= LoadoutRule.SEATS; seat++) {
            Loadout dice = rules.loadout(seat);
            // With fair dice and no patterns, 1 2 2 3 3 4 always leaves a risk.
            if (!checked.contains(dice)
                    && !(patterns.isEmpty() && dice.isFair())) {
                checked.add(dice);
                check(rules, seat, patterns);
            }
        }
    }

    private static void check(GreedRules rules, int seat,
            List<Setting<PatternWorth>> patterns) {
        List<Setting<?>> keys = new ArrayList<>();
        Turn start = rules.laterTurn(seat, rules.dice());
        EndlessTurns banks = new EndlessTurns();
        String reason;
        if (!banks.mayScore(start)) {
            reason = banks.bar == null ? "no roll could ever score."
                    : "no keep could ever be banked.";
            if (banks.bar != null) {
                keys.add(((Refusal.AgainstRule) banks.bar.refuseBank()).rule());
            }
        } else if (new EndlessTurns().isSafe(start)) {
            if (rules.settings().get(GreedSettings.NOTHING) > 0) {
                keys.add(GreedSettings.NOTHING);
            }
            reason = rules.scoring().winningRolls().isEmpty()
                    ? "a player could always get to hot dice without the "
                            + "risk of a bust, so a turn would never end."
                    : "a player could always get to hot dice or a winning "
                            + "roll without the risk of a bust.";
        } else {
            return;
        }
        if (start.isLoaded()) {
            keys.add(LoadoutRule.deciding(rules.settings(), seat));
        }
        keys.addAll(patterns);
        throw new SettingClash("With " + named(keys, rules) + ", " + reason,
                keys, reason);
    }

    /** Tells whether a turn can come to a bank or to a winning roll. */
    private boolean mayScore(Turn turn) {
        if (known[turn.hand()] != null) {
            return false;
        }
        known[turn.hand()] = Boolean.FALSE;
        PossibleRolls rolls = PossibleRolls.of(turn);
        for (int i = 0; i < rolls.size(); i++) {
            Turn rolled = turn.after(rolls.dice(i));
            if (turn.rules().scoring().wins(rolled.roll())) {
                return true;
            }
            for (Keep keep : rolled.legalKeeps()) {
                bar = turn.rules().inForce().barToBank(rolled, keep);
                if (bar == null || mayScore(rolled.after(keep))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String named(List<Setting<?>> keys, GreedRules rules) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < Math.min(MAX_NAMED, keys.size()); i++) {
            names.add(keys.get(i) + " = " + rules.settings().get(keys.get(i)));
        }
        return Text.join(" and ", names)
                + (keys.size() > MAX_NAMED ? " and more" : "");
    }

    private boolean isSafe(Turn turn) {
        if (known[turn.hand()] == null) {
            boolean always = true;
            PossibleRolls rolls = PossibleRolls.of(turn);
            for (int i = 0; always && i < rolls.size(); i++) {
                always = hasSafeKeep(turn.after(rolls.dice(i)));
            }
            known[turn.hand()] = always ? Boolean.TRUE : Boolean.FALSE;
        }
        return known[turn.hand()].booleanValue();
    }

    private boolean hasSafeKeep(Turn rolled) {
        for (Keep keep : rolled.legalKeeps()) {
            if (rolled.isHotDice(keep) || isSafe(rolled.after(keep))) {
                return true;
            }
        }
        return rolled.rules().scoring().wins(rolled.roll());
    }
}
