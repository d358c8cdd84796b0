package dev.dice.ai.builtin;

import dev.dice.ai.newdice.NewDiceBot;
import dev.dice.core.newdice.NewDiceProvider;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;

/** One service for each built-in player of A New Dice Game. */
public final class NewDiceProviders {
    private NewDiceProviders() {
    }

    /** Provides {@code random}. */
    public static final class RandomNewDice
            extends ForwardingProvider<NewDiceRules, NewDiceState, Pick>
            implements NewDiceProvider {
        /** For the service loader. */
        public RandomNewDice() {
            super(NewDiceBot.RANDOM);
        }
    }

    /** Provides {@code coward}. */
    public static final class CowardNewDice
            extends ForwardingProvider<NewDiceRules, NewDiceState, Pick>
            implements NewDiceProvider {
        /** For the service loader. */
        public CowardNewDice() {
            super(NewDiceBot.COWARD);
        }
    }

    /** Provides {@code gambler}. */
    public static final class GamblerNewDice
            extends ForwardingProvider<NewDiceRules, NewDiceState, Pick>
            implements NewDiceProvider {
        /** For the service loader. */
        public GamblerNewDice() {
            super(NewDiceBot.GAMBLER);
        }
    }

    /** Provides {@code clever}. */
    public static final class CleverNewDice
            extends ForwardingProvider<NewDiceRules, NewDiceState, Pick>
            implements NewDiceProvider {
        /** For the service loader. */
        public CleverNewDice() {
            super(NewDiceBot.CLEVER);
        }
    }

    /** Provides {@code expert}. */
    public static final class ExpertNewDice
            extends ForwardingProvider<NewDiceRules, NewDiceState, Pick>
            implements NewDiceProvider {
        /** For the service loader. */
        public ExpertNewDice() {
            super(new ExpertProvider<>());
        }
    }
}
