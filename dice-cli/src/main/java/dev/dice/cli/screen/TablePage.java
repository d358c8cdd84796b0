package dev.dice.cli.screen;

import dev.dice.ai.internal.Pace;
import dev.dice.ai.table.Cue;
import dev.dice.cli.io.Progress;
import dev.dice.cli.io.Wrap;
import dev.dice.cli.play.Session;
import dev.dice.cli.play.Waiting;
import dev.dice.cli.screen.Look.Tone;
import dev.dice.core.Announcement;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jline.utils.AttributedString;

/** One game on the screen, from its first turn to its last announcement. */
final class TablePage<S extends GameState<S, M>, M> {
    private static final int MAX_LOG = 100;
    private static final String ALWAYS = "   ? help   Q quit";

    private final Screen screen;
    private final Session<S, M> session;
    private final Moderator<S, M> game;
    private final Board<S, M> board;
    private final int pace;
    private final Deque<Announcement> log = new ArrayDeque<>();
    private AttributedString notice = AttributedString.EMPTY;
    private long turnStart;
    private boolean skipping;

    TablePage(Screen screen, Session<S, M> session, int pace) {
        this.screen = screen;
        this.session = session;
        this.pace = pace;
        game = session.game();
        board = Board.of(screen.look(), game.state());
        session.record().replay(this::hear);
        session.attach(this::hear,
                warning -> log.add(
                        new Announcement(Announcement.Kind.PENALTY, warning)),
                SolveWait::new);
    }

    private void hear(Event<S, M> event) {
        board.on(event);
        log.addAll(event.announcements());
        while (log.size() > MAX_LOG) {
            log.removeFirst();
        }
        if (event.after().isBetweenTurns()) {
            turnStart = System.nanoTime();
        }
    }

    /**
     * Plays to the end; returns true to play the same again, false for a new
     * set-up.
     */
    boolean run() {
        screen.draw(page(""));
        session.prepare(true);
        turnStart = System.nanoTime();
        while (!game.isOver()) {
            switch (Cue.of(game)) {
            case CHOOSE -> choose();
            case FIRST_ROLL -> awaitFirstRoll();
            case ROLL_ON -> session.step();
            default -> {
                pause();
                session.step();
            }
            }
        }
        tell(Tone.NOTABLE, "*** " + log.getLast() + " ***");
        session.summary().forEach(line -> log
                .add(new Announcement(Announcement.Kind.MOVE, line)));
        while (true) {
            Key key = ask("P play again   N new set-up", Long.MAX_VALUE);
            if (key.is('p') || key.is('n')) {
                return key.is('p');
            }
        }
    }

    private void awaitFirstRoll() {
        skipping = false;
        // The tutor's last word stays until it has been read.
        if (notice.length() == 0) {
            tell(Tone.STRONG,
                    game.currentPlayer() + ", your turn. Press Enter to roll.");
        }
        Key key = ask("Enter roll", Long.MAX_VALUE);
        if (key.is(Key.Kind.ENTER) || key.is('r')) {
            notice = AttributedString.EMPTY;
            session.step();
        }
    }

    private void choose() {
        skipping = false;
        Key key = ask(board.keys() + "   H hint", Long.MAX_VALUE);
        notice = AttributedString.EMPTY;
        turnStart = System.nanoTime();
        if (key.is('h')) {
            board.suggest(session.bestMove());
            tell(Tone.GOOD, "Hint: " + session.hints().get(0));
            return;
        }
        try {
            board.press(game.state(), key).ifPresent(move -> {
                session.judge(move)
                        .ifPresent(words -> tell(Tone.NOTABLE, words));
                game.play(move);
            });
        } catch (IllegalArgumentException e) {
            boolean shown = board.draw(game.state(), true).toString()
                    .contains(e.getMessage());
            tell(Tone.BAD, shown ? "Not allowed; the line above says why."
                    : e.getMessage());
        }
    }

    private void pause() {
        long millis = skipping ? 0 : Pace.pause(pace,
                Duration.ofNanos(System.nanoTime() - turnStart).toMillis());
        if (millis > 0) {
            Key key = ask("Space skip", millis);
            skipping = !key.is(Key.Kind.NONE) && !key.is('?');
        }
    }

    private Page page(String keys) {
        Rules<S, M> rules = game.state().rules();
        boolean last = game.state() instanceof GreedState greed
                && greed.isFinalRound();
        return new Page(
                rules.game().title() + ", to " + Text.number(rules.target())
                        + (last ? ": FINAL ROUND" : ""),
                this::body, keys + ALWAYS);
    }

    private Key ask(String keys, long millis) {
        Key key = screen.ask(page(keys), millis);
        if (key.is('?')) {
            List<String> help = new ArrayList<>(board.help());
            help.addAll(List.of("H        Show and choose the best move",
                    "Space    Skip ahead to your turn", "Q        Quit"));
            HelpPage.show(screen, help, game.state().rules());
        }
        return key;
    }

    private void tell(Tone tone, String text) {
        notice = screen.look().text(tone, text);
    }

    private List<AttributedString> body() {
        List<AttributedString> lines =
                new ArrayList<>(List.of(AttributedString.EMPTY));
        lines.addAll(Scoreboard.draw(screen.look(), game,
                game.isOver() ? "WINNER" : board.turnNote(game.state())));
        lines.add(AttributedString.EMPTY);
        lines.addAll(board.draw(game.state(), game.awaitsHuman()));
        List<String> noticed =
                Wrap.lines(notice.toString(), screen.width() - 1);
        noticed.forEach(line -> lines
                .add(new AttributedString(" " + line, notice.styleAt(0))));
        if (noticed.isEmpty()) {
            lines.add(AttributedString.EMPTY);
        }
        lines.add(screen.look().text(Tone.FAINT, " "
                + screen.look().glyph("━", "-").repeat(screen.width() - 1)));
        List<AttributedString> heard = log.stream()
                .flatMap(said -> Wrap.lines(said.text(), screen.width() - 1)
                        .stream().map(line -> screen.look()
                                .text(Tone.of(said.kind()), " " + line)))
                .toList();
        int room = Math.max(0, screen.bodyRows() - lines.size());
        lines.addAll(
                heard.subList(Math.max(0, heard.size() - room), heard.size()));
        return lines;
    }

    /**
     * A progress bar in place of the notice. Other keys keep until the wait is
     * over.
     */
    private final class SolveWait implements Waiting {
        private final AtomicReference<String> bar = new AtomicReference<>("");
        private final Progress progress = new Progress("Solving", bar::set);
        private final AttributedString before = notice;

        @Override
        public boolean show(double share) {
            progress.accept(share);
            tell(Tone.PLAIN, bar.get());
            return !screen.escapes(page("Esc go on with estimates"));
        }

        @Override
        public void close() {
            progress.close();
            notice = before;
        }
    }
}
