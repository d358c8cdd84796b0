package dev.dice.web.play;

import dev.dice.app.history.ExportFile;
import dev.dice.app.history.Import;
import dev.dice.app.pad.PadRecord;
import dev.dice.app.text.PlainText;
import dev.dice.app.rulefile.RuleFileReader;
import dev.dice.core.record.GameRecord;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import dev.dice.web.dom.UserFiles;
import dev.dice.web.shell.Shell;
import dev.dice.web.store.GameSlot;
import dev.dice.web.store.Store;
import java.util.Map;
import org.teavm.jso.JSBody;

/** Records, and exports of the whole store, to and from the user's files. */
final class HistoryFiles {
    private static final int MAX_RECORD = 1024 * 1024;

    private final Shell shell;
    private final BrowserSession session;

    HistoryFiles(Shell shell, BrowserSession session) {
        this.shell = shell;
        this.session = session;
    }

    /** Takes what to do once an import has changed the store. */
    void listen(Runnable imported) {
        Element.byId("games-export").onClick(() -> UserFiles.download(
                "dice-export-" + today() + ".txt",
                ExportFile.write(shell.store().userTexts())));
        UserFiles.onOpen(Element.byId("games-open"), ExportFile.MAX_BYTES,
                ExportFile.LIMIT, (name, text) -> open(name, text, imported),
                shell.notice()::say);
    }

    /** Swedish dates are written year first. */
    @JSBody(script = "return new Date().toLocaleDateString('sv');")
    private static native String today();

    static void download(GameSlot slot) {
        UserFiles.download("dice-" + slot.id() + ".dice", slot.text());
    }

    private void open(String name, String text, Runnable imported) {
        boolean isExport = ExportFile.isExport(text);
        PlainText.checkSize(Text.quote(name), isExport ? 0 : text.length(),
                MAX_RECORD, "A record here has at most 1 MB");
        try {
            if (isExport) {
                shell.notice().say(importAll(ExportFile.read(text)));
                imported.run();
            } else if (PadRecord.isPad(text)) {
                shell.router().go("pad/" + shell.games()
                        .add(PadRecord.write(PadRecord.read(text))));
            } else {
                GameRecord<?, ?> record = GameRecord.read(text);
                session.check(record);
                shell.router()
                        .go("play/" + shell.games().add(record.toString()));
            }
        } catch (IllegalArgumentException e) {
            shell.notice().say("Cannot open " + Text.quote(name) + ". "
                    + (RuleFileReader.accepts(text)
                            ? "It is a rule file, so open it under Rules."
                            : e.getMessage()));
        }
    }

    private String importAll(ExportFile file) {
        Store store = shell.store();
        Import found = new Import(store.userTexts(), file);
        String problem = "";
        int unsaved = 0;
        for (Map.Entry<String, String> change : found.changes().entrySet()) {
            String refusal = !Store.isUsers(change.getKey()) ? ""
                    : store.put(change.getKey(), change.getValue());
            if (!refusal.isEmpty()
                    && !change.getKey().equals(Import.SUMMARIES)) {
                problem = refusal;
                unsaved++;
            }
        }
        shell.store().persistence().request();
        return found.outcome() + (unsaved == 0 ? "" : " Keep the file, for "
                + Text.count(unsaved, "item") + " will not outlast this tab. "
                + problem);
    }
}
