package dev.dice.web.rules;

import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleBook;
import dev.dice.core.Rules;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import dev.dice.web.store.Store;
import java.util.List;

/** The rules pages. */
public final class RulesPage implements Page {
    /** Takes the app around it. */
    public RulesPage(Shell shell) {
    }

    /** Returns the user's named rules, as the store has them now. */
    public static List<NamedRules> houseRules(Store store) {
        return RuleBook.read(store.get("rules")).all();
    }

    /**
     * Returns the address of the sheet for any rules. The table's menu and the
     * set-up lead there.
     */
    public static String addressOf(Rules<?, ?> rules) {
        return "rules";
    }

    @Override
    public void show(String argument) {
    }
}
