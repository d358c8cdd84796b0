package dev.dice.app.help;

import dev.dice.core.Dice;
import dev.dice.core.greed.Combination;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Scoring;
import dev.dice.core.shapes.Shapes;
import java.util.ArrayList;
import java.util.List;

/** Looks up what dice, in rising order, are as one combination. */
final class WorthLookup {
    private final Scoring scoring;

    /** Those that score, and then those that win. */
    private final List<Combination> all = new ArrayList<>();
    private final int[] packed;

    /** By combination: {@link #ofParts}, or -1 until it is asked for. */
    private final int[] ofParts;

    WorthLookup(Scoring scoring) {
        this.scoring = scoring;
        all.addAll(scoring.combinations());
        all.addAll(scoring.winningRolls());
        packed = new int[all.size()];
        ofParts = new int[all.size()];
        for (int i = 0; i < packed.length; i++) {
            packed[i] = all.get(i).dice().packed();
            ofParts[i] = -1;
        }
    }

    List<Combination> all() {
        return all;
    }

    private int indexOf(Dice dice) {
        int wanted = dice.packed();
        for (int i = 0; i < packed.length; i++) {
            if (packed[i] == wanted) {
                return i;
            }
        }
        return -1;
    }

    /** Returns 0 for dice that are no combination, or that win. */
    int points(Dice dice) {
        int index = indexOf(dice);
        return index < 0 ? 0 : all.get(index).points();
    }

    boolean isWinning(Dice dice) {
        return indexOf(dice) >= scoring.combinations().size();
    }

    /** Tells whether some of the dice win, so that their own worth is moot. */
    boolean isOutdone(Dice dice) {
        return scoring.wins(dice) && !isWinning(dice);
    }

    /**
     * Tells whether the dice need a row; those of {@code nothing} share
     * one.
     */
    boolean isListed(Dice dice) {
        int index = indexOf(dice);
        return index >= 0 && !isNothing(all.get(index)) && !isOutdone(dice);
    }

    static boolean isNothing(Combination one) {
        return one.name().equals(GreedSettings.NOTHING.key());
    }

    /** Returns the most that a combination's dice score as smaller ones. */
    int ofParts(Dice dice) {
        int index = indexOf(dice);
        if (ofParts[index] < 0) {
            int whole = (1 << dice.size()) - 1;
            ofParts[index] = 0;
            for (int bits = 1; bits < whole; bits++) {
                int part = scoring.worthOfKeep(Shapes.part(dice, bits));
                if (part > 0) {
                    ofParts[index] = Math.max(ofParts[index], part + scoring
                            .best(Shapes.part(dice, whole - bits)).points());
                }
            }
        }
        return ofParts[index];
    }
}
