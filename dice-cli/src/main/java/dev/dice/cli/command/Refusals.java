package dev.dice.cli.command;

import dev.dice.app.rulefile.MisplacedNameException;

/** Words for input that a command refuses. */
public final class Refusals {
    private Refusals() {
    }

    /**
     * Returns a refusal's message, with the option to use if a name was given
     * to the wrong one.
     */
    public static String wordsFor(IllegalArgumentException refusal) {
        if (refusal instanceof MisplacedNameException misplaced) {
            return misplaced.getMessage() + " Choose it with "
                    + misplaced.preset().map(preset -> "--rules " + preset)
                            .orElse("--game " + misplaced.game())
                    + ".";
        }
        return refusal.getMessage();
    }
}
