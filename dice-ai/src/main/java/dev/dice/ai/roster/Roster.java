package dev.dice.ai.roster;

import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.StrategyProvider;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.newdice.NewDiceProvider;
import dev.dice.core.text.Names;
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
 * {@link NewDiceProvider} registered as a service.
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
     * @throws IllegalArgumentException if two for one game share an id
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
            String id = Text.key(provider.id());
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

    /** Returns the ids of a game's players. */
    public List<String> ids(Game game) {
        return List.copyOf(providers.get(game).keySet());
    }

    /**
     * Builds a computer player named after its strategy. For {@code expert}
     * that solves the two-player game, with no cache; a {@code Solver} gives
     * more control.
     *
     * @param id a provider's id, in any letter case
     * @throws IllegalArgumentException naming the nearest id, if the game has
     *     no such player
     */
    public <S extends GameState<S, M>, M> Player<S, M> player(String id,
            Rules<S, M> rules) {
        String found =
                Names.find(rules.game() + " player", id, ids(rules.game()));
        // Providers are filed under the game whose types they take.
        @SuppressWarnings("unchecked")
        StrategyProvider<Rules<S, M>, S, M> provider =
                (StrategyProvider<Rules<S, M>, S, M>) providers
                        .get(rules.game()).get(found);
        return Player.of(Text.capitalise(found), found, provider.create(rules));
    }
}
