package dev.dice.web.pad;

import dev.dice.app.games.Games;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleMenu;
import dev.dice.app.houserules.RuleWords;
import dev.dice.app.pad.Pad;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.PadState;
import dev.dice.core.greed.Preset;
import dev.dice.web.dom.Element;
import dev.dice.web.rules.RuleSelect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;

/** The form that starts a pad: the names, and the rules. */
final class PadForm {
    private final Element names = Element.byId("pad-names");
    private final Element target = Element.byId("pad-target");
    private final Element problem = Element.byId("pad-problem");
    private final RuleSelect rules = new RuleSelect("pad");
    private final Consumer<Pad> start;

    /** Whether a visit to the house rules must find the form as it was left. */
    private boolean begun;

    PadForm(Consumer<Pad> start) {
        this.start = start;
        Element.byId("pad-form").on("submit", this::submit).on("input", () -> {
            problem.text("");
            fitNames();
        });
        names.on("keydown", () -> goOnAtEnter());
        Element.byId("pad-rules").on("change",
                () -> rules.describe(rules.chosen().rules().target()));
    }

    /**
     * Starts from the names and rules of the last pad, or from rules that are
     * asked for. Either may be null.
     */
    void show(List<NamedRules> houseRules, Pad last, NamedRules asked) {
        Rules<?, ?> chosen = begun ? rules.chosen().rules()
                : last == null ? Preset.FARKLE.rules() : last.rules();
        List<NamedRules> own = new ArrayList<>(houseRules);
        if (asked != null) {
            chosen = asked.rules();
            if (!own.contains(asked) && !RuleWords.builtIn().contains(asked)) {
                own.add(asked);
            }
        }
        List<RuleMenu.Item> menu = RuleMenu.items(own, chosen);
        menu.removeIf(item -> item.rules().game() != Game.GREED);
        rules.offer(menu, chosen);
        problem.text("");
        if (!begun || asked != null) {
            rules.describe(chosen.target());
        }
        if (!begun) {
            names.list(last == null ? List.of() : last.names(), "pad-name",
                    Element::value);
            fitNames();
        }
        begun = true;
    }

    /** Lets the form start afresh when it is next shown. */
    void forget() {
        begun = false;
    }

    /** There is always an empty field for one more, up to the most. */
    private void fitNames() {
        while (names.size() < 2 || (names.size() < PadState.MAX_PLAYERS
                && !nameAt(names.size() - 1).isEmpty())) {
            names.add(Element.fromTemplate("pad-name"));
        }
        for (int i = 0; i < names.size(); i++) {
            names.child(i).attribute("aria-label", "Player " + (i + 1))
                    .attribute("placeholder", "Player " + (i + 1));
        }
    }

    private String nameAt(int index) {
        return names.child(index).value().trim();
    }

    private void submit() {
        List<String> typed = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            if (!nameAt(i).isEmpty()) {
                typed.add(nameAt(i));
            }
        }
        try {
            if (typed.isEmpty()) {
                throw new IllegalArgumentException("Type who is playing.");
            }
            Rules<?, ?> chosen =
                    Games.withTarget(rules.chosen().rules(), target.value());
            start.accept(Pad.start(chosen, typed));
        } catch (IllegalArgumentException e) {
            problem.text(e.getMessage());
        }
    }

    /** Enter after a name means that another follows. Twice, it starts. */
    @JSBody(script = """
            var key = window.event, next = key.target.nextElementSibling;
            if (key.key === 'Enter' && key.target.value.trim() && next) {
                key.preventDefault();
                next.focus();
            }""")
    private static native void goOnAtEnter();
}
