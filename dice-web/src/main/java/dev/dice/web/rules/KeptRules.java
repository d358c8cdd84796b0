package dev.dice.web.rules;

import dev.dice.app.houserules.RuleBook;
import dev.dice.web.store.GameStorage;
import dev.dice.web.store.Persistence;
import dev.dice.web.store.Store;
import java.util.function.UnaryOperator;

/**
 * The user's {@link RuleBook} in the store. It is read afresh each time, since
 * another tab may have changed it.
 */
final class KeptRules {
    private static final String KEY = GameStorage.RULES;

    private final Store store;
    private final Persistence persistence;
    private String problem = "";

    KeptRules(Store store) {
        this.store = store;
        persistence = new Persistence(store);
    }

    RuleBook book() {
        return RuleBook.read(store.get(KEY));
    }

    void change(UnaryOperator<RuleBook> change) {
        problem = store.put(KEY, change.apply(book()).write());
        persistence.request();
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
            if (key.equals(KEY)) {
                changed.run();
            }
        });
    }
}
