package dev.dice.app.table;

import dev.dice.app.board.Board;
import dev.dice.app.board.GameParts;
import dev.dice.app.games.Games;
import dev.dice.app.save.Autosave;
import dev.dice.app.view.Line;
import dev.dice.app.view.SeatView;
import dev.dice.core.Announcement;
import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game with all that follows its steps: its save, its board and its log. An
 * undo replaces the game and the board.
 */
final class Match<S extends GameState<S, M>, M> {
    private final Autosave autosave;
    private final GameParts<S, M> parts;
    private final Rolls rolls;
    private final GameLog log = new GameLog();
    private Recorder<S, M> recorder;
    private Board<S, M> board;
    private Line win = Line.NONE;
    private boolean hasEntry;

    /** Reads the game so far, which is slow work after a long one. */
    Match(Recorder<S, M> recorder, Autosave autosave) {
        this.autosave = autosave;
        parts = Games.parts(recorder.game().state().rules());
        rolls = recorder.record().rolls();
        follow(recorder);
    }

    private void follow(Recorder<S, M> followed) {
        recorder = followed;
        GameRecord<S, M> record = recorder.record();
        board = parts.board(record.start().state());
        log.clear();
        hasEntry = false;
        record.replay(this::hear);
        // Saving comes first, so that nothing shown can be lost.
        autosave.follow(recorder);
        game().addListener(this::hear);
    }

    private void hear(Event<S, M> event) {
        sayWhatSavingDid();
 board.on(event);
        log.hear(event);
        hasEntry |= event.isRoll() ? hasRealDice()
                : event.player(event.seat()).isHuman();
        if (event.after().phase() == Phase.OVER) {
            List<Announcement> said = event.announcements();
            win = Line.of(said.get(said.size() - 1));
        }
    }

    void begin() {
        autosave.begin(recorder);
    }

    void undo() {
        Optional<GameRecord<S, M>> before = record().undo();
        if (!before.isPresent()) {
            throw new IllegalArgumentException("There is nothing to undo.");
        }
        follow(Recorder.resume(before.get(), game().players()));
        autosave.saveWhole(recorder);
        sayWhatSavingDid();
    }

    private void sayWhatSavingDid() {
        String remark = autosave.takeRemark();
        if (remark.length() > 0) {
            log.remark(remark);
        }
    }

    void enterRoll(String typed) {
        Dice roll = parts.readRoll(state(), typed);
        if (parts.isCalled(typed)) {
            log.remark("These faces stand in for that bust:");
        }
        game().roll(roll);
    }

    /** Whether a person has entered anything that an undo could take back. */
    boolean hasEntry() {
        return hasEntry;
    }

    boolean hasRealDice() {
        return rolls == Rolls.TYPED;
    }

    Moderator<S, M> game() {
        return recorder.game();
    }

    S state() {
        return game().state();
    }

    GameRecord<S, M> record() {
        return recorder.record();
    }

    GameParts<S, M> parts() {
        return parts;
    }

    Board<S, M> board() {
        return board;
    }

    GameLog log() {
        return log;
    }

    Autosave autosave() {
        return autosave;
    }

    /** Who has won, once the game is over. */
    Line win() {
        return win;
    }

    List<SeatView> seats() {
        List<SeatView> seats = new ArrayList<>();
        for (Player<S, M> player : game().players()) {
            int seat = seats.size();
            seats.add(new SeatView(player.name(), state().score(seat),
                    player.isHuman(), seat == state().seat()));
        }
        return seats;
    }
}
