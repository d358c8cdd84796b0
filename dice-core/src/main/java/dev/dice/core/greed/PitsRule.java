package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;

/** From some ranges of scores, a bank must clear the range. */
final class PitsRule implements HouseRule, HouseRule.LeastBank,
        HouseRule.Condition, HouseRule.PointsCanHurt {
    static final Setting<Pits> SETTING = TextSetting.<Pits>text("pits",
            "Ranges of scores that one bank must clear, such as 700-795, "
                    + "900-995",
            Pits::parse).worded(Topic.TURNS, "Pits")
            .helped("While your score is in a pit, you may bank only "
                    + "enough to get past its end");

    private final Pits pits;
    private final int step;

    /** The score that a bank may not pass. */
    private final int mostScore;

    PitsRule(Settings settings, int step) {
        pits = settings.get(SETTING);
        this.step = step;
        mostScore = settings.get(OvershootRule.SETTING) == Overshoot.BUST
                ? settings.get(GreedSettings.TARGET) : Integer.MAX_VALUE;
    }

    @Override
    public boolean isOn() {
        return !pits.equals(Pits.NONE);
    }

    @Override
    public String explain() {
        return "Pits: while your score is within " + pits
                + ", you may bank only a total that takes you past the end "
                + "of that range." + (pits.endAround(mostScore) < 0 ? ""
                        : " A pit that holds the target can never be left.");
    }

    @Override
    public void check(GreedRules rules) {
        if (pits.endAround(0) >= mostScore) {
            throw new SettingClash(SETTING, OvershootRule.SETTING,
                    "everyone would start in a pit that cannot be left "
                            + "without passing the target.");
        }
    }

    @Override
    public int leastBank(int least, int score, boolean opened) {
        int end = pits.endAround(score);
        return end < 0 ? least
                : Math.max(least, (end / step + 1) * step - score);
    }

    @Override
    public Refusal refuseTotal(int least, int total) {
        return Points.tooFew(SETTING, "Leaving the pit", least, total);
    }

    @Override
    public boolean morePointsCanHurt() {
        return true;
    }
}
