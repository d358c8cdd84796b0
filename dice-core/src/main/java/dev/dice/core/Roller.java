package dev.dice.core;

/**
 * Supplies a game's rolls in place of the seed. Another generator plugs in as
 * {@code (count, die) -> Dice.roll(count, die, random::nextInt)}.
 */
@FunctionalInterface
public interface Roller {
    /** Rolls a number of dice. */
    Dice roll(int count, Die die);
}
