package dev.dice.core.greed;

import dev.dice.core.Fact;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import dev.dice.core.text.Text;
import java.util.List;

/** The game ends at the target, at once or after some last turns. */
final class EndingRule
        implements HouseRule, HouseRule.GameEnd, HouseRule.PointsCanHurt {
    static final Setting<Ending> SETTING = TextSetting
            .choice("ending",
                    "At the target: immediate, final-round or equal-turns",
                    List.of(Ending.values()))
            .worded(Topic.GAME, "Ending", "Immediate: first there wins",
                    "Final round for the others",
                    "Equal turns: finish the round")
            .helped("What happens when someone reaches the target")
            .idle(RoundsRule::whyNoTarget).widenedFrom(2);

    private final boolean on;
    private final Ending ending;
    private final int target;

    EndingRule(Settings settings) {
        on = settings.get(RoundsRule.SETTING) == 0;
        ending = settings.get(SETTING);
        target = settings.get(GreedSettings.TARGET);
    }

    @Override
    public boolean isOn() {
        return on;
    }

    @Override
    public String explain() {
        if (ending == Ending.IMMEDIATE) {
            return "The first to bank a total of " + Text.number(target)
                    + " wins at once.";
        }
        return "When someone banks a total of " + Text.number(target)
                + (ending == Ending.FINAL_ROUND
                        ? ", everyone else gets one more turn."
                        : ", the round is played out, so that all have had "
                                + "as many turns.")
                + " The highest total wins; of equal totals, the one "
                + "reached first.";
    }

    @Override
    public int winner(Standings standings) {
        int seat = standings.seat();
        boolean mayEnd = ending == Ending.FINAL_ROUND
                ? standings.score(seat) >= target
                : ending == Ending.IMMEDIATE || standings.startsRound();
        if (!mayEnd) {
            return Standings.NOBODY;
        }
        // Going round from here, an equal total was reached later.
        int leader = standings.firstHighest();
        return standings.score(leader) >= target ? leader : Standings.NOBODY;
    }

    @Override
    public boolean isLastTurn(Standings standings) {
        return ending != Ending.IMMEDIATE
                && standings.bestOpponentScore() >= target;
    }

    @Override
    public boolean mayHaveTarget(Standings standings, int seat) {
        return ending == Ending.FINAL_ROUND ? seat != standings.seat()
                : ending == Ending.EQUAL_TURNS && standings.placeOf(seat)
                        < standings.placeOf(standings.seat());
    }

    @Override
    public boolean roundOrderMatters() {
        return ending == Ending.EQUAL_TURNS;
    }

    @Override
    public Fact news(Standings before, Standings after) {
        if (before.isLastTurn() || !after.isLastTurn()) {
            return null;
        }
        int seat = before.seat();
        return ending == Ending.FINAL_ROUND
                ? new Fact.FinalRound(seat, after.score(seat))
                : new Fact.RoundPlayedOut(seat, after.score(seat));
    }

    /** Reaching the target too feebly lets the others answer. */
    @Override
    public boolean morePointsCanHurt() {
        return ending != Ending.IMMEDIATE;
    }
}
