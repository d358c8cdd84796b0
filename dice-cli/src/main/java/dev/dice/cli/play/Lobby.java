package dev.dice.cli.play;

import dev.dice.ai.internal.Seating;
import dev.dice.ai.roster.Roster;
import dev.dice.ai.table.Setup;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.greed.Preset;
import dev.dice.core.internal.Names;
import dev.dice.core.newdice.NewDiceRules;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Seats players and starts their games. */
public final class Lobby {
    private final Roster roster;
    private final String name;
    private long nextSeed;

    /**
     * Takes the first person's name and the first game's seed, or null for any.
     */
    public Lobby(Roster roster, String name, Long seed) {
        this.roster = roster;
        this.name = Player.human(name).name();
        nextSeed = seed == null
                ? ThreadLocalRandom.current().nextLong(Long.MAX_VALUE) : seed;
    }

    /** Returns the set-up at its defaults. */
    public Setup setup() {
        return new Setup(NewDiceRules.STANDARD, roster.ids(Game.GREED),
                roster.ids(Game.NEW_DICE),
                Preset.GREED.rules().maxPlayers() - 1);
    }

    /**
     * Starts a game against opponents given as ids, {@code human} or
     * {@code human:NAME}.
     */
    public <S extends GameState<S, M>, M> Session<S, M> start(Rules<S, M> rules,
            List<String> opponents) {
        rules.start(opponents.size() + 1);
        List<Player<S, M>> players =
                new ArrayList<>(List.of(Player.<S, M>human(name)));
        for (String opponent : opponents) {
            players.add(seat(rules, opponent,
                    players.stream().map(Player::name).toList()));
        }
        return open(rules, players);
    }

    /** Starts another game with the same rules and players. */
    public <S extends GameState<S, M>, M> Session<S, M>
            again(Session<S, M> last) {
        return open(last.game().state().rules(), last.game().players());
    }

    private <S extends GameState<S, M>, M> Session<S, M> open(Rules<S, M> rules,
            List<Player<S, M>> players) {
        long seed = nextSeed;
        nextSeed = seed + 1;
        return new Session<>(new Moderator<>(rules, players, seed));
    }

    private <S extends GameState<S, M>, M> Player<S, M> seat(Rules<S, M> rules,
            String opponent, List<String> taken) {
        String[] parts = opponent.split(":", 2);
        List<String> ids = new ArrayList<>(roster.ids(rules.game()));
        ids.add(Player.HUMAN);
        String id = Names.find(rules.game() + " player", parts[0], ids);
        Player<S, M> player = id.equals(Player.HUMAN) ? Player.human(id)
                : roster.player(id, rules);
        return player.named(
                parts.length == 2 ? parts[1] : Seating.nameFor(id, taken));
    }
}
