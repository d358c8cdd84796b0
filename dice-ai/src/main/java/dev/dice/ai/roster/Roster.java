package dev.dice.ai.roster;

import dev.dice.ai.builtin.ThresholdPlayers;
import dev.dice.ai.games.BuiltInRules;
import dev.dice.ai.plugin.ProviderException;
import dev.dice.ai.plugin.StrategyErrors;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.Strategy;
import dev.dice.core.StrategyProvider;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.newdice.NewDiceProvider;
import dev.dice.core.text.Text;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * The strategies that can be found by name: every {@link GreedProvider} and
 * {@link NewDiceProvider} registered as a service, and Greed's threshold
 * players, such as {@code bank-350} or, by 1, 2... dice left to roll,
 * {@code bank-300-300-400-1000-3000-10000}.
 *
 * <pre>{@code
 * Roster roster = Roster.load();
 * System.out.println(roster.ids(Game.GREED));
 * Player<GreedState, GreedMove> opponent =
 *         roster.player("clever", Preset.FARKLE.rules());
 * }</pre>
 */
public final class Roster {
    private final Map<Game, Map<String, StrategyProvider<?, ?, ?>>> providers =
            new EnumMap<>(Game.class);

    private Roster(ClassLoader loader) {
        register(Game.GREED, ServiceLoader.load(GreedProvider.class, loader));
        register(Game.NEW_DICE,
                ServiceLoader.load(NewDiceProvider.class, loader));
    }

    /** Finds the built-in players and those on the class path. */
    public static Roster load() {
        return load(Thread.currentThread().getContextClassLoader());
    }

    /**
     * Finds the players that a class loader sees.
     *
     * @throws IllegalArgumentException naming the provider, if it gives no id
     * or one that is taken
     * @throws ServiceConfigurationError if a provider cannot be loaded
     */
    public static Roster load(ClassLoader loader) {
        return new Roster(loader);
    }

    private void register(Game game,
            Iterable<? extends StrategyProvider<?, ?, ?>> found) {
        Map<String, StrategyProvider<?, ?, ?>> byId = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>(Set.of(Player.HUMAN));
        for (StrategyProvider<?, ?, ?> provider : found) {
            String id = idOf(provider);
            // Names are matched whatever their hyphens.
            if (!taken.add(id.replace("-", ""))) {
                throw new IllegalArgumentException(
                        "The id " + Text.quote(id) + " is taken; give "
                                + provider.getClass().getName() + " another.");
            }
            byId.put(id, provider);
        }
        providers.put(game, byId);
    }

    private static String idOf(StrategyProvider<?, ?, ?> provider) {
        String name = "The plug-in " + provider.getClass().getName();
        String id;
        try {
            id = provider.id();
        } catch (Throwable e) {
            // Whatever a stranger's code throws, the message must say whose it
            // is.
            throw new IllegalArgumentException(name + " gave no id: it threw "
                    + StrategyErrors.of(e) + ".", e);
        }
        if (id == null || Text.key(id).isEmpty()) {
            throw new IllegalArgumentException(name + " gave no id.");
        }
        return Text.key(id);
    }

    /** Returns the ids of a game's players, but for threshold players. */
    public List<String> ids(Game game) {
        return List.copyOf(providers.get(game).keySet());
    }

    /**
     * Builds a computer player named after its strategy. For {@code expert}
     * that solves the two-player game, with no cache; a {@code Solver} gives
     * more control.
     *
     * @param id a provider's id or a threshold player's, in any letter case
     * @throws IllegalArgumentException naming the nearest id, if the game has
     * no such player; or if the rules are a class of the caller's own
     * @throws IllegalStateException naming the provider, if it throws an
     * {@link Error} or returns null
     */
    public <S extends GameState<S, M>, M> Player<S, M> player(String id,
            Rules<S, M> rules) {
        Game game = BuiltInRules.gameOf(rules, "named players");
        String found = ThresholdPlayers.find(id, rules, ids(game));
        if (!providers.get(game).containsKey(found)) {
            return ThresholdPlayers.build(found, rules);
        }
        // Providers are filed under the game whose types they take.
        @SuppressWarnings("unchecked")
        StrategyProvider<Rules<S, M>, S, M> provider =
                (StrategyProvider<Rules<S, M>, S, M>) providers.get(game)
                        .get(found);
        Strategy<S, M> strategy;
        try {
            strategy = provider.create(rules);
        } catch (RuntimeException | OutOfMemoryError e) {
            // A refusal of these rules, or no fault of the provider's.
            throw e;
        } catch (Throwable e) {
            throw new ProviderException(provider, e);
        }
        if (strategy == null) {
            throw new ProviderException(provider);
        }
        return Player.of(Text.capitalise(found), found, strategy);
    }
}
