package dev.dice.core;

import dev.dice.core.packing.PackedDice;

/**
 * What a game's seed gives: each roll by its number alone, and each seat's
 * chance. The trick is to draw every roll a step early, which hides the wait
 * for it, a fifth of a game's time.
 */
final class SeedStreams {
    /** The seed of the dice, then of each seat's chance. */
    private final long[] seeds;
    private long rolls;

    /** The next roll, as six ordinary dice, packed. */
    private int drawnAhead;

    SeedStreams(long seed, int players, long rolls) {
        seeds = new long[players + 1];
        for (int i = 0; i < seeds.length; i++) {
            seeds[i] = SplitMix64.derive(seed, i);
        }
        moveTo(rolls);
    }

    /** The rolls made, by the seed or not. */
    long rolls() {
        return rolls;
    }

    /** Draws for the roll that follows so many. */
    void moveTo(long rollsMade) {
        rolls = rollsMade;
        int draw = new SplitMix64(SplitMix64.derive(seeds[0], rolls))
                .below(PackedDice.ORDERED_ROLLS);
        drawnAhead = PackedDice.fromDraw(draw, PackedDice.MAX_DICE);
    }

    /** Returns the next roll of fair dice, without making it. */
    Dice nextRoll(int count, Die die) {
        return count >= 0 && PackedDice.fits(count, die.sides())
                ? new Dice(count, PackedDice.first(drawnAhead, count), 0)
                : Dice.roll(count, die, ofNextRoll());
    }

    Chance ofNextRoll() {
        return SplitMix64.derived(seeds[0], rolls);
    }

    Chance ofMove(int seat, long movesMade) {
        return SplitMix64.derived(seeds[seat + 1], movesMade);
    }

    /** Numbered below 0, so as not to be the chance of the move to follow. */
    Chance ofOffer(int seat, long movesMade) {
        return ofMove(seat, -1 - movesMade);
    }
}
