package dev.dice.web.play;

import dev.dice.app.action.Command;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.Tone;
import dev.dice.app.view.View;
import dev.dice.web.dom.Element;
import dev.dice.web.dom.SeatCard;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The table. It hands each part of the view to a panel, and taps and keys to
 * the controller.
 */
public final class TablePage implements Page {
    private static final int PERCENT = 100;
    private static final Map<String, Command> LETTERS =
            Map.of("r", Command.ROLL, "b", Command.BANK, "h", Command.HINT, "u",
                    Command.UNDO, "y", Command.YES, "n", Command.NO, "s",
                    Command.SKIP, "t", Command.TAKE, "f", Command.FRESH);

    private final Shell shell;
    private final BrowserSession session;
    private final Element section = Element.byId("page-table");
    private final GreedPanel greed;
    private final RoundPanel round;
    private final Buttons buttons = new Buttons(this::command);
    private final LogPanel log = new LogPanel();
    private String address;

    /** Finds its parts. */
    public TablePage(Shell shell, BrowserSession session) {
        this.shell = shell;
        this.session = session;
        greed = new GreedPanel(session::act);
        round = new RoundPanel(session::act);
        TableMenu menu = new TableMenu(shell, session);
        Element.byId("table-more").onClick(menu::open);
    }

    @Override
    public void show(String id) {
        if (session.open(id)) {
            address = "play/" + id;
            if (session.controller().view() instanceof View.Review) {
                session.act(Command.BACK);
            }
            session.controller().act(Command.RESUME);
            session.watch(this::draw);
        }
    }

    @Override
    public void hide() {
        session.controller().act(Command.PAUSE);
        session.watch(null);
    }

    private void command(Command command) {
        switch (command) {
            case REVIEW -> shell.router()
                    .go("review/" + shell.games().current().id());
            case NEW_GAME -> shell.router().replace("setup");
            case PLAY_AGAIN -> shell.router().replace(session.begin(command));
            case BACK -> shell.router().replace("");
            default -> session.act(command);
        }
    }

    @Override
    public boolean press(String key) {
        if (!(session.controller().view() instanceof TableView table)) {
            return false;
        }
        Command command = LETTERS.get(key);
        if (command != null && Offer.includes(table.offers(), command)) {
            command(command);
            return true;
        }
        return table.board() instanceof BoardView.Greed ? greed.press(key)
                : round.press(key);
    }

    private void draw(View view) {
        // A game that another tab got to first goes on under a new id.
        if (view instanceof TableView
                && !address.equals(session.tableAddress())) {
            shell.router().replace(session.tableAddress());
            return;
        }
        if (view instanceof TableView table) {
            draw(table);
        } else {
            section.attribute("data-stage", "empty");
            Element.byId("table-title")
                    .text(view instanceof View.Preparing preparing
                            ? preparing.title() : "Dice");
            words(view instanceof View.Failed failed
                    ? new Line(Tone.BAD, failed.reason()) : Line.NONE,
                    List.of());
        }
        buttons.draw(
                view instanceof View.Preparing ? List.of() : view.offers());
    }

    private void draw(TableView table) {
        section.mark("stage", table.stage());
        Element.byId("table-title").text(table.title());
        Element.byId("table-seats")
                .attribute("data-count", String.valueOf(table.seats().size()))
                .list(table.seats(), "seat", (card, seat) -> {
                    double part = table.length().share(seat.score(), PERCENT);
                    SeatCard.draw(card, seat).share(part / PERCENT);
                });
        Element.byId("table-goal").showText(table.goal());
        boolean stepped = log.draw(table.log());
        greed.draw(table, stepped);
        round.draw(table, stepped);
        List<Line> notes = new ArrayList<>(table.notes());
        if (!table.unsaved().isEmpty()) {
            notes.add(new Line(Tone.BAD, table.unsaved()
                    + " The game goes on, and the menu can download it."));
        }
        words(table.stage() == Stage.WATCH ? log.latest() : table.prompt(),
                notes);
        Element.byId("table-prompt").flag("aria-hidden",
                table.stage() == Stage.WATCH);
        Element.byId("table-estimating").text(table.waiting().isBusy()
                ? table.waiting().what() + "..." : table.estimating());
    }

    private static void words(Line prompt, List<Line> notes) {
        Element.byId("table-prompt").line(prompt);
        Element.byId("table-notes").list(notes, "line", Element::line);
    }
}
