package dev.dice.core.greed;

import dev.dice.core.Setting;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Refuses rules under which a turn could go on for ever, since some way of
 * playing gets to hot dice without the risk of a bust.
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
        if (patterns.isEmpty()
                || !new EndlessTurns().isSafe(rules.laterTurn(rules.dice()))) {
            return;
        }
        List<Setting<?>> keys = new ArrayList<>();
        if (rules.settings().get(GreedSettings.NOTHING) > 0) {
            keys.add(GreedSettings.NOTHING);
        }
        for (Setting<?> pattern : patterns) {
            keys.add(pattern);
        }
        String reason = "a player could always get to hot dice without the "
                + "risk of a bust, so a turn would never end.";
        throw new SettingClash("With " + named(keys, rules) + ", " + reason,
                keys, reason);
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
