package dev.dice.web.play;

import dev.dice.app.rulefile.RuleFileReader;
import dev.dice.app.save.SavedGame;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import dev.dice.web.dom.UserFiles;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import dev.dice.web.store.GameSlot;
import java.util.List;
import org.teavm.jso.JSBody;

/** The games in the store, and records to and from files. */
public final class GamesPage implements Page {
    private static final int MAX_BYTES = 1024 * 1024;

    /** Each game listed has to be read, so they come a page at a time. */
    private static final int PAGE = 20;

    private final Shell shell;
    private final BrowserSession session;
    private final Element question = Element.byId("games-question");
    private int listed;
    private GameSlot doomed;

    /** Finds its parts. */
    public GamesPage(Shell shell, BrowserSession session) {
        this.shell = shell;
        this.session = session;
        UserFiles.onOpen(Element.byId("games-open"), MAX_BYTES,
                "A record here has at most 1 MB", this::open,
                shell.notice()::say);
        Element.byId("games-more").onClick(() -> draw(listed + PAGE));
        Element.byId("games-keep").onClick(() -> question.call("close"));
        Element.byId("games-delete").onClick(() -> {
            doomed.delete();
            question.call("close");
            draw(listed);
        });
    }

    static void download(GameSlot slot) {
        UserFiles.download("dice-" + slot.id() + ".dice", slot.text());
    }

    private void open(String name, String text) {
        try {
            GameRecord<?, ?> record = GameRecord.read(text);
            session.check(record);
            shell.router().go("play/" + session.games().add(record));
        } catch (IllegalArgumentException e) {
            shell.notice().say("Cannot open " + Text.quote(name) + ". "
                    + (RuleFileReader.accepts(text)
                            ? "It is a rule file, so open it under Rules."
                            : e.getMessage()));
        }
    }

    @Override
    public void show(String argument) {
        session.toSetup();
        draw(PAGE);
    }

    private void draw(int most) {
        listed = most;
        List<GameSlot> all = session.games().all();
        Element.byId("games-none").show(all.isEmpty());
        Element.byId("games-more").show(all.size() > most);
        Element.byId("games-list").resize(0, null).list(
                all.subList(0, Math.min(most, all.size())), "game", this::draw);
    }

    private void draw(Element item, GameSlot slot) {
        String title = "A damaged game";
        try {
            GameRecord<?, ?> record = slot.read();
            List<String> summary =
                    new SavedGame(record, slot, true).summary(session.games());
            title = summary.get(0);
            item.find(".scores").text(
                    String.join(", ", summary.subList(1, summary.size())));
            item.find("a").attribute("href", "#play/" + slot.id()).text(
                    record.state().phase() == Phase.OVER ? "Open" : "Continue");
        } catch (IllegalArgumentException e) {
            item.find(".scores").text(e.getMessage());
            item.find("a").remove();
        }
        item.find("h2").text(title);
        item.find(".when")
                .text(slot.played() == 0 ? "" : dateOf((double) slot.played()));
        item.find(".download").onClick(() -> download(slot));
        item.find(".delete").onClick(() -> {
            doomed = slot;
            question.call("showModal");
        });
    }

    @JSBody(params = "millis", script = """
            return new Date(millis).toLocaleString(undefined,
                    {dateStyle: 'medium', timeStyle: 'short'});""")
    private static native String dateOf(double millis);
}
