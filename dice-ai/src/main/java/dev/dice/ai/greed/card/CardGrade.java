package dev.dice.ai.greed.card;

import dev.dice.ai.Advisor;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;

/**
 * Measures a card against an advisor, seats alternating. Against perfect play,
 * a player wins half of the games less the chance that their moves give away in
 * one. Adding that up leaves the dice's luck out, so a few hundred games say as
 * much as a million counted by their winners. Not thread-safe.
 */
public final class CardGrade {
    private static final int GAMES = 500;

    /** Where games are long, fewer are played, within about so many rolls. */
    private static final int ROLLS = 100_000;

    /** With fewer games than this, there is no telling their spread. */
    private static final int FEWEST_GAMES = 10;

    /** A 95% interval reaches this many standard errors either way. */
    private static final double ERRORS = 1.96;
    private static final double EVEN = 0.5;

    /** Any will do, but for the one that the card was fitted with. */
    private static final long SEED = 2;

    private final CardPlayer player;
    private final Advisor<GreedState, GreedMove> advisor;
    private final GreedState start;
    private final Chance chance = new SplitMix64(SEED);
    private final int wanted;
    private long rollsLeft;
    private int games;
    private double sum;
    private double squares;

    /** Prepares as many games as a page's figure needs. */
    public CardGrade(StrategyCard card,
            Advisor<GreedState, GreedMove> advisor) {
        this(card, advisor, GAMES);
    }

    /** Prepares some number of games. */
    public CardGrade(StrategyCard card, Advisor<GreedState, GreedMove> advisor,
            int games) {
        player = new CardPlayer(card);
        this.advisor = advisor;
        start = card.rules().start(2);
        wanted = games;
        rollsLeft = (long) games * (ROLLS / GAMES);
    }

    /** Tells whether all the games have been played. */
    public boolean isDone() {
        return games == wanted || rollsLeft == 0;
    }

    /** Plays one game. */
    public void step() {
        double lost = 0;
        GreedState state = start;
        while (state.phase() != Phase.OVER) {
            boolean graded = state.seat() == games % 2;
            if (state.phase() == Phase.MOVE) {
                GreedMove move =
                        (graded ? player : advisor).choose(state, chance);
                lost += !graded ? 0 : advisor.winChance(state)
                        - advisor.winChance(state, move);
                state = state.play(move);
                continue;
            } else if (rollsLeft == 0) {
                return;
            } else if (state.offer().isPresent()) {
                GreedState answered = answer(state, graded);
                lost += !graded ? 0 : advisor.winChance(state)
                        - advisor.winChance(answered);
                state = answered;
            }
            rollsLeft--;
            state = state
                    .roll(Dice.roll(state.diceToRoll(), state.die(), chance));
        }
        games++;
        sum += lost;
        squares += lost * lost;
    }

    private GreedState answer(GreedState state, boolean graded) {
        GreedState taken = state.takeOver();
        boolean takes = graded ? player.takesOver(state, chance)
                : advisor.winChance(taken) >= advisor.winChance(state);
        return takes ? taken : state.withTurn(0, state.diceToRoll());
    }

    /** Returns the games played to their end. */
    public int games() {
        return games;
    }

    /** Tells whether they are enough for a figure. */
    public boolean isMeasured() {
        return games >= FEWEST_GAMES;
    }

    /** Tells whether the advisor is perfect, and not an estimate. */
    public boolean isExact() {
        return advisor.isExact(start);
    }

    /** Returns the share of games that the card wins against the advisor. */
    public double winRate() {
        return Math.max(0, EVEN - sum / games);
    }

    /** Returns half the width of that share's 95% interval. */
    public double margin() {
        return ERRORS * Math.sqrt(
                Math.max(0, squares - sum * sum / games) / (games - 1) / games);
    }
}
