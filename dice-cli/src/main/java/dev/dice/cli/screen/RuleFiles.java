package dev.dice.cli.screen;

import dev.dice.core.Game;
import dev.dice.core.Rules;
import java.util.function.Consumer;

/** Reads the rule file that a player names in the set-up. */
@FunctionalInterface
public interface RuleFiles {
    /**
     * Returns a game's rules as the file has them.
     *
     * @throws IllegalArgumentException naming the cause
     */
    Rules<?, ?> read(String path, Game game, Consumer<String> warn);
}
