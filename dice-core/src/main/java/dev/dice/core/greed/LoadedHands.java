package dev.dice.core.greed;

import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Refusal;

/**
 * The hands that one {@link Loadout} can leave. A hand is the set of its places
 * whose dice are in play, as bits; a roll's positions count only those.
 * Immutable.
 */
final class LoadedHands {
    private final Loadout loadout;

    /** By hand: the same dice, where equal ones take the earliest places. */
    private final byte[] standard;

    LoadedHands(Loadout loadout, int dice) {
        this.loadout = loadout;
        standard = new byte[1 << dice];
        for (int hand = 1; hand < standard.length; hand++) {
            LoadedDie die = loadout.die(Integer.numberOfTrailingZeros(hand));
            int others = standard[hand & (hand - 1)];
            int place = 0;
            while ((others >> place & 1) != 0
                    || !loadout.die(place).equals(die)) {
                place++;
            }
            standard[hand] = (byte) (others | 1 << place);
        }
    }

    /** Returns one number for all the hands that hold equal dice. */
    int standard(int hand) {
        return standard[hand];
    }

    /** Returns the hand of the last so many dice. */
    int last(int dice) {
        return standard.length - (standard.length >> dice);
    }

    /** Returns the place of the die at a position. */
    static int place(int hand, int position) {
        int rest = hand;
        for (int i = 0; i < position; i++) {
            rest &= rest - 1;
        }
        return Integer.numberOfTrailingZeros(rest);
    }

    private LoadedDie die(int hand, int position) {
        return loadout.die(place(hand, position));
    }

    /** Returns what a keep leaves, which after hot dice is every die. */
    int after(int hand, Keep keep) {
        int left = 0;
        int kept = keep.bits();
        for (int rest = hand; rest != 0; rest &= rest - 1, kept >>= 1) {
            left |= (kept & 1) == 0 ? rest & -rest : 0;
        }
        return left == 0 ? standard.length - 1 : left;
    }

    Dice draw(int hand, Chance chance) {
        int[] faces = new int[Integer.bitCount(hand)];
        for (int i = 0; i < faces.length; i++) {
            faces[i] = die(hand, i).roll(chance);
        }
        return markJokers(hand, Dice.of(faces));
    }

    /**
     * Returns a roll with its jokers marked, and each showing the face that it
     * replaces.
     */
    Dice markJokers(int hand, Dice roll) {
        int[] faces = roll.faces();
        int jokers = 0;
        for (int i = 0; i < faces.length; i++) {
            LoadedDie die = die(hand, i);
            faces[i] = roll.isJoker(i) ? die.joker() : faces[i];
            if (faces[i] == 0 || die.weight(faces[i]) == 0) {
                throw IllegalMoveException.of(
                        new Refusal.NoSuchFace(roll, i, die.name()));
            }
            jokers |= faces[i] == die.joker() ? 1 << i : 0;
        }
        return jokers == 0 ? roll : Dice.of(faces).withJokerBits(jokers);
    }
}
