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

    /** By hand: whether it is safe; null until that is known. */
    private final Boolean[] safe = new Boolean[Turn.HANDS];

    private EndlessTurns() {
    }

    static void check(GreedRules rules) {
        // Without patterns, a roll such as 1 2 2 3 3 4 always leaves a risk.
        List<Setting<PatternWorth>> patterns =
                GreedSettings.patterns(rules.settings());
        if (patterns.isEmpty()) {
            return;
        }
        List<Setting<?>> keys = new ArrayList<>();
        Setting<?> bar = barToEveryBank(rules);
        String reason = "no keep could ever be banked.";
        if (bar != null) {
            keys.add(bar);
        } else if (new EndlessTurns().isSafe(rules.laterTurn(rules.dice()))) {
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
        for (Setting<?> pattern : patterns) {
            keys.add(pattern);
        }
        throw new SettingClash("With " + named(keys, rules) + ", " + reason,
                keys, reason);
    }

    /**
     * Returns a rule that, with no roll that wins, leaves no way to end a
     * game; or null.
     */
    private static Setting<?> barToEveryBank(GreedRules rules) {
        if (!rules.scoring().winningRolls().isEmpty()
                || rules.inForce().memory() != null) {
            return null;
        }
        HouseRule.BankLimit bar = null;
        for (int dice = 1; dice <= rules.dice(); dice++) {
            for (DistinctRoll roll : DistinctRoll.all(dice)) {
                Turn rolled = rules.laterTurn(dice).after(roll.dice());
                for (Keep keep : rolled.legalKeeps()) {
                    bar = rules.inForce().barToBank(rolled, keep);
                    if (bar == null) {
                        return null;
                    }
                }
            }
        }
        return ((Refusal.AgainstRule) bar.refuseBank()).rule();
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
        if (safe[turn.hand()] == null) {
            boolean always = true;
            List<DistinctRoll> rolls = DistinctRoll.all(turn.dice());
            for (int i = 0; always && i < rolls.size(); i++) {
                always = hasSafeKeep(turn.after(rolls.get(i).dice()));
            }
            safe[turn.hand()] = always ? Boolean.TRUE : Boolean.FALSE;
        }
        return safe[turn.hand()].booleanValue();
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
