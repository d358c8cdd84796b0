package dev.dice.core;

/**
 * Why a move or a roll is illegal, with its numbers.
 * {@link English#of(Refusal)} puts it into words. Only this library implements
 * it, and later releases may add kinds.
 *
 * <pre>{@code
 * GreedState state = Preset.FARKLE.rules().start(2)
 *         .roll(Dice.of(1, 2, 2, 3, 4, 6));
 * Refusal why = state.whyIllegal(Keep.at(0).andBank()).orElseThrow();
 * if (why instanceof Refusal.AgainstRule small) {
 *     System.out.println(small.limit() - small.points()); // 400
 * }
 * }</pre>
 */
public interface Refusal {
    /** The game is in a phase that wants something else. */
    record NotDue(Phase phase) implements Refusal {
    }

    /** A roll has another number of dice than is due. */
    record WrongDiceCount(int due, int rolled) implements Refusal {
    }

    /** A roll is of another kind of die than is due. */
    record WrongDie(Die due, Die rolled) implements Refusal {
    }

    /** The die at a position of a roll, which has that name, cannot fall so. */
    record NoSuchFace(Dice roll, int position, String die) implements Refusal {
    }

    /** A keep has no dice. */
    record NothingKept() implements Refusal {
    }

    /** A keep names a position past the dice in play. */
    record NoSuchDie(int diceInPlay) implements Refusal {
    }

    /** A keep takes a face more often than the roll shows it; 0 is a joker. */
    record NotInRoll(Dice roll, int face) implements Refusal {
    }

    /** A keep that was typed die by die does not line up with the roll. */
    record NotLinedUp(Dice roll, String typed) implements Refusal {
    }

    /** These kept dice are part of no combination. */
    record IdleDice(Dice dice) implements Refusal {
    }

    /**
     * A house rule bars the move.
     *
     * @param rule the setting that does
     * @param limit the least or the most points that it allows; 0 if it is not
     * about points
     * @param points what the keep or the turn has, to compare with that
     * @param reason the same in the rule's own words
     */
    record AgainstRule(Setting<?> rule, int limit, int points, String reason)
            implements Refusal {
    }

    /** No dice come to this total. All totals are multiples of the step. */
    record NoSuchTotal(int total, int step) implements Refusal {
    }

    /** No turn is on offer to take over. */
    record NoOffer() implements Refusal {
    }

    /** A request was made at another step than the game is at now. */
    record StaleStep(long sent, long current) implements Refusal {
    }

    /** A pick is below 1, as none can be. */
    record PickNotPositive(int number) implements Refusal {
    }

    /** A pick of the number of dice is outside 1 to the most allowed. */
    record DiceOutOfRange(long number, int most) implements Refusal {
    }

    /** A pick of the number of sides is outside 2 to the most allowed. */
    record SidesOutOfRange(long number, int most) implements Refusal {
    }

    /** The named player's strategy returned null. */
    record NoMove(String player) implements Refusal {
    }

    /** A reason that was given in words, by code outside this library. */
    record Other(String reason) implements Refusal {
    }
}
