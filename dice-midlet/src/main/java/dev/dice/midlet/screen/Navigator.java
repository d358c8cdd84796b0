package dev.dice.midlet.screen;

import dev.dice.app.Controller;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.core.Rules;
import dev.dice.midlet.view.Key;
import dev.dice.midlet.view.Painter;

/**
 * Which screen shows: the one for the controller's view, unless a menu, help
 * or a notice covers it.
 */
final class Navigator {
    /** How often a bar of progress is redrawn. */
    private static final int PROGRESS_MILLIS = 200;

    private final Controller controller;
    private final Runnable exit;
    private final Menus menus = new Menus(this);
    private View view;
    private Screen page;

    /** Null while the page shows. */
    private Screen cover;

    /** Whether the player has been called away, and touched nothing since. */
    private boolean away;

    Navigator(Controller controller, Runnable exit) {
        this.controller = controller;
        this.exit = exit;
    }

    void start(String notice) {
        controller.showStart();
        cover = notice.length() > 0 ? menus.notice(notice, () -> cover(null))
                : null;
        refresh();
    }

    private Screen showing() {
        return cover != null ? cover : page;
    }

    void paint(Painter painter) {
        if (showing() != null) {
            showing().paint(painter);
        }
    }

    void press(Key key) {
        away = false;
        showing().press(key);
    }

    /** A roll that the action makes due comes in the same frame. */
    void act(Action action) {
        controller.act(action);
        controller.tick();
    }

    void tick() {
        controller.tick();
    }

    long nextTick() {
        return view instanceof View.Preparing
                ? System.currentTimeMillis() + PROGRESS_MILLIS
                : controller.nextTick();
    }

    /**
     * Brings the page up to date. It keeps its cursor for as long as the view
     * is of its kind.
     */
    void refresh() {
        View next = controller.view();
        if (next instanceof TableView table) {
            TableScreen screen = page instanceof TableScreen old ? old
                    : new TableScreen(this);
            screen.show(table);
            page = screen;
            if (away && cover == null) {
                showGameMenu(table);
            }
        } else if (next instanceof View.Setup setup) {
            SetupScreen screen = page instanceof SetupScreen old ? old
                    : new SetupScreen(this);
            screen.show(setup);
            page = screen;
        } else if (next instanceof View.Preparing preparing) {
            page = new ProgressScreen(this, preparing);
        } else if (!next.equals(view)) {
            page = menus.page(next);
        }
        view = next;
    }

    void setAway(boolean gone) {
        away = gone;
    }

    /** Puts a screen over the page, or with null shows the page again. */
    void cover(Screen screen) {
        cover = screen;
    }

    void showGameMenu(TableView table) {
        act(Command.PAUSE);
        cover = menus.gameMenu(table);
    }

    void showHelp(Rules<?, ?> rules) {
        Screen before = cover;
        cover = new HelpScreen(rules, () -> cover(before));
    }

    /** The rules that a new game would have. */
    Rules<?, ?> chosenRules() {
        return controller.setup().choice().rules();
    }

    void dropGame() {
        view = null;
        page = null;
        cover = null;
        controller.close();
    }

    void showFailure(String reason) {
        cover = menus.failure("The game has stopped: " + reason,
                () -> start(""));
    }

    void exit() {
        exit.run();
    }
}
