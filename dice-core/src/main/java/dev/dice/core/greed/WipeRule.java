package dev.dice.core.greed;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.settings.Topic;

/** A third bust in a row costs the whole score. */
final class WipeRule
        implements HouseRule, HouseRule.BustCost, HouseRule.Condition {
    static final Setting<Toggle> SETTING =
            Toggle.setting("wipe", "A third bust in a row sets the score to 0")
                    .worded(Topic.TURNS, "Three busts lose all");

    private final boolean on;

    WipeRule(Settings settings) {
        on = settings.get(SETTING) == Toggle.ON;
    }

    @Override
    public boolean isOn() {
        return on;
    }

    @Override
    public String explain() {
        return "A third bust in a row sets your score to 0. That, or "
                + "banking, restarts the count.";
    }

    @Override
    public void check(GreedRules rules) {
        if (rules.bustPenalty() > 0) {
            throw new SettingClash(SETTING, BustPenaltyRule.SETTING,
                    "each says what a third bust costs.");
        }
    }

    @Override
    public int afterThirdBust(int score) {
        return 0;
    }
}
