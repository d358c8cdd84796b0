package dev.dice.core.greed;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.Topic;
import dev.dice.core.text.Text;

/** A third bust in a row costs points. */
final class BustPenaltyRule implements HouseRule, HouseRule.BustCost {
    static final Setting<Integer> SETTING = Points
            .setting("bust-penalty", "Points lost on a third bust in a row")
            .worded(Topic.TURNS, "Three busts");

    private final int penalty;
    private final boolean hasFloor;

    BustPenaltyRule(Settings settings) {
        penalty = settings.get(SETTING);
        hasFloor = settings.get(FloorRule.SETTING) == Toggle.ON;
    }

    @Override
    public boolean isOn() {
        return penalty > 0;
    }

    @Override
    public String explain() {
        return "A third bust in a row costs " + Text.number(penalty) + " points"
                + (hasFloor ? "" : ", even below zero")
                + ". Banking or paying restarts the count.";
    }

    @Override
    public int afterThirdBust(int score) {
        return score - penalty;
    }
}
