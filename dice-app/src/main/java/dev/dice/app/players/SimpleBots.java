package dev.dice.app.players;

import dev.dice.ai.greed.GreedBot;
import dev.dice.ai.newdice.NewDiceBot;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.StrategyProvider;
import java.util.ArrayList;
import java.util.List;

/**
 * The built-in players that need no advisor, found without a service
 * loader.
 */
public final class SimpleBots {
    private SimpleBots() {
    }

    private static List<StrategyProvider<?, ?, ?>> bots(Game game) {
        return game == Game.GREED ? List.of(GreedBot.values())
                : List.of(NewDiceBot.values());
    }

    /** Returns a game's ids, and if asked the expert's after them. */
    public static List<String> ids(Game game, boolean withExpert) {
        List<String> ids = new ArrayList<>();
        for (StrategyProvider<?, ?, ?> bot : bots(game)) {
            ids.add(bot.id());
        }
        if (withExpert) {
            ids.add(Opponents.EXPERT);
        }
        return ids;
    }

    /** Builds one of them. */
    @SuppressWarnings("unchecked") // each list holds its own game's providers
    public static <S extends GameState<S, M>, M> Player<S, M> player(String id,
            Rules<S, M> rules) {
        StrategyProvider<?, ?, ?> bot =
                bots(rules.game()).get(ids(rules.game(), false).indexOf(id));
        return Player.of(id, id,
                ((StrategyProvider<Rules<S, M>, S, M>) bot).create(rules));
    }
}
