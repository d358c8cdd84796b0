package dev.dice.web.rules;

import dev.dice.app.games.Games;
import dev.dice.app.houserules.RuleMenu;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Dropdowns;
import dev.dice.web.dom.Element;
import java.util.List;

/** A list from which to pick rules, under their headings. */
public final class RuleSelect {
    private final String page;
    private final Element list;
    private List<RuleMenu.Item> menu;

    /** Takes the word that starts the ids of a page's elements. */
    public RuleSelect(String page) {
        this.page = page;
        list = Element.byId(page + "-rules");
    }

    /** Offers a menu, with the item for some rules chosen. */
    public void offer(List<RuleMenu.Item> items, Rules<?, ?> rules) {
        menu = items;
        list.resize(0, null);
        Element heading = null;
        for (int i = 0; i < menu.size(); i++) {
            RuleMenu.Item item = menu.get(i);
            if (i == 0 || !item.heading().equals(menu.get(i - 1).heading())) {
                heading = list.add(Element.create("optgroup"))
                        .attribute("label", item.heading());
            }
            heading.add(Dropdowns.option(i)).text(item.name());
        }
        list.value(String.valueOf(RuleMenu.indexOf(menu, rules)));
    }

    /** Returns the item that is chosen. */
    public RuleMenu.Item chosen() {
        return menu.get(Dropdowns.index(list));
    }

    /** Explains the chosen item, and shows a target for it if it has one. */
    public void describe(int target) {
        Element.byId(page + "-rules-help").text(chosen().help());
        Element.byId(page + "-target-field")
                .show(Games.length(chosen().rules()).rounds() == 0);
        Element.byId(page + "-target").value(Text.number(target));
    }
}
