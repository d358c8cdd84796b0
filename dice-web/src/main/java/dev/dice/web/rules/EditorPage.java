package dev.dice.web.rules;

import dev.dice.app.houserules.EditorRow;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleEditor;
import dev.dice.app.houserules.RuleLink;
import dev.dice.core.Dice;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    private final Shell shell;
    private final KeptRules kept;
    private final Element name = Element.byId("editor-name");
    private final Element groups = Element.byId("editor-groups");
    private final CombinationDialog combine = new CombinationDialog(this::add);
    private final Map<String, RowControls> controls = new HashMap<>();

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
        layOut();
    }

    /** Each group shows its common rows, and folds the rest. */
    private void layOut() {
        groups.resize(0, null);
        controls.clear();
        String heading = null;
        Element group = null;
        List<String> folded = new ArrayList<>();
        for (EditorRow row : editor.rows()) {
            if (!row.place().group().equals(heading)) {
                heading = row.place().group();
                group = addGroup(heading);
                folded.clear();
            }
            if (row.place().folded()) {
                folded.add(row.label());
                group.find("details").show(true).find("small")
                        .text(Text.join(" \u00b7 ", folded));
            }
            if (row.input().kind() == EditorRow.Kind.COMBINATION) {
                group.find(".add").show(true);
            }
            controls.put(row.key(), new RowControls(
                    group.find(row.place().folded() ? "details" : ".rules"),
                    row, finished -> enter(row.key(), finished),
                    () -> remove(row.key())));
        }
        draw(null);
    }

    private Element addGroup(String heading) {
        Element group = groups.add(Element.fromTemplate("editor-group"));
        group.find("h2").text(heading);
        group.find("summary span").text(heading + ": more");
        group.find(".add").onClick(
                () -> combine.open(((GreedRules) editor.rules()).dice()));
        return group;
    }

    private void add(Dice dice, boolean anyFaces) {
        String key = editor.add(dice, anyFaces);
        combine.close();
        layOut();
        controls.get(key).focus();
    }

    private void remove(String key) {
        editor.remove(key);
        layOut();
        if (controls.containsKey(key)) {
            controls.get(key).focus();
        } else {
            groups.find(".add:not([hidden])").call("focus");
        }
    }

    /**
     * Half a number is no mistake, so a row's own problem waits for the typing
     * to pause.
     */
    private void enter(String key, boolean finished) {
        editor.enter(key, controls.get(key).values());
        draw(finished ? null : key);
        Window.clearTimeout(pause);
        pause = Window.setTimeout(() -> draw(null), TYPING_PAUSE_MILLIS);
    }

    private void draw(String unfinished) {
        for (EditorRow row : editor.rows()) {
            controls.get(row.key()).draw(row, row.key().equals(unfinished));
        }
        ScoringPanel.draw(Element.byId("editor-scoring"), editor.rules());
    }

    private static void explain(Element control, String problem) {
        control.flag("aria-invalid", !problem.isEmpty()).next().text(problem);
    }

    private void keep() {
        // A second tap may come before the page has changed.
        if (start == null) {
            return;
        }
        draw(null);
        if (!editor.isSound()) {
            groups.find("[aria-invalid]").unfold().call("focus");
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
