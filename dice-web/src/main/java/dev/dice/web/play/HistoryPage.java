package dev.dice.web.play;

import dev.dice.app.games.Games;
import dev.dice.app.history.GameSummary;
import dev.dice.app.history.History;
import dev.dice.app.history.HistoryEntry;
import dev.dice.app.history.Import;
import dev.dice.app.history.Person;
import dev.dice.core.text.Text;
import dev.dice.web.background.SlicedWork;
import dev.dice.web.dom.Element;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import dev.dice.web.store.GameSlot;
import java.util.List;
import org.teavm.jso.JSBody;

/**
 * The games and pads in the store and, at {@code #games/people}, who played
 * them.
 */
public final class HistoryPage implements Page {
    /** A thousand cards would be slow to lay out, and no use to anyone. */
    private static final int PAGE = 20;

    /** Work that is not kept yet is at most this many slices old. */
    private static final int SLICES_UNKEPT = 30;

    private final Shell shell;
    private final BrowserSession session;
    private final SlicedWork slices = new SlicedWork();
    private final Element question = Element.byId("games-question");
    private final Element list = Element.byId("games-list");

    /** Null while the page is out of view. */
    private History history;
    private boolean showsPeople;
    private int listed;
    private int unkept;
    private GameSlot toDelete;

    /** Finds its parts. */
    public HistoryPage(Shell shell, BrowserSession session) {
        this.shell = shell;
        this.session = session;
        new HistoryFiles(shell, session).listen(this::load);
        Element.byId("games-tab")
                .onClick(() -> shell.router().replace("games"));
        Element.byId("people-tab")
                .onClick(() -> shell.router().replace("games/people"));
        Element.byId("games-more").onClick(() -> {
            listed += PAGE;
            draw();
        });
        Element.byId("games-keep").onClick(() -> question.call("close"));
        Element.byId("games-delete").onClick(() -> {
            toDelete.delete();
            question.call("close");
            load();
        });
    }

    @Override
    public void show(String argument) {
        session.toSetup();
        showsPeople = !argument.isEmpty();
        listed = PAGE;
        load();
    }

    @Override
    public void hide() {
        slices.stop();
        keep();
        history = null;
    }

    /** Only the people's figures need reviews, which would slow the list. */
    private void load() {
        History loaded = new History(shell.games().entries(),
                shell.store().get(Import.SUMMARIES) + (history == null ? ""
                        : history.toKeep()));
        history = loaded;
        list.resize(0, null);
        draw();
        slices.run(() -> (showsPeople || loaded.unread() > 0) && loaded.step(),
                () -> {
                    if (++unkept > SLICES_UNKEPT || isFilledIn()) {
                        keep();
                    }
                    draw();
                });
    }

    private boolean isFilledIn() {
        return history.unread() == 0
                && (!showsPeople || history.ungraded() == 0);
    }

    /** If the store is full, all is worked out again another day. */
    private void keep() {
        unkept = 0;
        String text = history.toKeep();
        if (!text.equals(shell.store().get(Import.SUMMARIES))) {
            shell.store().put(Import.SUMMARIES, text);
        }
    }

    private void draw() {
        List<HistoryEntry> all = history.entries();
        List<Person> people = showsPeople ? history.people() : List.of();
        Element.byId("games-tab").pressed(!showsPeople)
                .text("Games (" + Text.number(all.size()) + ")");
        Element.byId("people-tab").pressed(showsPeople);
        Element.byId("games-none").show(all.isEmpty());
        Element.byId("games-more")
                .show((showsPeople ? people.size() : all.size()) > listed);
        Element.byId("people-help").showText(people.isEmpty() ? ""
                : Person.GIVEN_AWAY);
        Element.byId("people-left")
                .showText(showsPeople ? history.stillToDo() : "");
        Element.byId("people-list").show(showsPeople).list(
                people.subList(0, Math.min(listed, people.size())), "person",
                HistoryPage::drawPerson);
        list.show(!showsPeople).resize(
                showsPeople ? 0 : Math.min(listed, all.size()),
                index -> drawGame(all.get(index)));
    }

    private Element drawGame(HistoryEntry entry) {
        entry.read();
        GameSlot slot = shell.games().slot(entry.id());
        GameSummary game = entry.summary().orElse(null);
        Element item = Element.fromTemplate("game");
        item.find("h2")
                .text(game == null ? "A damaged game" : titleOf(slot, game));
        item.find(".scores")
                .text(game == null ? entry.problem() : game.scores());
        item.find(".when").text((game != null && game.pad() ? "Score pad. "
                : "")
                + (entry.played() == 0 ? "" : dateOf((double) entry.played())));
        Element open = item.find("a");
        if (game == null) {
            open.remove();
        } else {
            open.attribute("href", (game.pad() ? "#pad/"
                    : game.finished() ? "#review/" : "#play/") + slot.id())
                    .text(game.finished() ? "Review" : "Continue");
        }
        item.find(".table").attribute("href", "#play/" + slot.id())
                .show(game != null && game.finished() && !game.pad());
        item.find(".download").onClick(() -> HistoryFiles.download(slot));
        item.find(".delete").onClick(() -> {
            toDelete = slot;
            question.find("p").text(item.find("h2").text() + ". "
                    + item.find(".scores").text());
            question.call("showModal");
        });
        return item;
    }

    /** The user's names for their rules may change, so no summary has them. */
    private String titleOf(GameSlot slot, GameSummary game) {
        try {
            return shell.store().get(Import.RULES).isEmpty() ? game.title()
                    : Games.title(game.pad() ? slot.openPad().rules()
                            : slot.read().rules(), shell.games());
        } catch (IllegalArgumentException deletedMeanwhile) {
            return game.title();
        }
    }

    private static void drawPerson(Element card, Person person) {
        card.find("h2").text(person.name());
        List<String> figures = person.figures();
        Element row = card.find("dl").resize(figures.size(),
                index -> Element.fromTemplate("figure"));
        for (int i = 0; i < figures.size(); i++) {
            row.child(i).child(0).text(Person.HEADINGS.get(i));
            row.child(i).child(1).text(figures.get(i));
        }
        List<Person.Period> trend = person.trend();
        card.find("figure").show(trend.size() > 1).find("ol").list(trend,
                "period", (bar, period) -> {
                    bar.share(period.height()).find("b").text(period.text());
                    bar.find("span").text(period.games());
                });
    }

    @JSBody(params = "millis", script = """
            return new Date(millis).toLocaleString(undefined,
                    {dateStyle: 'medium', timeStyle: 'short'});""")
    private static native String dateOf(double millis);
}
