package dev.dice.cli.play;

import dev.dice.cli.io.Host;
import dev.dice.cli.io.Progress;
import dev.dice.core.Announcement;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Rules;
import dev.dice.core.internal.Text;
import dev.dice.core.newdice.NewDiceState;
import java.util.Arrays;
import java.util.Optional;

/**
 * Plays by lines: no set-up and no pauses, a command a line.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class LinePlay<S extends GameState<S, M>, M> {
    /** The commands that are not moves. */
    private enum Word {
        HINT("Show the best moves"),
        RULES("Explain the rules in force"),
        HELP("Show this list"),
        QUIT("Leave the game");

        private final String meaning;

        Word(String meaning) {
            this.meaning = meaning;
        }

        @Override
        public String toString() {
            return Text.key(name());
        }
    }

    private final Host host;
    private final Session<S, M> session;
    private boolean playing = true;

    private LinePlay(Host host, Session<S, M> session) {
        this.host = host;
        this.session = session;
    }

    /** Plays until the game or the input ends, or the player quits. */
    public static <S extends GameState<S, M>, M> void play(Host host,
            Session<S, M> session) {
        new LinePlay<>(host, session).run();
    }

    private Moderator<S, M> game() {
        return session.game();
    }

    private void run() {
        Rules<S, M> rules = game().state().rules();
        host.say(rules.game().title() + ", to " + Text.number(rules.target())
                + ". Type help for the commands.");
        game().addListener(this::announce);
        session.waitWith(this::waiting);
        heading();
        while (playing && !game().isOver()) {
            if (game().awaitsHuman()) {
                ask();
            } else {
                session.step();
            }
        }
        session.close();
        if (!game().isOver()) {
            host.say("Goodbye.");
        }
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

    private void announce(Event<S, M> event) {
        for (Announcement announcement : event.announcements()) {
            if (announcement.kind() == Announcement.Kind.WIN) {
                heading();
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

    private void ask() {
        host.say(
                game().currentPlayer() + ", " + Questions.move(game().state()));
        session.prepare(false);
        Optional<String> line = host.readLine();
        while (line.isPresent() && line.get().isEmpty()) {
            line = host.readLine();
        }
        String typed = line.orElse(Word.QUIT.toString());
        try {
            Arrays.stream(Word.values())
                    .filter(word -> word.toString().equals(Text.key(typed)))
                    .findAny().ifPresentOrElse(this::obey, () -> enter(typed));
        } catch (IllegalArgumentException e) {
            host.say(e.getMessage());
        }
    }

    private void enter(String typed) {
        M move = game().state().parseMove(typed);
        session.judge(move).ifPresent(host::say);
        game().play(move);
    }

    private void obey(Word word) {
        switch (word) {
        case HINT -> session.hints().forEach(host::say);
        case RULES ->
                game().state().rules().explain().forEach(host::sayWrapped);
        case HELP -> {
            Questions.help(game().state().rules().game()).forEach(host::say);
            for (Word each : Word.values()) {
                host.sayf("%-11s%s", each, each.meaning);
            }
        }
        default -> playing = false;
        }
    }
}
