package dev.dice.web.rules;

import dev.dice.app.houserules.EditorRow;
import dev.dice.app.view.SetupRow;
import dev.dice.core.text.Text;
import dev.dice.web.dom.DiceRow;
import dev.dice.web.dom.Dropdowns;
import dev.dice.web.dom.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The controls of one {@link EditorRow}. */
final class RowControls {
    private static final int MAX_LETTERS_BESIDE_LABEL = 6;

    private final Element item;
    private final String id;
    private final EditorRow.Input input;

    /**
     * Adds them to a place. Each change is told, with whether it is
     * finished.
     */
    RowControls(Element place, EditorRow row, Consumer<Boolean> changed,
            Runnable remove) {
        input = row.input();
        id = "rule-" + row.key();
        EditorRow.Kind kind = input.kind() == EditorRow.Kind.NUMBER_OR_OFF
                ? EditorRow.Kind.NUMBER : input.kind();
        String template = "editor-" + Text.key(kind.name());
        item = place.add(Element.fromTemplate(template));
        item.on("input", () -> changed.accept(false)).on("change",
                () -> changed.accept(true));
        item.find("label").attribute("for", id).text(row.label());
        item.find(".help").attribute("id", id + "-help");
        item.find("[role=alert]").attribute("id", id + "-problem");
        Element first = item.find(".control").attribute("id", id)
                .attribute("aria-describedby", id + "-problem " + id + "-help");
        if (input.kind() == EditorRow.Kind.NUMBER_OR_OFF) {
            first.attribute("placeholder", "Off");
        } else if (input.kind() == EditorRow.Kind.CHOICE) {
            offerChoices(first);
        } else if (input.kind() == EditorRow.Kind.COMBINATION) {
            offerChoices(first);
            DiceRow.draw(item.find(".dice"), input.dice());
            number().attribute("id", id + "-number")
                    .attribute("aria-label", row.label() + ": the number")
                    .attribute("aria-describedby", id + "-problem");
            item.find("button").show(row.place().removable())
                    .attribute("aria-label", "Remove " + row.label())
                    .onClick(remove);
        }
    }

    private void offerChoices(Element list) {
        Dropdowns.offer(list, input.choices());
        for (SetupRow.Choice one : input.choices()) {
            if (one.caption().length() > MAX_LETTERS_BESIDE_LABEL) {
                list.flag("data-wide", true);
            }
        }
    }

    private Element number() {
        return item.find("input");
    }

    private Element end(int index) {
        return item.find(".ranges").child(index / 2)
                .find(index % 2 == 0 ? "input" : "span + input");
    }

    /** Returns what they hold, as the editor takes it. */
    List<String> values() {
        Element first = item.find(".control");
        List<String> values = new ArrayList<>();
        switch (input.kind()) {
            case SWITCH -> values.add(
                    input.choices().get(first.isChecked() ? 1 : 0).value());
            case COMBINATION ->
                    values.addAll(List.of(first.value(), number().value()));
            case RANGES -> {
                while (values.size() < 2 * item.find(".ranges").size()) {
                    values.add(end(values.size()).value());
                }
            }
            default -> values.add(first.value());
        }
        return values;
    }

    /** Shows a row, but for a problem that may be only half a number. */
    void draw(EditorRow row, boolean typing) {
        List<String> values = row.input().values();
        Element first = item.find(".control");
        item.flag("data-idle", row.idle()).find(".help").text(row.help());
        switch (input.kind()) {
            case SWITCH -> first.check(
                    values.get(0).equals(input.choices().get(1).value()));
            case RANGES -> drawRanges(values);
            default -> first.value(values.get(0));
        }
        if (input.kind() == EditorRow.Kind.COMBINATION) {
            number().value(values.get(1));
        }
        if (row.problem().isEmpty() || !typing) {
            suspect().flag("aria-invalid", !row.problem().isEmpty());
            item.find("[role=alert]").text(row.problem());
        }
    }

    private void drawRanges(List<String> ends) {
        item.find(".ranges").resize(ends.size() / 2,
                index -> Element.fromTemplate("editor-range"));
        for (int i = 0; i < ends.size(); i++) {
            end(i).value(ends.get(i)).attribute("aria-label",
                    "Range " + (i / 2 + 1) + (i % 2 == 0 ? " from" : " to"));
        }
    }

    private Element suspect() {
        return input.kind() == EditorRow.Kind.COMBINATION ? number()
                : item.find(".control");
    }

    /** Moves the focus to where a problem is mended, or a number is typed. */
    void focus() {

        suspect().call("focus");
    }
}
