package dev.dice.cli.screen;

import dev.dice.app.Controller;
import dev.dice.app.action.Command;
import dev.dice.app.rulefile.RuleSheet;
import dev.dice.app.view.ReviewReport;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.cli.play.TerminalSession;
import dev.dice.cli.screen.Look.Ink;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/**
 * Shows the controller's pages on the screen, and hands it the keys, until the
 * player quits or a game fails.
 */
public final class FullScreen {
    /**
     * How long to wait for a key before looking at the window and the
     * background again.
     */
    private static final int POLL_MILLIS = 50;

    /**
     * Keys typed ahead wait so long for work in hand, so that they are not
     * lost on a table that is still thinking.
     */
    private static final int TYPE_AHEAD_MILLIS = 2000;

    private static final String CHOOSING_DICE =
            "After each roll the best dice are kept for you. To keep "
                    + "others, type their faces: 1 5 keeps a 1 and a 5. A "
                    + "face typed once too often puts those dice back.";

    private final Screen screen;
    private final TerminalSession session;
    private final Controller controller;
    private final SetupPage setupPage;
    private final TablePage tablePage = new TablePage();

    /** The rules or the review, over the page; otherwise null. */
    private ScrollPage scroll;
    private boolean paused;
    private int waited;

    /** Shown until the next key. */
    private List<String> remarks;

    /** Takes an open screen, and anything to say on the first page. */
    public FullScreen(Screen screen, TerminalSession session,
            List<String> remarks) {
        this.screen = screen;
        this.session = session;
        this.remarks = remarks;
        controller = session.controller();
        setupPage = new SetupPage(controller);
    }

    /** Runs until then. */
    public void run() {
        for (View view = session.view();
                !(view instanceof View.Failed) && !screen.isInterrupted();
                view = session.view()) {
            Canvas canvas = screen.canvas();
            holdWhileHidden(view);
            if (session.advance(session.hasJobs() ? POLL_MILLIS : 0)) {
                continue;
            }
            screen.draw(screen.isTooSmall() ? List.of() : draw(canvas, view));
            session.shown();
            waited = session.hasJobs() ? waited + POLL_MILLIS : 0;
            if (waited > 0 && waited < TYPE_AHEAD_MILLIS) {
                continue;
            }
            boolean typing = scroll == null && view instanceof View.Setup setup
                    && setupPage.isTyping(setup);
            Key key = screen.read(Math.min(POLL_MILLIS, session.untilTick()),
                    typing);
            if (key.is(Key.Kind.QUIT) || (key.is('q') && !typing)) {
                return;
            } else if (key.is(Key.Kind.PASTE) && !typing) {
                remarks = List.of("Pasted text is ignored here.");
            } else if (!key.is(Key.Kind.NONE)) {
                remarks = List.of();
                press(view, key, typing);
            }
        }
    }

    private void holdWhileHidden(View view) {
        boolean hidden = view instanceof TableView
                && (scroll != null || screen.isTooSmall());
        if (hidden != paused) {
            controller.act(hidden ? Command.PAUSE : Command.RESUME);
        }
        paused = hidden;
    }

    private void press(View view, Key key, boolean typing) {
        if (scroll != null) {
            scroll = scroll.press(key) ? scroll : null;
            if (scroll == null && view instanceof View.Review) {
                controller.act(Command.BACK);
            }
        } else if (view instanceof TableView table) {
            if (key.is('?')) {
                showRules(table.rules());
            } else {
                tablePage.press(table, key).ifPresent(controller::act);
            }
        } else if (view instanceof View.Setup setup) {
            if (key.is('?') && !typing) {
                showRules(setup.rules());
            } else {
                setupPage.press(setup, key);
            }
        } else {
            Shortcut.press(key, view.offers()).ifPresent(controller::act);
        }
    }

    private void showRules(Rules<?, ?> rules) {
        List<String> keys = rules.game() == Game.GREED
                ? List.of("", CHOOSING_DICE) : List.of();
        scroll = new ScrollPage("The rules", width -> {
            List<String> lines = new ArrayList<>(RuleSheet.lines(rules, width));
            lines.addAll(keys);
            return lines;
        });
    }

    private List<AttributedString> draw(Canvas canvas, View view) {
        if (scroll == null && view instanceof View.Review review) {
            // A slow solve may end meanwhile, and change the report.
            scroll = new ScrollPage("Review", width -> ((ReviewReport.Written)
                    (session.view() instanceof View.Review now ? now : review)
                            .report()).lines());
        }
        if (scroll != null) {
            return scroll.draw(canvas);
        } else if (view instanceof TableView table) {
            return tablePage.draw(canvas, table, String.join(" ", remarks));
        } else if (view instanceof View.Setup setup) {
            return setupPage.draw(canvas, setup, remarks);
        }
        List<AttributedString> body =
                new ArrayList<>(List.of(AttributedString.EMPTY));
        if (view instanceof View.Start start) {
            body.addAll(canvas.text(Ink.STRONG,
                    start.saved().isEmpty() ? "There is no unfinished game."
                            : "Continue your unfinished game?"));
            body.add(AttributedString.EMPTY);
            start.saved()
                    .forEach(line -> body.addAll(canvas.text(Ink.PLAIN, line)));
            body.add(AttributedString.EMPTY);
            start.remarks().forEach(line -> body.addAll(canvas.text(Ink.NOTABLE,
                    Text.printable("A later game was passed over. " + line))));
        } else if (view instanceof View.Preparing preparing) {
            body.addAll(
                    canvas.text(Ink.PLAIN, Look.progress(preparing.waiting())));
            body.addAll(canvas.text(Ink.BAD, preparing.warning()));
        }
        return canvas.page("Dice", body,
                canvas.keys(Shortcut.captions(view.offers(), Shortcut.QUIT)));
    }
}
