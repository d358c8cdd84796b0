package dev.dice.cli.play;

import dev.dice.ai.table.TypedRoll;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Progress;
import dev.dice.core.Announcement;
import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plays by lines: no set-up and no pauses, a command a line.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class LinePlay<S extends GameState<S, M>, M> {
    private final Host host;
    private final Session<S, M> session;
    private boolean playing = true;

    private LinePlay(Host host, Session<S, M> session) {
        this.host = host;
        this.session = session;
    }

    /**
     * Plays until the game or the input ends, or the player quits; they are
     * then told to resume with the options given.
     */
    public static <S extends GameState<S, M>, M> void play(Host host,
            Session<S, M> session, String options) {
        try (session) {
            new LinePlay<>(host, session).run();
            if (!session.game().isOver()) {
                host.say(session.goodbye(options));
            }
        }
    }

    private Moderator<S, M> game() {
        return session.game();
    }

    private void run() {
        Rules<S, M> rules = game().state().rules();
        session.attach(this::announce, host::warn, this::waiting);
        host.say(rules.game().title() + ", to " + Text.number(rules.target())
                + ". Type help for the commands.");
        recap();
        while (playing && (!game().isOver() || undoesTheEnd())) {
            if (game().awaitsHuman() || session.awaitsRoll()) {
                ask();
            } else {
                session.step();
            }
        }
    }

    /**
     * The entry that ends a game can be mistyped too. A pipe has nobody to ask.
     */
    private boolean undoesTheEnd() {
        if (!session.hasTypedRolls() || !host.terminal()) {
            return false;
        }
        host.say("Press Enter to finish, or type undo.");
        boolean undo = host.readLine().flatMap(Word::of)
                .equals(Optional.of(Word.UNDO));
        if (undo) {
            obey(Word.UNDO);
        }
        return undo;
    }

    /** Shows the scores and the turn so far, after a resume or an undo. */
    private void recap() {
        List<Event<S, M>> turn = new ArrayList<>();
        session.record().replay(event -> {
            turn.add(event);
            if (event.after().isBetweenTurns()
                    && event.after().phase() != Phase.OVER) {
                turn.clear();
            }
        });
        if (!game().isOver()) {
            heading();
        }
        turn.forEach(this::announce);
    }

    private void announce(Event<S, M> event) {
        for (Announcement announcement : event.announcements()) {
            if (announcement.kind() == Announcement.Kind.WIN) {
                heading();
                session.summary().forEach(host::say);
            }
            host.say(announcement.text());
        }
        if (event.after().isBetweenTurns() && !game().isOver()) {
            heading();
        }
    }

    private void heading() {
        host.say("");
        host.say((game().state() instanceof NewDiceState state
                && !game().isOver() ? "Round " + state.round() : "Scores")
                + ": " + session.scores());
    }

    /** Lines cannot be interrupted by a key, so Ctrl-C is the way to cancel. */
    private Waiting waiting() {
        Progress progress = Progress.on(host, "Solving (Ctrl-C stops)");
        return new Waiting() {
            @Override
            public boolean show(double share) {
                progress.accept(share);
                return true;
            }

            @Override
            public void close() {
                progress.close();
            }
        };
    }

    private void ask() {
        S state = game().state();
        host.say(
                session.awaitsRoll()
                        ? "Roll " + Text.dice(state.diceToRoll())
                                + (state instanceof GreedState ? ""
                                        : " of " + Text.number(
                                                state.die().sides()) + " sides")
                                + " for " + game().currentPlayer()
                                + ". Which faces?"
                        : game().currentPlayer() + ", "
                                + Questions.move(state));
        session.prepare(false);
        Optional<String> line = host.readLine();
        while (line.isPresent() && line.get().isEmpty()) {
            line = host.readLine();
        }
        String typed = line.orElse(Word.QUIT.toString());
        try {
            Word.of(typed).ifPresentOrElse(this::obey,
                    () -> enter(Word.spellOut(typed)));
        } catch (IllegalArgumentException e) {
            host.say(e.getMessage() + Names
                    .nearest(typed, List.of(Word.values()))
                    .filter(word -> Word.of(typed).isEmpty()
                            && !e.getMessage().contains("Did you mean"))
                    .map(word -> " Did you mean '" + word + "'?").orElse(""));
        }
    }

    private void enter(String typed) {
        if (session.awaitsRoll()) {
            Dice roll = TypedRoll.read(game().state(), typed);
            if (TypedRoll.callsBust(game().state(), typed)) {
                host.say("These faces stand in for that bust:");
            }
            game().roll(roll);
        } else {
            M move = game().state().parseMove(typed);
            session.judge(move).ifPresent(host::say);
            game().play(move);
        }
    }

    private void obey(Word word) {
        switch (word) {
        case HINT -> (session.awaitsRoll() ? List.of("Type the roll first.")
                : session.hints()).forEach(host::say);
        case UNDO -> {
            session.undo();
            host.say("Undone.");
            recap();
        }
        case SCORES -> host.say(session.scores());
        case RULES ->
                game().state().rules().explain().forEach(host::sayWrapped);
        case HELP -> {
            Questions.help(game().state().rules().game()).forEach(host::say);
            if (session.hasTypedRolls()
                    && game().state() instanceof GreedState) {
                host.say(
                        "bust       In place of the faces of a roll that "
                                + "scores nothing");
            }
            for (Word each : Word.values()) {
                host.sayf("%-11s%s", each, each.meaning());
            }
        }
        default -> playing = false;
        }
    }
}
