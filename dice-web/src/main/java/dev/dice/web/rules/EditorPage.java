package dev.dice.web.rules;

import dev.dice.app.houserules.EditorRow;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleEditor;
import dev.dice.app.houserules.RuleLink;
import dev.dice.web.dom.Element;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;

/**
 * A control for each of the {@link RuleEditor}'s rows, beside the scoring
 * table that they give.
 */
final class EditorPage implements Page {
    /**
     * The first word of its address, which goes on with the rules that it
     * starts from.
     */
    static final String ADDRESS = "change-rules";

    private static final int TYPING_PAUSE_MILLIS = 900;
    private static final int MAX_LETTERS_BESIDE_LABEL = 6;

    private final Shell shell;
    private final KeptRules kept;
    private final Element name = Element.byId("editor-name");
    private final Element groups = Element.byId("editor-groups");

    /**
     * The rules that it started from. Their draft outlasts a visit to another
     * page.
     */
    private NamedRules start;
    private RuleEditor editor;
    private int pause;

    /**
     * Takes the rules once they are kept; null if their sheet is to replace
     * this page.
     */
    private Consumer<NamedRules> whenKept;

    EditorPage(Shell shell, KeptRules kept) {
        this.shell = shell;
        this.kept = kept;
        Element.byId("editor-form").on("submit", this::keep);
        Element.byId("editor-reset").onClick(() -> begin(start));
        name.on("input", () -> explain(name, ""));
    }

    void open(NamedRules from, Consumer<NamedRules> done) {
        shell.router().go(ADDRESS + "/" + RuleLink.write(from));
        whenKept = done;
    }

    @Override
    public void show(String argument) {
        whenKept = null;
        try {
            NamedRules from = RuleLink.read(argument);
            if (!from.equals(start)) {
                begin(from);
            }
        } catch (IllegalArgumentException e) {
            // The sheet says what is wrong with the link.
            shell.router().replace("rules/" + argument);
        }
    }

    private void begin(NamedRules from) {
        start = from;
        editor = new RuleEditor(from.rules());
        name.value(kept.book().nameForChanged(from));
        explain(name, "");
        groups.resize(0, null);
        String heading = null;
        Element group = null;
        for (EditorRow row : editor.rows()) {
            if (!row.group().equals(heading)) {
                heading = row.group();
                group = groups.add(Element.fromTemplate("editor-group"));
                group.find("h2").text(heading);
            }
            addControl(group, row);
        }
        draw(null);
    }

    private static Element controlOf(EditorRow row) {
        return Element.byId(idOf(row));
    }

    private static String idOf(EditorRow row) {
        return "rule-" + row.key();
    }

    private void addControl(Element group, EditorRow row) {
        boolean choice = row.kind() == EditorRow.Kind.CHOICE;
        String id = idOf(row);
        Element item = group.add(Element
                .fromTemplate(choice ? "editor-choice" : "editor-number"));
        item.find("label").attribute("for", id).text(row.label());
        item.find(".help").attribute("id", id + "-help").text(row.meaning());
        item.find("[role=alert]").attribute("id", id + "-problem");
        Element control = item.find(".control").attribute("id", id)
                .attribute("aria-describedby", id + "-problem " + id + "-help")
                .attribute("placeholder",
                        row.kind() == EditorRow.Kind.NUMBER_OR_OFF ? "Off"
                                : null);
        control.list(row.choices(), "option", (option, one) -> option
                .attribute("value", one.value()).text(one.words()));
        for (EditorRow.Choice one : row.choices()) {
            if (one.words().length() > MAX_LETTERS_BESIDE_LABEL) {
                control.attribute("data-wide", "");
            }
        }
        // Half a number is no mistake, so a row's own problem waits for the
        // typing to pause.
        control.value(row.value()).on("input", () -> enter(row, row.key()))
                .on("change", () -> enter(row, null));
    }

    private void enter(EditorRow row, String unfinished) {
        editor.enter(row.key(), controlOf(row).value());
        draw(unfinished);
        Window.clearTimeout(pause);
        pause = Window.setTimeout(() -> draw(null), TYPING_PAUSE_MILLIS);
    }

    private void draw(String unfinished) {
        for (EditorRow row : editor.rows()) {
            if (row.problem().isEmpty() || !row.key().equals(unfinished)) {
                explain(controlOf(row), row.problem());
            }
        }
        ScoringPanel.draw(Element.byId("editor-scoring"), editor.rules());
    }

    private static void explain(Element control, String problem) {
        control.attribute("aria-invalid", problem.isEmpty() ? null : "true")
                .next().text(problem);
    }

    private void keep() {
        // A second tap may come before the page has changed.
        if (start == null) {
            return;
        }
        draw(null);
        if (!editor.isSound()) {
            groups.find("[aria-invalid]").call("focus");
            return;
        }
        NamedRules changed;
        try {
            changed = new NamedRules(name.value(), editor.rules());
            kept.change(book -> book.replace(start, changed));
        } catch (IllegalArgumentException e) {
            explain(name, e.getMessage());
            name.call("focus");
            return;
        }
        start = null;
        if (whenKept == null) {
            shell.router().replace(RulesPage.addressOf(changed));
        } else {
            whenKept.accept(changed);
        }
    }
}
