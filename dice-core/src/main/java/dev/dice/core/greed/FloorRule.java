package dev.dice.core.greed;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.Topic;

/** A penalty stops at 0. */
final class FloorRule implements HouseRule, HouseRule.BustCost {
    static final Setting<Toggle> SETTING = Toggle
            .setting("floor", "A penalty never takes a score below 0")
            .worded(Topic.TURNS, "Never below 0")
            .idle(settings -> settings.get(BustPenaltyRule.SETTING) > 0 ? ""
                    : "Plays no part without a penalty for three busts");

    private final boolean on;

    FloorRule(Settings settings) {
        on = settings.get(SETTING) == Toggle.ON
                && settings.get(BustPenaltyRule.SETTING) > 0;
    }

    @Override
    public boolean isOn() {
        return on;
    }

    @Override
    public String explain() {
        return "A penalty stops at 0.";
    }

    @Override
    public int afterThirdBust(int score) {
        return Math.max(0, score);
    }
}
