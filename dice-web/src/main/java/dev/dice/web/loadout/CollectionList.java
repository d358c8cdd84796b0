package dev.dice.web.loadout;

import dev.dice.app.loadout.DiceCollection;
import dev.dice.core.Die;
import dev.dice.core.greed.LoadedDie;
import dev.dice.web.dom.Element;
import java.util.List;
import java.util.function.BiConsumer;

/** The dice to tick, each with its odds drawn. */
final class CollectionList {
    private static final int PERCENT = 100;

    private final Element list = Element.byId("dice-list");
    private final BiConsumer<LoadedDie, Integer> own;
    private List<DiceCollection.Row> rows = List.of();

    /** Takes what to tell how many of a die are now owned. */
    CollectionList(BiConsumer<LoadedDie, Integer> own) {
        this.own = own;
    }

    void draw(List<DiceCollection.Row> shown) {
        rows = shown;
        Element.byId("dice-none").show(rows.isEmpty());
        list.list(rows, this::row, (item, row) -> {
            item.find("input").check(row.count() > 0);
            item.find("b").text(row.title());
            item.find("select").value(String.valueOf(Math.max(1, row.count())))
                    .attribute("aria-label", row.title() + ": how many")
                    .show(row.count() > 0);
            drawOdds(item.find(".odds"), row.die());
        });
    }

    private Element row(int index) {
        Element item = Element.fromTemplate("dice-row");
        Element tick = item.find("input");
        Element count = item.find("select");
        tick.on("change", () -> own.accept(rows.get(index).die(),
                tick.isChecked() ? 1 : 0));
        count.on("change", () -> own.accept(rows.get(index).die(),
                Integer.parseInt(count.value())));
        return item;
    }

    /** A bar for each face, as high as its chance. */
    static void drawOdds(Element odds, LoadedDie die) {
        StringBuilder spoken = new StringBuilder();
        odds.resize(Die.SIX_SIDED.sides(), index -> Element.create("i"));
        for (int face = 1; face <= odds.size(); face++) {
            String percent = Math.round(die.chance(face) * PERCENT) + "%";
            boolean joker = face == die.joker();
            odds.child(face - 1).text(joker ? "J" : String.valueOf(face))
                    .flag("data-joker", joker).share(die.chance(face));
            spoken.append(face == 1 ? "" : ", ")
                    .append(joker ? "joker" : String.valueOf(face)).append(": ")
                    .append(percent);
        }
        odds.attribute("aria-label", spoken.toString()).attribute("title",
                spoken.toString());
    }
}
