package dev.dice.web.store;

import dev.dice.web.dom.TextCallback;
import org.teavm.jso.JSBody;

/**
 * Asks the browser never to erase the store, as Safari otherwise does after a
 * week without a visit.
 */
public final class Persistence {
    static final String KEY = "persistence";
    private static final String REFUSED = "refused";
    private static final String TOLD = "told";

    private final Store store;
    private boolean asked;

    Persistence(Store store) {
        this.store = store;
    }

    /**
     * Asks, once in a visit. Call it when there is a game to keep, since some
     * browsers ask the user in turn.
     */
    public void request() {
        if (!asked) {
            asked = true;
            persist(answer -> {
                if (!store.get(KEY).equals(TOLD)) {
                    store.put(KEY, answer == null ? REFUSED : answer);
                }
            });
        }
    }

    @JSBody(params = "answer", script = """
            if (!navigator.storage || !navigator.storage.persist) {
                answer(null);
                return;
            }
            navigator.storage.persist().then(function (granted) {
                answer(granted ? 'granted' : null);
            }, function () { answer(null); });""")
    private static native void persist(TextCallback answer);

    /**
     * Tells whether the user should now be told how to keep games safe. That
     * is so only once.
     */
    public boolean takeWarning() {
        boolean due =
                store.get(KEY).equals(REFUSED) && store.problem().isEmpty();
        if (due) {
            store.put(KEY, TOLD);
        }
        return due;
    }
}
