package dev.dice.web.advice;

import dev.dice.app.desk.AdviceDesk;
import dev.dice.app.desk.DeskAction;
import dev.dice.app.desk.DeskView;
import dev.dice.app.games.Games;
import dev.dice.app.platform.SolveResult;
import dev.dice.core.Rules;
import dev.dice.web.background.BrowserBackground;
import dev.dice.web.dom.Element;
import dev.dice.web.dom.SolveBar;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import java.util.List;

/**
 * Advice for a game that is played elsewhere. The address {@code advice} shows
 * the game, {@code advice/new} its set-up, and {@code advice/correct} its
 * corrections.
 */
public final class AdvicePage implements Page {
    private static final String STORE_KEY = "advice";
    private static final String ADDRESS = "advice";
    private static final String NEW = "new";
    private static final String CORRECT = "correct";

    private final Shell shell;
    private final AdviceDesk desk;
    private final AdviceBoard board = new AdviceBoard(this::act);
    private final SolveBar solveBar = new SolveBar("advice-solve",
            command -> act(new DeskAction.Solving(command)));
    private final AdviceForm form = new AdviceForm(this::submit);
    /**
     * The text that the desk last read or wrote; null before the first
     * visit.
     */
    private String stored;
    /** Why the last step was not stored, or an empty text. */
    private String unsaved = "";
    private String mentioned = "";
    private boolean showsGame;
    /**
     * Whether the form was opened from the game, which going back then returns
     * to.
     */
    private boolean gameIsBehind;

    /** Takes the app around it. */
    public AdvicePage(Shell shell) {
        this.shell = shell;
        desk = new AdviceDesk(new BrowserBackground(this::tick, this::receive)
                .platform(null));
        for (String id : List.of("advice-new", "advice-again")) {
            Element.byId(id)
                    .onClick(() -> shell.router().go(ADDRESS + "/" + NEW));
        }
        Element.byId("advice-correct")
                .onClick(() -> shell.router().go(ADDRESS + "/" + CORRECT));
        // Two tabs follow the same game, so neither overwrites the other's
        // steps.
        shell.store().onChange(key -> {
            if (key.equals(STORE_KEY) && showsGame) {
                show("");
            }
        });
    }

    /** Opens the page on a new game for two. */
    public void start(Rules<?, ?> rules) {
        desk.restore(AdviceDesk.opening(rules));
        unsaved = shell.store().put(STORE_KEY, desk.save());
        stored = shell.store().get(STORE_KEY);
        shell.router().go(ADDRESS);
    }

    @Override
    public void show(String argument) {
        String text = shell.store().get(STORE_KEY);
        if (!text.equals(stored)) {
            stored = text;
            desk.restore(text);
            shell.notice().say(desk.refusal());
        }
        gameIsBehind = showsGame;
        showsGame = desk.hasGame() && !argument.equals(NEW)
                && !argument.equals(CORRECT);
        Element.byId("advice-game").show(showsGame);
        Element.byId("advice-form").show(!showsGame);
        if (showsGame) {
            desk.lookUp();
            draw();
        } else if (desk.hasGame() && argument.equals(CORRECT)) {
            form.correct(desk.view());
        } else {
            form.setUp(shell.games().ruleBook().all(),
                    desk.hasGame() ? desk.view() : null);
        }
    }

    @Override
    public void hide() {
        showsGame = false;
    }

    @Override
    public boolean press(String key) {
        return showsGame && board.press(key);
    }

    private void submit(DeskAction action) {
        shell.notice().clear();
        if (!act(action)) {
            form.refuse(desk.refusal());
            return;
        }
        if (gameIsBehind) {
            gameIsBehind = false;
            shell.router().back();
        } else {
            // The address may be the game's already, and then the router has
            // nothing to do.
            shell.router().replace(ADDRESS);
            show("");
            Element.byId("advice-title").attribute("tabindex", "-1").focus();
        }
    }

    private boolean act(DeskAction action) {
        boolean accepted = desk.act(action);
        if (accepted) {
            stored = desk.save();
            unsaved = shell.store().put(STORE_KEY, stored);
        }
        draw();
        return accepted;
    }

    private void tick() {
        desk.tick();
        draw();
    }

    private void receive(SolveResult result) {
        desk.receive(result);
        draw();
    }

    /** A store that refuses is mentioned once, and not at every tap. */
    private void draw() {
        if (!showsGame) {
            return;
        }
        DeskView view = desk.view();
        board.draw(view, Games.title(view.rules(), shell.games()));
        solveBar.draw(view.estimating(), view.offers());
        if (!unsaved.equals(mentioned)) {
            mentioned = unsaved;
            shell.notice().say(unsaved);
        }
    }
}
