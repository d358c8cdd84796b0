package dev.dice.web.rules;

import dev.dice.app.help.RuleHelp;
import dev.dice.app.help.ScoringTable;
import dev.dice.core.Rules;
import dev.dice.web.dom.DiceRow;
import dev.dice.web.dom.Element;
import java.util.List;

/** Draws a scoring table with real dice. */
final class ScoringPanel {
    private ScoringPanel() {
    }

    /** Fills an element, or hides it for a game that has no such table. */
    static void draw(Element place, Rules<?, ?> rules) {
        List<ScoringTable.Row> rows = RuleHelp.scoring(rules);
        place.show(!rows.isEmpty())
                .resize(1, index -> Element.fromTemplate("scoring"))
                .find("tbody").list(rows, "scoring-row", (line, row) -> {
                    DiceRow.draw(line.find(".dice"), row.dice());
                    line.find(".dice").flag("aria-hidden",
                            row.example().isEmpty());
                    line.find("span").text(row.label());
                    line.find("td")
                            .text(row.points().replace(" x ", " \u00d7 "));
                });
    }
}
