package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.Topic;
import dev.dice.core.text.Text;

/** Every bank must be so large. */
final class MinimumBankRule implements HouseRule, HouseRule.LeastBank {
    static final Setting<Integer> SETTING =
            Points.setting("minimum-bank", "Least that anyone may bank")
                    .worded(Topic.TURNS, "Smallest bank")
                    .helped("The least that any bank may be");

    private final int minimum;

    MinimumBankRule(Settings settings) {
        minimum = settings.get(SETTING);
    }

    @Override
    public boolean isOn() {
        return minimum > 0;
    }

    @Override
    public String explain() {
        return "Every bank must be at least " + Text.number(minimum)
                + ", a winning one too.";
    }

    @Override
    public int leastBank(int least, int score, boolean opened) {
        return Math.max(least, minimum);
    }

    @Override
    public Refusal refuseTotal(int least, int total) {
        return Points.tooFew(SETTING, "A bank", least, total);
    }
}
