package dev.dice.cli.report;

import dev.dice.ai.arena.ArenaResult;
import dev.dice.ai.arena.Fault;
import dev.dice.cli.bot.BotFailure;
import dev.dice.core.Player;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A tournament that has been played.
 *
 * @param result its outcome
 * @param players as they were listed
 * @param seed its seed
 * @param margin that of its sequential test, if it had one
 */
public record ArenaRun(ArenaResult result, List<? extends Player<?, ?>> players,
        long seed, double margin) {
    String name(int player) {
        return players.get(player).name();
    }

    /** Returns the players' numbers, from the lowest figure to the highest. */
    List<Integer> rankedBy(ToDoubleFunction<Integer> figure) {
        return IntStream.range(0, players.size()).boxed()
                .sorted(Comparator.comparingDouble(figure)).toList();
    }

    /** Returns what a bot did wrong, if that stopped the run. */
    public Optional<BotFailure> botFailure() {
        return result.fault().flatMap(Fault::cause)
                .filter(BotFailure.class::isInstance)
                .map(BotFailure.class::cast);
    }

    /** Returns what the player at fault did, to follow their name. */
    public String reason(Fault fault) {
        return botFailure().map(BotFailure::getMessage).orElse(fault.reason());
    }
}
