package dev.dice.app.houserules;

import dev.dice.app.games.Games;
import dev.dice.core.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules that a page lists, by name. A game's target is chosen
 * apart, so it does not change their name.
 */
public final class RuleMenu {

    private static final String OWN = "Your own";

    private RuleMenu() {
    }

    /**
     * Some rules, the heading that they are under, their name, and a line
     * about them.
     */
    public record Item(String heading, String name, String help,
            Rules<?, ?> rules) {
    }

    /**
     * Lists the presets, A New Dice Game, the user's own rules, and those in
     * use if they are none of these.
     */
    public static List<Item> items(List<NamedRules> own, Rules<?, ?> inUse) {
        List<Item> items = new ArrayList<>();
        for (RuleWords.Group group : RuleWords.groups()) {
            for (NamedRules named : group.members()) {
                items.add(new Item(group.heading(), named.name(),
                        RuleWords.summary(named.rules()), named.rules()));
            }
        }
        for (NamedRules named : own) {
            items.add(new Item(OWN, named.name(), "Your own rules.",
                    named.rules()));
        }
        if (indexOf(items, inUse) < 0) {
            items.add(new Item(OWN, Games.name(inUse),
                    "The rules of your last game. " + RuleWords.summary(inUse),
                    inUse));
        }
        return items;
    }

    /**
     * Finds the last item with these very rules, or else the first that
     * differs only in its target; otherwise -1.
     */
    public static int indexOf(List<Item> items, Rules<?, ?> rules) {
        int found = -1;
        for (int i = 0; i < items.size(); i++) {
            Rules<?, ?> offered = items.get(i).rules();
            if (offered.equals(rules) || (found < 0
                    && RuleChanges.sameButForTarget(offered, rules))) {
                found = i;
            }
        }
        return found;
    }
}
