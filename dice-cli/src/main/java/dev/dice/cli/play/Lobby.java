package dev.dice.cli.play;

import dev.dice.ai.internal.Seating;
import dev.dice.ai.roster.Roster;
import dev.dice.ai.solve.Solver;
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
    private final Solver solver;
    private final String name;
    private final boolean tutor;
    private long nextSeed;

    /**
     * Takes the first person's name, and the first game's seed or null for any.
     */
    public Lobby(Roster roster, Solver solver, String name, Long seed,
            boolean tutor) {
        this.roster = roster;
        this.solver = solver;
        this.name = Player.human(name).name();
        this.tutor = tutor;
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
     * Starts a game against opponents given as ids, each with an optional name
     * after a colon.
     */
    public <S extends GameState<S, M>, M> Session<S, M> start(Rules<S, M> rules,
            List<String> opponents) {
        rules.start(opponents.size() + 1);
        Analyst<S, M> analyst =
                new Analyst<>(solver, rules, opponents.size() + 1);
        List<String> ids = new ArrayList<>(roster.ids(rules.game()));
        ids.add(Player.HUMAN);
        List<Player<S, M>> players =
                new ArrayList<>(List.of(Player.<S, M>human(name)));
        for (String opponent : opponents) {
            String[] parts = opponent.split(":", 2);
            String id = Names.find(rules.game() + " player", parts[0], ids);
            players.add(seat(rules, analyst, id,
                    parts.length == 2 ? parts[1] : Seating.nameFor(id,
                            players.stream().map(Player::name).toList())));
        }
        return new Session<>(new Moderator<>(rules, players, nextSeed++),
                analyst, tutor);
    }

    /** Starts another game with the same rules and opponents. */
    public <S extends GameState<S, M>, M> Session<S, M>
            again(Session<S, M> last) {
        return start(last.game().state().rules(),
                last.game().players().stream().skip(1).map(
                        player -> player.strategyId() + ":" + player.name())
                        .toList());
    }

    private <S extends GameState<S, M>, M> Player<S, M> seat(Rules<S, M> rules,
            Analyst<S, M> analyst, String id, String called) {
        if (id.equals(Player.HUMAN)) {
            return Player.human(called);
        }
        // The roster's expert would solve here and now, and without the cache.
        if (id.equals(Seating.EXPERT)) {
            return Player.of(called, id,
                    (state, chance) -> analyst.current().choose(state, chance));
        }
        return roster.player(id, rules).named(called);
    }
}
