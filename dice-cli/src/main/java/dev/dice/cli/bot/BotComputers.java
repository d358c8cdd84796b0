package dev.dice.cli.bot;

import dev.dice.ai.builtin.ThresholdPlayers;
import dev.dice.ai.roster.Roster;
import dev.dice.app.solving.RosterComputers;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The players of a roster, and the user's bots after them. */
public final class BotComputers extends RosterComputers {
    private final Bots bots;
    private final Map<String, BotCommand> commands = new LinkedHashMap<>();

    /**
     * Takes what {@link RosterComputers} does, and the bots.
     *
     * @throws IllegalArgumentException if a bot's name is taken
     */
    public BotComputers(Roster roster, boolean exact, Bots bots,
            List<BotCommand> defined) {
        super(roster, exact);
        this.bots = bots;
        // At a table, "none" is nobody.
        List<String> taken = new ArrayList<>(List.of(Player.HUMAN, "none"));
        for (Game game : Game.values()) {
            taken.addAll(roster.ids(game));
        }
        for (BotCommand command : defined) {
            String id = command.id();
            if (Names.has(id, taken) || ThresholdPlayers.claims(id)) {
                throw new IllegalArgumentException("The name " + Text.quote(id)
                        + " is taken; give the bot another.");
            }
            taken.add(id);
            commands.put(id, command);
        }
    }

    /** Tells whether an id is a bot's. */
    public boolean isBot(String id) {
        return commands.containsKey(id);
    }

    /** Returns a warning for each bot that is not among some players. */
    public List<String> unseated(List<String> players) {
        return commands.keySet().stream().filter(id -> !Names.has(id, players))
                .map(id -> "The bot " + id + " does not play, as it is not "
                        + "named among the players.")
                .toList();
    }

    @Override
    public List<String> ids(Game game) {
        return Stream.concat(super.ids(game).stream(),
                commands.keySet().stream()).toList();
    }

    @Override
    public <S extends GameState<S, M>, M> Player<S, M> player(String id,
            Rules<S, M> rules) {
        return isBot(id)
                ? Player.of(id, id,
                        new BotStrategy<S, M>(bots, commands.get(id)))
                : super.player(id, rules);
    }

    @Override
    public String describe(Throwable failure) {
        return failure instanceof BotFailure ? "it " + failure.getMessage()
                : super.describe(failure);
    }
}
