package dev.dice.ai.builtin;

import dev.dice.ai.greed.GreedBot;
import dev.dice.ai.greed.card.CardPlayer;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;

/** One service for each built-in player of Greed. */
public final class GreedProviders {
    private GreedProviders() {
    }

    /** Provides {@code random}. */
    public static final class RandomGreed
            extends ForwardingProvider<GreedRules, GreedState, GreedMove>
            implements GreedProvider {
        /** For the service loader. */
        public RandomGreed() {
            super(GreedBot.RANDOM);
        }
    }

    /** Provides {@code coward}. */
    public static final class CowardGreed
            extends ForwardingProvider<GreedRules, GreedState, GreedMove>
            implements GreedProvider {
        /** For the service loader. */
        public CowardGreed() {
            super(GreedBot.COWARD);
        }
    }

    /** Provides {@code gambler}. */
    public static final class GamblerGreed
            extends ForwardingProvider<GreedRules, GreedState, GreedMove>
            implements GreedProvider {
        /** For the service loader. */
        public GamblerGreed() {
            super(GreedBot.GAMBLER);
        }
    }

    /** Provides {@code clever}. */
    public static final class CleverGreed
            extends ForwardingProvider<GreedRules, GreedState, GreedMove>
            implements GreedProvider {
        /** For the service loader. */
        public CleverGreed() {
            super(GreedBot.CLEVER);
        }
    }

    /** Provides {@code max-score}. */
    public static final class MaxScoreGreed
            extends ForwardingProvider<GreedRules, GreedState, GreedMove>
            implements GreedProvider {
        /** For the service loader. */
        public MaxScoreGreed() {
            super(GreedBot.MAX_SCORE);
        }
    }

    /** Provides {@code card}. Building it makes the strategy card. */
    public static final class CardGreed implements GreedProvider {
        /** For the service loader. */
        public CardGreed() {
        }

        @Override
        public String id() {
            return CardPlayer.ID;
        }

        @Override
        public Strategy<GreedState, GreedMove> create(GreedRules rules) {
            return new CardPlayer(StrategyCard.of(rules));
        }
    }

    /** Provides {@code expert}. */
    public static final class ExpertGreed
            extends ForwardingProvider<GreedRules, GreedState, GreedMove>
            implements GreedProvider {
        /** For the service loader. */
        public ExpertGreed() {
            super(new ExpertProvider<>());
        }
    }
}
