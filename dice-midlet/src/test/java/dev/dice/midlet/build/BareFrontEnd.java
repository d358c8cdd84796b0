package dev.dice.midlet.build;

import dev.dice.app.Controller;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Background;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.Storage;
import dev.dice.app.platform.Style;
import dev.dice.app.players.PhoneComputers;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.core.Rules;
import dev.dice.core.record.GameRecord;
import dev.dice.midlet.platform.JarTables;
import java.util.List;
import java.util.Optional;

/**
 * The phone's controller with no screen, threads or waiting, and two texts for
 * a store. Written within the phone's limits.
 */
public final class BareFrontEnd
        implements Storage, SaveSlot, Background, Runnable {
    private final Controller controller;
    private String setup;
    private String game;
    private long now;

    /** Takes what the store holds. */
    public BareFrontEnd(String setup, String game) {
        this.setup = setup;
        this.game = game;
        controller = new Controller(new Platform(Style.KEYPAD, () -> now, this,
                this, new PhoneComputers(new JarTables()), null), 1);
    }

    /** Opens the title, and continues the saved game if it offers one. */
    @Override
    public void run() {
        controller.showStart();
        act(Command.CONTINUE);
    }

    /** Starts what the set-up describes, in place of any saved game. */
    BareFrontEnd start() {
        game = "";
        controller.showStart();
        act(Command.NEW_GAME);
        act(Command.START);
        return this;
    }

    Controller controller() {
        return controller;
    }

    void act(Action action) {
        controller.act(action);
        controller.tick();
        if (controller.view() instanceof View.Failed failed) {
            throw new IllegalStateException(failed.reason());
        }
    }

    /**
     * Takes one step, banking where it may, and tells whether there was one to
     * take.
     */
    boolean step() {
        if (!(controller.view() instanceof TableView table)
                || table.stage() == Stage.OVER) {
            return false;
        }
        if (table.stage() == Stage.WATCH) {
            now = Math.max(now, controller.nextTick());
            act(Command.SKIP);
        } else if (table.board() instanceof BoardView.NewDice) {
            act(new Action.Enter("6"));
        } else {
            boolean banks = table.stage() == Stage.CHOOSE
                    && table.offers().get(1).enabled();
            act(table.offers().get(banks ? 1 : 0).command());
        }
        return true;
    }

    String game() {
        return game;
    }

    @Override
    public Optional<String> ownName(Rules<?, ?> rules) {
        return Optional.empty();
    }

    @Override
    public String recallSetup() {
        return setup;
    }

    @Override
    public void rememberSetup(String text) {
        setup = text;
    }

    @Override
    public List<SaveSlot> unfinished() {
        return game.length() == 0 ? List.of() : List.of(new SaveSlot[] {this});
    }

    @Override
    public SaveSlot newSlot() {
        return this;
    }

    @Override
    public boolean isSmall() {
        return true;
    }

    @Override
    public GameRecord<?, ?> open() {
        return GameRecord.read(game);
    }

    @Override
    public void write(String record) {
        game = record;
    }

    @Override
    public boolean append(String lines) {
        return false;
    }

    @Override
    public void close(boolean doneWith) {
        game = doneWith ? "" : game;
    }

    @Override
    public void run(Runnable work) {
        work.run();
    }

    @Override
    public void solve(SolveRequest request) {
        throw new IllegalStateException("A phone solves no game.");
    }

    @Override
    public void cancelSolve() {
        // None can have started.
    }
}
