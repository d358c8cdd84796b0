package dev.dice.web.rules;

import dev.dice.app.history.Import;
import dev.dice.app.houserules.RuleBook;
import dev.dice.web.shell.Shell;
import dev.dice.web.store.GameStorage;
import dev.dice.web.store.Store;
import java.util.function.UnaryOperator;

/** Changes the user's {@link RuleBook} in the store. */
final class KeptRules {
    private final Store store;
    private final GameStorage games;
    private String problem = "";

    KeptRules(Shell shell) {
        store = shell.store();
        games = shell.games();
    }

    RuleBook book() {
        return games.ruleBook();
    }

    void change(UnaryOperator<RuleBook> change) {
        problem = store.put(Import.RULES, change.apply(book()).write());
        store.persistence().request();
    }

    /**
     * Says where the book's entries are, or why the last change will not
     * outlast the tab.
     */
    String status() {
        return problem.isEmpty() ? "Kept in this browser." : problem;
    }

    /** Runs something whenever another tab changes the book. */
    void onChange(Runnable changed) {
        store.onChange(key -> {
            if (key.equals(Import.RULES)) {
                changed.run();
            }
        });
    }
}
