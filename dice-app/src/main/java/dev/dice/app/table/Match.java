package dev.dice.app.table;

import dev.dice.app.board.Board;
import dev.dice.app.board.Decision;
import dev.dice.app.board.GameParts;
import dev.dice.app.games.Games;
import dev.dice.app.save.Autosave;
import dev.dice.app.view.Line;
import dev.dice.app.view.SeatView;
import dev.dice.core.Announcement;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Dice;
import dev.dice.core.English;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.GameState;
import dev.dice.core.LeavingState;
import dev.dice.core.Moderator;
import dev.dice.core.OfferingState;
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
final class Match<S extends GameState<S, M>, M>
        implements DeclarationListener<S, M> {
    private final Autosave autosave;
    private final GameParts<S, M> parts;
    private final Rolls rolls;
    private final GameLog log = new GameLog();
    private Recorder<S, M> recorder;
    private Board<S, M> board;
    private Line win = Line.NONE;
    private boolean wonOutright;
    private boolean hasEntry;

    /**
     * Whether the turn on offer has been turned down, which a record shows
     * only by the roll that follows.
     */
    private boolean declined;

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
        wonOutright = false;
        declined = false;
        record.replay(this);
        // Saving comes first, so that nothing shown can be lost.
        autosave.follow(recorder);
        game().addListener(this);
    }

    @Override
    public void onDeclaration(Declaration<S, M> declaration) {
        sayWhatSavingDid();
        board.onDeclaration(declaration);
        log.hear(declaration);
        hasEntry = !(declaration.fact() instanceof Fact.Seated)
                && (hasEntry || declaration.player().isHuman());
        S after = declaration.after();
        declined &= after.seat() == declaration.before().seat();
        if (after.phase() == Phase.OVER) {
            int winner = after.winner();
            win = Line.of(English.of(new Fact.Won(winner, after.score(winner)),
                    game().players().get(winner).name()));
        }
    }

    @Override
    public void on(Event<S, M> event) {
        sayWhatSavingDid();
        if (!declined && event.before() instanceof OfferingState<?> before
                && before.offer().isPresent()) {
            tellOfFreshStart(event.player(event.seat()));
        }
        declined = false;
        board.on(event);
        log.hear(event);
        hasEntry |= event.isRoll() ? hasRealDice()
                : event.player(event.seat()).isHuman();
        if (event.after().phase() == Phase.OVER) {
            List<Announcement> said = event.announcements();
            win = Line.of(said.get(said.size() - 1));
            for (Fact fact : event.facts()) {
                if (fact instanceof Fact.WinningRoll) {
                    wonOutright = true;
                    win = Line.of(
                            English.of(fact, event.player(fact.seat()).name()));
                }
            }
        }
    }

    /** Whether a roll won the game, whatever the scores. */
    boolean isWonOutright() {
        return wonOutright;
    }

    private void tellOfFreshStart(Player<S, M> player) {
        log.tell(player.name() + " starts afresh.");
    }

    /** Whether a turn is on offer, and has had no answer. */
    boolean awaitsAnswer() {
        return !declined && game().offer().isPresent();
    }

    void carryOut(Decision<M> decision) {
        if (!decision.isAnswer()) {
            game().play(decision.move());
        } else if (decision.takesOver()) {
            game().takeOver();
        } else {
            declined = true;
            tellOfFreshStart(game().currentPlayer());
        }
    }

    /**
     * The moderator's own step would ask a computer about an offer again, and
     * on this thread.
     */
    void rollSeeded() {
        game().roll(game().seededRoll());
    }

    /** Whether a person has turned an offer down, and not yet rolled. */
    private boolean personDeclined() {
        return declined && game().currentPlayer().isHuman();
    }

    /** Whether an offer has been turned down, and the dice not yet rolled. */
    boolean isDeclined() {
        return declined;
    }

    void begin() {
        autosave.begin(recorder);
    }

    void undo() {
        Optional<GameRecord<S, M>> before =
                personDeclined() ? Optional.of(record()) : record().undo();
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
        if (parts.callsBust(typed)) {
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
                    player.isHuman(), seat == state().seat(),
                    ((LeavingState<?>) state()).hasLeft(seat)));
        }
        return seats;
    }
}
