package dev.dice.midlet.lobby;

import dev.dice.ai.greed.GreedBot;
import dev.dice.ai.newdice.NewDiceBot;
import dev.dice.ai.table.Seating;
import dev.dice.ai.table.Setup;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.StrategyProvider;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceSettings;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Names;
import java.util.ArrayList;
import java.util.List;

/** The games and opponents that the phone offers. */
public final class Lobby {
    private static final int MAX_OPPONENTS = 3;

    /** The most dice, and sides, that the screen has room for. */
    private static final int MAX_PICK = 20;

    private final PhoneExpert expert = new PhoneExpert();
    private final List<StrategyProvider<?, ?, ?>> greedBots =
            withExpert(List.of(GreedBot.values()));
    private final List<StrategyProvider<?, ?, ?>> newDiceBots =
            List.of(NewDiceBot.values());
    private final Setup setup = new Setup(
            NewDiceRules.STANDARD.with(NewDiceSettings.MAX_DICE, MAX_PICK)
                    .with(NewDiceSettings.MAX_SIDES, MAX_PICK),
            ids(greedBots), ids(newDiceBots), MAX_OPPONENTS);
    private long seed;

    /** Takes the first game's seed. */
    public Lobby(long seed) {
        this.seed = seed;
    }

    private List<StrategyProvider<?, ?, ?>>
            withExpert(List<StrategyProvider<?, ?, ?>> bots) {
        List<StrategyProvider<?, ?, ?>> all = new ArrayList<>(bots);
        all.add(expert);
        return all;
    }

    private static List<String> ids(List<StrategyProvider<?, ?, ?>> bots) {
        List<String> ids = new ArrayList<>();
        for (StrategyProvider<?, ?, ?> bot : bots) {
            ids.add(bot.id());
        }
        return ids;
    }

    /** Returns the expert, who also gives the hints. */
    public PhoneExpert expert() {
        return expert;
    }

    /** Returns the choices for the next game. */
    public Setup setup() {
        return setup;
    }

    /** Starts the game that the set-up describes. */
    public Recorder<?, ?> start() {
        return start(setup.rules());
    }

    private <S extends GameState<S, M>, M> Recorder<S, M>
            start(Rules<S, M> rules) {
        return new Recorder<>(rules, Seating.newGame(Seating.DEFAULT_NAME,
                setup.opponents(), id -> computer(id, rules)), seed++,
                Rolls.SEEDED);
    }

    /** Starts another game with the same rules and players. */
    public <S extends GameState<S, M>, M> Recorder<S, M>
            again(Moderator<S, M> last) {
        return new Recorder<>(last.state().rules(), last.players(), seed++,
                Rolls.SEEDED);
    }

    /**
     * Returns a saved game, ready to go on.
     *
     * @throws IllegalArgumentException if it is damaged, or not one for this
     *     phone
     */
    public Recorder<?, ?> resume(String saved) {
        return resume(GameRecord.read(saved));
    }

    private <S extends GameState<S, M>, M> Recorder<S, M>
            resume(GameRecord<S, M> record) {
        boolean fits = record.seats().size() <= MAX_OPPONENTS + 1
                && record.rolls() == Rolls.SEEDED;
        if (!fits || (record.rules() instanceof NewDiceRules limits
                && Math.max(limits.maxDice(), limits.maxSides()) > MAX_PICK)) {
            throw new IllegalArgumentException(
                    "It is not a game for the phone.");
        }
        return Recorder.resume(record, Seating.savedGame(record.seats(),
                id -> computer(id, record.rules())));
    }

    @SuppressWarnings("unchecked") // each list holds its own game's providers
    private <S extends GameState<S, M>, M> Player<S, M> computer(String id,
            Rules<S, M> rules) {
        List<StrategyProvider<?, ?, ?>> bots =
                rules.game() == Game.GREED ? greedBots : newDiceBots;
        String found = Names.find("player", id, ids(bots));
        return Player.of(found, found,
                ((StrategyProvider<Rules<S, M>, S, M>) bots
                        .get(ids(bots).indexOf(found))).create(rules));
    }
}
