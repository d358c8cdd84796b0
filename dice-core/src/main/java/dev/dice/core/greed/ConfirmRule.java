package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.Topic;

/** Three or more alike must be confirmed by another roll. */
final class ConfirmRule implements HouseRule, HouseRule.BankLimit {
    static final Setting<Toggle> SETTING = Toggle
            .setting("confirm",
                    "Three or more alike must be rolled on, not banked")
            .worded(Topic.TURNS, "Confirm a triple");

    private final boolean on;

    ConfirmRule(Settings settings) {
        on = settings.get(SETTING) == Toggle.ON;
    }

    @Override
    public boolean isOn() {
        return on;
    }

    @Override
    public String explain() {
        return "A keep with three or more of one face cannot be banked: "
                + "confirm it by scoring on the next roll. A smaller keep "
                + "may be banked.";
    }

    @Override
    public boolean allowsBank(Turn turn, Keep keep) {
        return DiceSets.threeOrMoreAlike(turn.setOf(keep)) == 0;
    }

    @Override
    public Refusal refuseBank() {
        return new Refusal.AgainstRule(SETTING, 0, 0,
                "Three or more alike must be confirmed by another roll.");
    }
}
