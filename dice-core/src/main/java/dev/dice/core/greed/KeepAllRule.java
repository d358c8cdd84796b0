package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import java.util.List;

/** Only the best keep is legal. */
final class KeepAllRule implements HouseRule, HouseRule.KeepLimit {
    static final Setting<Keeping> SETTING = TextSetting
            .choice("keep", "Which scoring dice to set aside: any or all",
                    List.of(Keeping.values()))
            .worded(Topic.TURNS, "Scoring dice", "Keep any of them",
                    "Keep all that score")
            .helped("Whether you may roll a scoring die again");

    private final boolean on;

    KeepAllRule(Settings settings) {
        on = settings.get(SETTING) == Keeping.ALL;
    }

    @Override
    public boolean isOn() {
        return on;
    }

    @Override
    public String explain() {
        return "You must keep the dice that score most; you may not leave "
                + "some to roll them again.";
    }

    @Override
    public boolean allowsKeep(Turn turn, Keep keep, LegalKeeps earlier) {
        Keep best = earlier.best(turn, false);
        return keep.size() == best.size()
                && turn.worth(keep) == turn.worth(best);
    }

    @Override
    public Refusal refuseKeep(Turn turn, Keep keep, LegalKeeps earlier) {
        Keep best = earlier.best(turn, false);
        return new Refusal.AgainstRule(SETTING, turn.worth(best),
                turn.worth(keep),
                "Keep all that scores: " + best.from(turn.roll()) + ".");
    }
}
