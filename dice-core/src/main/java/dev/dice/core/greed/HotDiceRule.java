package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import java.util.List;

/** Hot dice must be rolled and, if the rule is strict, taken. */
final class HotDiceRule
        implements HouseRule, HouseRule.KeepLimit, HouseRule.BankLimit {
    static final Setting<HotDice> SETTING = TextSetting.choice("hot-dice",
            "Rolling on after all dice are kept: optional, forced or strict",
            List.of(HotDice.values()))
            .worded(Topic.TURNS, "Hot dice", "Optional: bank or roll on",
                    "Forced: roll them all again",
                    "Strict: keep them all and roll")
            .helped("What you may do when every die has scored").widenedFrom(2);

    private final HotDice kind;

    HotDiceRule(Settings settings) {
        kind = settings.get(SETTING);
    }

    @Override
    public boolean isOn() {
        return kind != HotDice.OPTIONAL;
    }

    @Override
    public String explain() {
        return kind == HotDice.FORCED
                ? "Hot dice: once every die is kept, you must roll them all "
                        + "again, even if banking would win. A smaller keep "
                        + "may be banked."
                : "Hot dice: if every die of a roll can be kept, you must "
                        + "keep them all and roll them all again, even if "
                        + "banking would win.";
    }

    @Override
    public boolean allowsKeep(Turn turn, Keep keep, LegalKeeps earlier) {
        return kind == HotDice.FORCED || turn.isHotDice(keep)
                || !earlier.allows(turn, turn.everyDie());
    }

    @Override
    public Refusal refuseKeep(Turn turn, Keep keep, LegalKeeps earlier) {
        return new Refusal.AgainstRule(SETTING, 0, 0,
                "Every die scores, so keep them all and roll again.");
    }

    @Override
    public boolean allowsBank(Turn turn, Keep keep) {
        return !turn.isHotDice(keep);
    }

    @Override
    public Refusal refuseBank() {
        return new Refusal.AgainstRule(SETTING, 0, 0,
                "Hot dice must be rolled again.");
    }
}
