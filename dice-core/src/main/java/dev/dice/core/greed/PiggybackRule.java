package dev.dice.core.greed;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.Topic;

/** The next player may take over a banked turn. */
final class PiggybackRule
        implements HouseRule, HouseRule.TakeoverOffer, HouseRule.PointsCanHurt {
    static final Setting<Toggle> SETTING = Toggle.setting("piggyback",
            "The next player may take over a banked turn's dice and total")
            .worded(Topic.TURNS, "Piggyback");

    private final boolean on;
    private final boolean mustHaveOpened;

    PiggybackRule(Settings settings) {
        on = settings.get(SETTING) == Toggle.ON;
        mustHaveOpened = settings.get(OpeningRule.SETTING) > 0;
    }

    @Override
    public boolean isOn() {
        return on;
    }

    @Override
    public String explain() {
        return "Piggyback: after a bank, the next player"
                + (mustHaveOpened ? ", if on the board," : "")
                + " may take over instead of starting afresh, and roll the "
                + "dice left with that turn's total at stake. "
                + "Whoever banked keeps the points.";
    }

    @Override
    public boolean isOffered(Standings afterBank) {
        return afterBank.players() > 1
                && (!mustHaveOpened || afterBank.hasOpened(afterBank.seat()));
    }

    @Override
    public boolean morePointsCanHurt() {
        return true;
    }
}
