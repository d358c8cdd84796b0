package com.example.dice;

import dev.dice.ai.greed.GreedBot;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Roller;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.plain.PlainState;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import java.util.List;
import java.util.Map;

/**
 * One game on a server, without the network. A request names its seat, which
 * the server must have checked, and the step that its sender saw.
 */
public final class Room {
    private static final GreedBot STAND_IN = GreedBot.CLEVER;

    private final Recorder<GreedState, GreedMove> recorder;
    private final Moderator<GreedState, GreedMove> game;

    private Room(Recorder<GreedState, GreedMove> recorder) {
        this.recorder = recorder;
        game = recorder.game();
        runUntilAPersonIsNeeded();
    }

    /** Starts a game. For secret dice, roll with a {@code SecureRandom}. */
    public static Room open(List<String> names, Roller dice) {
        return new Room(Recorder.withRoller(OurTable.RULES, names.stream()
                .map(Player::<GreedState, GreedMove>human).toList(), 0, dice));
    }

    /** Goes on from what {@link #save} gave. */
    public static Room restore(String saved, Roller dice) {
        GameRecord<GreedState, GreedMove> record =
                GameRecord.read(saved).as(OurTable.RULES);
        return new Room(Recorder.resume(record, record.seats().stream()
                .map(seat -> player(seat.name(), seat.isHuman())).toList(),
                dice));
    }

    private static Player<GreedState, GreedMove> player(String name,
            boolean present) {
        return present ? Player.human(name) : Player.of(name, STAND_IN.id(),
                STAND_IN.create(OurTable.RULES));
    }

    /** Returns the record, which gives away no roll to come. */
    public synchronized String save() {
        return recorder.record().toString();
    }

    /** Returns what to send to the clients, for any JSON library to write. */
    public synchronized Map<String, Object> view() {
        Map<String, Object> view = PlainState.of(game.state());
        view.put("step", game.stepNumber());
        return view;
    }

    /** Returns a button's text for each choice. */
    public synchronized List<String> choices() {
        GreedState state = game.state();
        return state.distinctMoves().stream().map(state::notation).toList();
    }

    /** Makes a move, or throws with words to show to its sender. */
    public synchronized void play(int seat, long step, String move) {
        game.checkStep(step);
        if (seat != game.state().seat()) {
            throw new IllegalArgumentException("It is not your turn.");
        }
        game.play(game.state().parseMove(move));
        runUntilAPersonIsNeeded();
    }

    /** Lets a bot play for somebody who has dropped out, or ends that. */
    public synchronized void setPresent(int seat, boolean present) {
        game.handOver(seat, player(game.players().get(seat).name(), present));
        runUntilAPersonIsNeeded();
    }

    /** Takes somebody out for good. */
    public synchronized void resign(int seat) {
        game.resign(seat);
        runUntilAPersonIsNeeded();
    }

    private void runUntilAPersonIsNeeded() {
        while (!game.isOver() && !game.awaitsHuman()) {
            game.step();
        }
    }
}
