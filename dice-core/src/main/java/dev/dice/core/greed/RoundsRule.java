package dev.dice.core.greed;

import dev.dice.core.Fact;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import dev.dice.core.text.Text;

/** The game ends after so many turns each, and has no target. */
final class RoundsRule implements HouseRule, HouseRule.GameEnd {
    private static final int MAX_ROUNDS = 100;

    static final Setting<Integer> SETTING = TextSetting.number("rounds",
            "Turns that everyone has, in place of a target", 0, MAX_ROUNDS, 1)
            .worded(Topic.GAME, "Fixed rounds");

    private final int rounds;

    RoundsRule(Settings settings) {
        rounds = settings.get(SETTING);
    }

    /** Tells an editor when the target and the ending are set aside. */
    static String whyNoTarget(Settings settings) {
        return settings.get(SETTING) == 0 ? ""
                : "Plays no part with fixed rounds";
    }

    @Override
    public boolean isOn() {
        return rounds > 0;
    }

    @Override
    public String explain() {
        return "Everyone has " + Text.count(rounds, "turn")
                + ". The highest total wins; of equal totals, the one "
                + "reached first. One player may play alone, for a "
                + "high score.";
    }

    @Override
    public int winner(Standings standings) {
        return standings.order().round() > rounds
                ? standings.order().firstLevelWith(standings.firstHighest(),
                        standings)
                : Standings.NOBODY;
    }

    @Override
    public boolean isLastTurn(Standings standings) {
        return standings.order().round() == rounds && standings.players() > 1;
    }

    @Override
    public boolean mayHaveTarget(Standings standings, int seat) {
        return true;
    }

    @Override
    public boolean roundOrderMatters() {
        return true;
    }

    @Override
    public Fact news(Standings before, Standings after) {
        int round = after.order().round();
        return after.isOver() || round == before.order().round() ? null
                : new Fact.NewRound(after.seat(), round, rounds);
    }
}
