package dev.dice.web.play;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleBook;
import dev.dice.app.view.SetupRow;
import dev.dice.app.view.SetupRow.Field;
import dev.dice.app.view.View;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Dropdowns;
import dev.dice.web.dom.Element;
import dev.dice.web.rules.RulesPage;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The set-up: a control for each of the controller's rows. */
public final class SetupPage implements Page {
    /** Starts the value that chooses some of the user's own rules. */
    private static final String OWN = "own:";

    private final Shell shell;
    private final BrowserSession session;
    private final Element list = Element.byId("setup-rows");

    /**
     * What each row's control was made for; it is made anew when that
     * changes.
     */
    private final List<String> made = new ArrayList<>();

    /** Why the text in a row was refused, by its control's id. */
    private final Map<String, String> problems = new HashMap<>();
    private RuleBook ruleBook;

    /** Finds its parts. */
    public SetupPage(Shell shell, BrowserSession session) {
        this.shell = shell;
        this.session = session;
        Element.byId("setup-form").on("submit", this::start);
        Element.byId("setup-sheet").onClick(
                () -> shell.router().go(RulesPage.addressOf(setup().rules())));
    }

    private View.Setup setup() {
        return (View.Setup) session.controller().view();
    }

    @Override
    public void show(String argument) {
        session.toSetup();
        problems.clear();
        ruleBook = shell.games().ruleBook();
        draw();
    }

    private void start() {
        if (problems.isEmpty()) {
            shell.router().replace(session.begin(Command.START));
        } else {
            Element.byId(problems.keySet().iterator().next()).call("focus");
        }
    }

    private static String idOf(SetupRow row) {
        return "setup-" + Text.key(row.field().name()) + "-" + row.opponent();
    }

    private void draw() {
        List<SetupRow> rows = setup().rows();
        int same = 0;
        while (same < Math.min(rows.size(), made.size())
                && made.get(same).equals(idOf(rows.get(same)))) {
            same++;
        }
        made.subList(same, made.size()).clear();
        list.resize(same, null).resize(rows.size(),
                index -> make(rows.get(index), index));
        problems.keySet().retainAll(made);
        for (int i = 0; i < rows.size(); i++) {
            draw(i, rows.get(i));
        }
    }

    private static boolean isSwitch(SetupRow row) {
        return row.field() == Field.GAME || row.field() == Field.TUTOR
                || row.field() == Field.PACE || row.field() == Field.DICE;
    }

    private Element make(SetupRow row, int index) {
        String id = idOf(row);
        made.add(id);
        String template = isSwitch(row) ? "setup-switch"
                : row.choices().isEmpty() ? "setup-text" : "setup-list";
        Element item = Element.fromTemplate(template);
        item.mark("field", row.field());
        item.find(".help").attribute("id", id + "-help");
        Element control = item.find(".control").attribute("id", id)
                .attribute("aria-describedby", id + "-help");
        if (isSwitch(row)) {
            control.attribute("aria-label", row.label());
        } else {
            item.find("label").attribute("for", id);
            control.attribute("inputmode",
                    row.field() == Field.TARGET ? "numeric" : null)
                    .on(row.choices().isEmpty() ? "input" : "change",
                            () -> fill(index, id, control.value()));
        }
        return item;
    }

    private void fill(int index, String id, String value) {
        Action action = new Action.FillRow(index, value);
        for (NamedRules named : ruleBook.all()) {
            if (setup().rows().get(index).field() == Field.RULES
                    && value.equals(OWN + named.name())) {
                action = new Action.UseRules(named.rules());
            }
        }
        if (session.act(action)) {
            problems.remove(id);
        } else {
            problems.put(id, setup().problem());
        }
        draw();
    }

    private void draw(int index, SetupRow row) {
        Element item = list.child(index);
        String problem = problems.get(idOf(row));
        Element control = item.find(".control");
        item.find(".label").text(row.label());
        item.find(".help").text(problem == null ? row.help() : problem)
                .attribute("role", problem == null ? null : "alert");
        if (isSwitch(row)) {
            ChoiceButtons.draw(control, row,
                    value -> fill(index, idOf(row), value));
        } else if (!row.choices().isEmpty()) {
            drawList(control, row);
        } else if (problem == null && !control.hasFocus()) {
            control.value(row.value());
        }
        control.flag("aria-invalid", problem != null);
    }

    /** The user's own rules are listed under their names. */
    private void drawList(Element control, SetupRow row) {
        List<SetupRow.Choice> choices = new ArrayList<>(row.choices());
        String value = row.value();
        if (row.field() == Field.RULES) {
            Rules<?, ?> rules = setup().rules();
            ruleBook.all().stream()
                    .filter(named -> named.rules().game() == rules.game())
                    .forEach(named -> choices.add(new SetupRow.Choice(
                            OWN + named.name(), named.name())));
            value = ruleBook.nameOf(rules).map(name -> OWN + name)
                    .orElse(value);
        }
        Dropdowns.offer(control, choices).value(value);
    }
}
