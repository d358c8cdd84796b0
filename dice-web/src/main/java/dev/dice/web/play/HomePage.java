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
    private final BrowserSession session;

    /** Finds its parts. */
    public HomePage(Shell shell, BrowserSession session) {
        this.shell = shell;
        this.session = session;
        DiceRow.draw(Element.byId("home-dice"), Dice.parse("151"));
        Element.byId("home-play").onClick(() -> {
            session.toSetup();
            shell.router().go(session.begin(Command.START));
        });
        Element.byId("home-continue").onClick(this::resume);
    }

    /** Another tab may have moved since the page was drawn. */
    private void resume() {
        session.controller().showStart();
        shell.router().go(session.begin(Command.CONTINUE));
    }

    @Override
    public void show(String argument) {
        session.controller().showStart();
        View.Start start = (View.Start) session.controller().view();
        List<String> saved = start.saved();
        Element.byId("home-play").find("small")
                .text(session.controller().setup().summary());
        Element.byId("home-continue").show(!saved.isEmpty()).find("small")
                .text(saved.isEmpty() ? "" : saved.get(0) + ": "
                        + String.join(", ", saved.subList(1, saved.size())));
        Element.byId("home-problem").showText(
                !shell.store().problem().isEmpty() || start.remarks().isEmpty()
                        ? shell.store().problem() : start.remarks().get(0)
                                + " It is still under History.");
        Element.byId("home-keep-safe")
                .show(shell.store().persistence().takeWarning());
    }
}
