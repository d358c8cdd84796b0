package dev.dice.cli.command;

/** Chances as percentages. */
final class Percent {
    private static final int HUNDRED = 100;

    private Percent() {
    }

    static double of(double chance) {
        return chance * HUNDRED;
    }
}
