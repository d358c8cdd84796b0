package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.Topic;
import dev.dice.core.text.Text;

/** A player's first bank must be so large. */
final class OpeningRule implements HouseRule, HouseRule.LeastBank {
    static final Setting<Integer> SETTING = Points
            .setting("opening", "Least that a player may bank the first time")
            .worded(Topic.TURNS, "To get on the board")
            .helped("The least that your first bank may be").common();

    private final int opening;

    OpeningRule(Settings settings) {
        opening = settings.get(SETTING);
    }

    @Override
    public boolean isOn() {
        return opening > 0;
    }

    @Override
    public String explain() {
        return "Your first bank must be at least " + Text.number(opening) + ".";
    }

    @Override
    public int leastBank(int least, int score, boolean opened) {
        return opened ? least : Math.max(least, opening);
    }

    @Override
    public Refusal refuseTotal(int least, int total) {
        return Points.tooFew(SETTING, "A first bank", least, total);
    }
}
