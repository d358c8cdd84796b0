package dev.dice.web.loadout;

import dev.dice.app.loadout.BestDice;
import dev.dice.app.loadout.LoadoutWords;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Loadout;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import java.util.List;

/** The best loadouts of a collection, of which one is chosen. */
final class RankingPanel {
    private final Element others = Element.byId("dice-others");
    private List<BestDice.Entry> ranked = List.of();
    private int chosen;
    private int dice;

    void showProgress(int percent) {
        Element.byId("dice-found").show(false);
        Element.byId("dice-waiting").show(true).find("progress")
                .attribute("value", String.valueOf(percent));
    }

    void show(List<BestDice.Entry> found, GreedRules rules) {
        ranked = found;
        dice = rules.dice();
        Element.byId("dice-waiting").show(false);
        Element.byId("dice-found").show(true);
        Element.byId("dice-game").text(LoadoutWords.game(rules));
        choose(0);
    }

    Loadout chosen() {
        return ranked.get(chosen).loadout();
    }

    private void choose(int index) {
        chosen = index;
        Element.byId("dice-figures")
                .text(Text.capitalise(ranked.get(index).figures()));
        Element six = Element.byId("dice-chosen").resize(dice,
                place -> Element.fromTemplate("dice-place"));
        for (int place = 0; place < dice; place++) {
            six.child(place).find("b")
                    .text(LoadoutWords.title(chosen().die(place)));
            CollectionList.drawOdds(six.child(place).find(".odds"),
                    chosen().die(place));
        }
        others.list(ranked, this::row, (item, entry) -> {
            item.pressed(entry.equals(ranked.get(index)));
            item.find("b").text(entry.dice());
            item.find("span").text(entry.figures());
        });
    }

    private Element row(int index) {
        return Element.fromTemplate("dice-set").onClick(() -> {
            choose(index);
            Element.byId("dice-figures").call("scrollIntoView");
        });
    }
}
