package dev.dice.cli.play;

import dev.dice.ai.jvm.Threads;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.rulefile.RuleSheet;
import dev.dice.app.text.Prose;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Progress;
import dev.dice.core.text.Text;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Plays one game by lines: no set-up and no pauses, a command a line. */
public final class LinePlay {
    private static final double PERCENT = 100;

    /**
     * How long a pipe has to undo the end. A program that waits for the exit
     * must not be kept waiting.
     */
    private static final int UNDO_MILLIS = 1000;

    private final Host host;
    private final TerminalSession session;
    private final LineOutput output;
    private boolean begun;
    private String lastWarning = "";

    private LinePlay(Host host, TerminalSession session) {
        this.host = host;
        this.session = session;
        output = new LineOutput(host);
    }

    /**
     * Plays the game that has been started, until it or the input ends, it
     * fails, or the player quits.
     */
    public static void play(Host host, TerminalSession session) {
        LinePlay play = new LinePlay(host, session);
        boolean goesOn = true;
        while (goesOn && play.settle() instanceof TableView table) {
            goesOn = table.stage() == Stage.OVER ? play.undoesTheEnd(table)
                    : play.ask(table);
        }
    }

    /** Lets the game run, printing as it goes, until a person is needed. */
    private View settle() {
        Progress solving = null;
        while (true) {
            View view = session.view();
            show(view);
            boolean solves = Offer.includes(view.offers(), Command.ESTIMATE);
            if (solves) {
                // Lines cannot be interrupted by a key.
                solving = solving == null ? Progress.on(host, Progress.SOLVING)
                        : solving;
                solving.accept(
                        ((TableView) view).waiting().percent() / PERCENT);
            } else if (solving != null) {
                solving.close();
                solving = null;
            }
            boolean busy = view instanceof TableView table
                    && (table.waiting().isBusy()
                            || table.stage() == Stage.WATCH);
            if (!busy && !(view instanceof View.Preparing)) {
                return view;
            }
            session.shown();
            session.advance(Long.MAX_VALUE);
        }
    }

    private void show(View view) {
        if (view instanceof View.Preparing preparing) {
            warn(preparing.warning());
        } else if (view instanceof TableView table && begun) {
            output.news(table);
            if (table.stage() == Stage.WATCH) {
                table.notes().forEach(note -> warn(note.text()));
            }
        } else if (view instanceof TableView table) {
            begun = true;
            host.say(table.title() + ". Type help for the commands.");
            output.recap(table);
        }
    }

    private void warn(String warning) {
        if (!warning.isEmpty() && !warning.equals(lastWarning)) {
            host.warn(warning);
            lastWarning = warning;
        }
    }

    /** The entry that ends a game of real dice can be mistyped too. */
    private boolean undoesTheEnd(TableView table) {
        output.ending(table);
        if (!Offer.includes(table.offers(), Command.UNDO)) {
            return false;
        }
        if (host.terminal()) {
            host.say("Press Enter to finish, or type undo.");
        }
        CompletableFuture<Optional<String>> line =
                CompletableFuture.supplyAsync(
                        host.terminal() ? host::readLine : this::readCommand,
                        read -> Threads.daemon(read, "dice-input").start());
        if (!host.terminal()) {
            line.completeOnTimeout(Optional.empty(), UNDO_MILLIS,
                    TimeUnit.MILLISECONDS);
        }
        boolean undo = line.exceptionally(problem -> Optional.empty()).join()
                .flatMap(LineCommand::of).orElse(null) == LineCommand.UNDO;
        return undo && obey(LineCommand.UNDO, table);
    }

    private Optional<String> readCommand() {
        Optional<String> line = host.readLine();
        while (line.isPresent() && Text.plainSpaces(line.get()).isBlank()) {
            line = host.readLine();
        }
        return line;
    }

    /** Returns false if the player quits. */
    private boolean ask(TableView table) {
        output.question(table);
        session.shown();
        String typed = readCommand().orElse(LineCommand.QUIT.toString());
        Optional<LineCommand> word = LineCommand.of(typed)
                .filter(known -> table.stage() == Stage.CONFIRM
                        || LineCommand.listed().contains(known));
        if (word.isPresent()) {
            return obey(word.get(), table);
        }
        if (session.controller()
                .act(new Action.Enter(LineCommand.spellOut(typed)))) {
            showAnswer();
        } else if (session.view() instanceof TableView refused) {
            String reason = refused.notes().get(0).text();
            host.say(reason + Prose.didYouMean(typed, LineCommand.listed())
                    .filter(near -> !reason.contains("Did you mean"))
                    .orElse(""));
        }
        return true;
    }

    private void showAnswer() {
        if (settle() instanceof TableView table
                && table.stage() != Stage.OVER) {
            output.notes(table);
        }
    }

    private boolean obey(LineCommand word, TableView table) {
        switch (word) {
            case SCORES -> host.say(table.scores());
            case RULES -> RuleSheet.lines(table.rules(), Host.WIDTH)
                    .forEach(host::say);
            case HELP -> output.help(table);
            case QUIT -> {
                return false;
            }
            default -> {
                if (session.controller().act(word.command())
                        && word == LineCommand.UNDO) {
                    host.say("Undone.");
                    output.recap((TableView) session.view());
                }
                showAnswer();
                if (word == LineCommand.HINT
                        && session.view() instanceof TableView hinted) {
                    output.suggestExact(hinted);
                }
            }
        }
        return true;
    }
}
