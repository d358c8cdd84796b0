package dev.dice.cli.play;

import dev.dice.ai.plugin.StrategyErrors;
import dev.dice.ai.roster.Roster;
import dev.dice.ai.solve.Solver;
import dev.dice.ai.table.Seating;
import dev.dice.ai.table.Setup;
import dev.dice.cli.io.Failure;
import dev.dice.cli.save.SaveFile;
import dev.dice.cli.save.Saves;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.LoggerFactory;

/** Seats players and starts their games. */
public final class Lobby {
    private final Roster roster;
    private final Solver solver;
    private final Saves saves;
    private final String name;
    private final boolean tutor;
    private long nextSeed;

    /**
     * Takes the first person's name, and the first game's seed or null for any.
     */
    public Lobby(Roster roster, Solver solver, Saves saves, String name,
            Long seed, boolean tutor) {
        this.saves = saves;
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
     * after a colon. It is saved to the file named, or if that is null to one
     * of its own.
     */
    public <S extends GameState<S, M>, M> Session<S, M> start(Rules<S, M> rules,
            List<String> opponents, Rolls rolls, Path file) {
        rules.start(opponents.size() + 1);
        Analyst<S, M> analyst =
                new Analyst<>(solver, rules, opponents.size() + 1);
        List<Player<S, M>> players = Seating.newGame(name, opponents,
                id -> computer(rules, analyst, id, "A person is human:NAME."));
        return new Session<>(new Recorder<>(rules, players, nextSeed++, rolls),
                analyst, saves.create(file), tutor);
    }

    /** Continues a game, saving to a file that has been claimed. */
    public <S extends GameState<S, M>, M> Session<S, M>
            resume(GameRecord<S, M> record, SaveFile file) {
        Analyst<S, M> analyst =
                new Analyst<>(solver, record.rules(), record.seats().size());
        List<Player<S, M>> players = Seating.savedGame(record.seats(),
                id -> computer(record.rules(), analyst, id,
                        "If it is a plug-in's, give --plugin again."));
        return new Session<>(Recorder.resume(record, players), analyst, file,
                tutor);
    }

    /** Returns the last unfinished game, if there is one that can go on. */
    public Optional<Session<?, ?>> offer() {
        for (Optional<SaveFile> file = saves.lastUnfinished(); file.isPresent();
                file = saves.lastUnfinished()) {
            try {
                GameRecord<?, ?> record = file.get().read();
                if (record.state().phase() != Phase.OVER) {
                    return Optional.of(resume(record, file.get()));
                }
            } catch (IllegalArgumentException e) {
                // A damaged game, or one that needs a plug-in, must not stand
                // in the way of a new one.
                LoggerFactory.getLogger(Lobby.class).debug("Not offered: {}",
                        e.getMessage());
            }
            if (!file.get().release()) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Starts another game with the same rules and opponents. */
    public <S extends GameState<S, M>, M> Session<S, M>
            again(Session<S, M> last) {
        return start(last.game().state().rules(),
                last.game().players().stream().skip(1).map(
                        player -> player.strategyId() + ":" + player.name())
                        .toList(),
                Rolls.SEEDED, null);
    }

    private <S extends GameState<S, M>, M> Player<S, M> computer(
            Rules<S, M> rules, Analyst<S, M> analyst, String typed,
            String advice) {
        String id = find(rules.game(), typed, advice);
        // The roster's expert would solve here and now, and without the cache.
        return id.equals(Seating.EXPERT) ? Player.of(id, id,
                (state, chance) -> analyst.current().choose(state, chance))
                : build(roster, id, rules);
    }

    private String find(Game game, String id, String advice) {
        try {
            return Names.find(game + " player", id, roster.ids(game));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(e.getMessage() + " " + advice,
                    e);
        }
    }

    /**
     * Builds a player that the roster has, and blames a provider that fails by
     * name.
     */
    public static <S extends GameState<S, M>, M> Player<S, M>
            build(Roster roster, String id, Rules<S, M> rules) {
        try {
            return roster.player(id, rules);
        } catch (RuntimeException e) {
            throw new Failure("The strategy " + id + " could not be built: "
                    + StrategyErrors.of(e), e);
        }
    }
}
