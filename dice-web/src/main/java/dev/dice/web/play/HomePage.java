package dev.dice.web.play;

import dev.dice.app.action.Command;
import dev.dice.app.view.View;
import dev.dice.core.Dice;
import dev.dice.web.dom.DiceRow;
import dev.dice.web.dom.Element;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import java.util.List;

/** The first page: one tap to a game. */
public final class HomePage implements Page {
    private final Shell shell;
    private final Sitting sitting;

    /** Finds its parts. */
    public HomePage(Shell shell, Sitting sitting) {
        this.shell = shell;
        this.sitting = sitting;
        DiceRow.draw(Element.byId("home-dice"), Dice.parse("151"));
        Element.byId("home-play").onClick(() -> {
            sitting.toSetup();
            shell.router().go(sitting.begin(Command.START));
        });
        Element.byId("home-continue").onClick(this::resume);
    }

    /** Another tab may have moved since the page was drawn. */
    private void resume() {
        sitting.controller().showStart();
        shell.router().go(sitting.begin(Command.CONTINUE));
    }

    @Override
    public void show(String argument) {
        sitting.controller().showStart();
        View.Start start = (View.Start) sitting.controller().view();
        List<String> saved = start.saved();
        Element.byId("home-play").find("small")
                .text(sitting.controller().setup().summary());
        Element.byId("home-continue").show(!saved.isEmpty()).find("small")
                .text(saved.isEmpty() ? "" : saved.get(0) + ": "
                        + String.join(", ", saved.subList(1, saved.size())));
        Element.byId("home-problem").showText(
                !shell.store().problem().isEmpty() || start.remarks().isEmpty()
                        ? shell.store().problem() : start.remarks().get(0)
                                + " It is still under Saved games.");
        Element.byId("home-keep-safe")
                .show(sitting.persistence().takeWarning());
    }
}
