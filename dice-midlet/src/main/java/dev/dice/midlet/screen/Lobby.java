package dev.dice.midlet.screen;

import dev.dice.ai.greed.GreedBot;
import dev.dice.ai.internal.Seating;
import dev.dice.ai.newdice.NewDiceBot;
import dev.dice.ai.table.Setup;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.Strategy;
import dev.dice.core.StrategyProvider;
import dev.dice.core.internal.Names;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceSettings;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.core.record.Seat;
import dev.dice.midlet.store.PhoneExpert;
import dev.dice.midlet.store.Slot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.microedition.rms.RecordStoreException;

/** Remembers the set-up and seats its players. */
final class Lobby {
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

    Lobby(long seed) {
        this.seed = seed;
        try {
            setup.restore(Slot.SETUP.read());
        } catch (RecordStoreException | IOException e) {
            // The defaults will do.
        }
    }

    private List<StrategyProvider<?, ?, ?>>
            withExpert(List<StrategyProvider<?, ?, ?>> bots) {
        List<StrategyProvider<?, ?, ?>> all = new ArrayList<>(bots);
        all.add(expert);
        return all;
    }

    PhoneExpert expert() {
        return expert;
    }

    private static List<String> ids(List<StrategyProvider<?, ?, ?>> bots) {
        List<String> ids = new ArrayList<>();
        for (StrategyProvider<?, ?, ?> bot : bots) {
            ids.add(bot.id());
        }
        return ids;
    }

    Setup setup() {
        return setup;
    }

    /**
     * Returns the saved game, ready to go on.
     *
     * @throws IllegalArgumentException if it is damaged, or not one for this
     *     phone
     */
    Recorder<?, ?> resume(String saved) {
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
        List<Player<S, M>> players = new ArrayList<>();
        for (Seat seat : record.seats()) {
            players.add(seat.isHuman() ? Player.human(seat.name())
                    : Player.of(seat.name(), seat.strategyId(),
                            strategy(seat.strategyId(), record.rules())));
        }
        return Recorder.resume(record, players);
    }

    Recorder<?, ?> start() {
        Slot.GAME.clear();
        Slot.SETUP.clear();
        try {
            Slot.SETUP.write(setup.save());
        } catch (RecordStoreException | IOException e) {
            // The game matters more than remembering its set-up.
        }
        return start(setup.rules());
    }

    <S extends GameState<S, M>, M> Recorder<S, M> again(Moderator<S, M> last) {
        return new Recorder<>(last.state().rules(), last.players(), seed++,
                Rolls.SEEDED);
    }

    private <S extends GameState<S, M>, M> Recorder<S, M>
            start(Rules<S, M> rules) {
        List<Player<S, M>> players = new ArrayList<>();
        List<String> names = new ArrayList<>();
        players.add(Player.human(Seating.DEFAULT_NAME));
        for (String id : setup.opponents()) {
            String name = Seating.nameFor(id, names);
            names.add(name);
            players.add(Player.of(name, id, strategy(id, rules)));
        }
        return new Recorder<>(rules, players, seed++, Rolls.SEEDED);
    }

    @SuppressWarnings("unchecked") // each list holds its own game's providers
    private <S extends GameState<S, M>, M> Strategy<S, M> strategy(String id,
            Rules<S, M> rules) {
        List<StrategyProvider<?, ?, ?>> bots =
                rules.game() == Game.GREED ? greedBots : newDiceBots;
        return ((StrategyProvider<Rules<S, M>, S, M>) bots
                .get(ids(bots).indexOf(Names.find("player", id, ids(bots)))))
                .create(rules);
    }
}
