package dev.dice.cli;

import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Preset;

/**
 * Solves a small game on the idle core while the options are being read, so
 * that the real solve finds its classes loaded and its loops compiled.
 */
final class WarmUp extends Thread {
    private static final int SMALL_TARGET = 2500;

    private WarmUp() {
        super("dice-warm-up");
        setDaemon(true);
    }

    static void begin() {
        new WarmUp().start();
    }

    @Override
    public void run() {
        GameSolvers.solve(
                Preset.BASIC.rules().with(GreedSettings.TARGET,
                        SMALL_TARGET),
                Workers.ONE, share -> {
                });
    }
}
