package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import dev.dice.core.text.Text;
import java.util.List;

/** The target must be hit exactly. */
final class OvershootRule
        implements HouseRule, HouseRule.Ceiling, HouseRule.KeepLimit,
        HouseRule.LeastBank, HouseRule.Condition, HouseRule.PointsCanHurt {
    static final Setting<Overshoot> SETTING = TextSetting
            .choice("overshoot", "Going past the target: allow or bust",
                    List.of(Overshoot.values()))
            .worded(Topic.GAME, "Going past the target", "Allowed",
                    "A bust: hit it exactly")
            .helped("Whether the target must be hit exactly");

    private final boolean on;
    private final int target;

    OvershootRule(Settings settings) {
        on = settings.get(SETTING) == Overshoot.BUST;
        target = settings.get(GreedSettings.TARGET);
    }

    @Override
    public boolean isOn() {
        return on;
    }

    @Override
    public String explain() {
        return "You must hit " + Text.number(target)
                + " exactly. A keep that would take you past it is not "
                + "allowed, and a roll with no other keep is a "
                + "bust. An exact hit is never too small to bank.";
    }

    @Override
    public void check(GreedRules rules) {
        if (rules.firstThrow() > 0) {
            throw new SettingClash(SETTING, FirstThrowRule.SETTING,
                    "near the target, every first roll would be a bust.");
        } else if (rules.rounds() > 0) {
            throw new SettingClash(SETTING, RoundsRule.SETTING,
                    "a game of rounds has no target to hit.");
        } else if (rules.ending() != Ending.IMMEDIATE) {
            throw new SettingClash(SETTING, EndingRule.SETTING,
                    "nobody could beat an exact hit, so the ending must be "
                            + "immediate.");
        } else if (target % rules.pointStep() != 0) {
            throw new SettingClash(SETTING, GreedSettings.TARGET,
                    "scores are multiples of " + Text.number(rules.pointStep())
                            + ", so nobody could hit " + Text.number(target)
                            + ".");
        }
    }

    @Override
    public int mostTotal(int score) {
        return target - score;
    }

    @Override
    public boolean allowsKeep(Turn turn, Keep keep, LegalKeeps earlier) {
        return turn.pointsWith(keep) <= turn.ceiling();
    }

    @Override
    public Refusal refuseKeep(Turn turn, Keep keep, LegalKeeps earlier) {
        return refuseExcess(turn.ceiling(), turn.pointsWith(keep));
    }

    @Override
    public Refusal refuseExcess(int most, int total) {
        return new Refusal.AgainstRule(SETTING, most, total,
                "That would pass " + Text.number(target) + " by "
                        + Text.number(total - most)
                        + "; it must be hit exactly.");
    }

    @Override
    public int leastBank(int least, int score, boolean opened) {
        return Math.min(least, mostTotal(score));
    }

    @Override
    public Refusal refuseTotal(int least, int total) {
        return Points.tooFew(SETTING, "An exact hit", least, total);
    }

    @Override
    public boolean morePointsCanHurt() {
        return true;
    }
}
