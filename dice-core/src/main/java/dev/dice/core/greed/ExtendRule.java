package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.packing.PackedDice;
import dev.dice.core.settings.Topic;

/** Later dice may add to three or more alike that were kept earlier. */
final class ExtendRule implements HouseRule, HouseRule.TurnMemory {
    static final Setting<Toggle> SETTING = Toggle
            .setting("extend",
                    "Later dice may add to three or more alike kept earlier in "
                            + "the turn")
            .worded(Topic.TURNS, "Add to a triple");

    private final boolean on;

    ExtendRule(Settings settings) {
        on = settings.get(SETTING) == Toggle.ON;
    }

    @Override
    public boolean isOn() {
        return on;
    }

    @Override
    public String explain() {
        return "After you keep three or more of one face, later dice of "
                + "that face join them, until hot dice. They score what "
                + "they add to the group, or as usual if that is more.";
    }

    @Override
    public int worth(Turn turn, Keep keep, int usual) {
        Scoring scoring = turn.rules().scoring();
        Keep joining = joining(turn, keep);
        int added = scoring.worthOf(grown(turn, joining))
                - scoring.worthOf(turn.groupSet());
        int others = scoring.worthOf(turn.roll(), keep.bits() - joining.bits());
        return added > 0 && (others > 0 || keep.equals(joining))
                ? Math.max(usual, added + others) : usual;
    }

    @Override
    public int groupAfter(Turn turn, Keep keep) {
        // A second triple would be hot dice, so there is never more than one.
        return turn.groupSet() == 0
                ? DiceSets.threeOrMoreAlike(turn.setOf(keep))
                : grown(turn, joining(turn, keep));
    }

    private static Keep joining(Turn turn, Keep keep) {
        Dice roll = turn.roll();
        int sameFace =
                PackedDice.showing(roll.packed(), 1 << turn.group().face(0));
        return Keep.ofBits(keep.bits() & ~roll.jokerBits() & sameFace);
    }

    private static int grown(Turn turn, Keep joining) {
        return DiceSets.join(turn.groupSet(), turn.setOf(joining));
    }
}
