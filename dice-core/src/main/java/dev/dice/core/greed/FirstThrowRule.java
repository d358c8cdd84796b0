package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.settings.Topic;
import dev.dice.core.text.Text;
import java.util.List;

/** A turn's first keep must be worth so much. */
final class FirstThrowRule
        implements HouseRule, HouseRule.LeastKeep, HouseRule.Condition {
    static final Setting<Integer> SETTING = Points
            .setting("first-throw",
                    "Least worth of the keep from a turn's first roll")
            .worded(Topic.TURNS, "First roll")
            .helped("The least that a turn's first roll must score");

    private final int least;

    FirstThrowRule(Settings settings) {
        least = settings.get(SETTING);
    }

    @Override
    public boolean isOn() {
        return least > 0;
    }

    @Override
    public String explain() {
        return "The keep from a turn's first roll must be worth at least "
                + Text.number(least)
                + "; a first roll that cannot reach it is a bust.";
    }

    @Override
    public void check(GreedRules rules) {
        int richest = rules.scoring().richest();
        if (least > richest) {
            String gap = Text.number(least) + "; the richest is worth "
                    + Text.number(richest) + ".";
            throw new SettingClash("No roll can reach a first-throw of " + gap,
                    List.of(new Setting<?>[] {SETTING}),
                    "no roll can reach " + gap);
        }
    }

    @Override
    public boolean allowsKeep(Turn turn, Keep keep, LegalKeeps earlier) {
        return turn.points() > 0 || turn.worth(keep) >= least;
    }

    @Override
    public Refusal refuseKeep(Turn turn, Keep keep, LegalKeeps earlier) {
        return tooFew(least, turn.worth(keep));
    }

    static Refusal tooFew(int least, int worth) {
        return new Refusal.AgainstRule(SETTING, least, worth,
                "The first keep of a turn must be worth " + Text.number(least)
                        + ", not " + Text.number(worth) + ".");
    }
}
