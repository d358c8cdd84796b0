package dev.dice.web.background;

import dev.dice.ai.games.GameSolvers;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Float64Array;

/**
 * Solved tables in IndexedDB, as they would crowd the games out of local
 * storage. Whatever goes wrong here costs only a new solve.
 */
final class TableCache {
    /** Past this many, it starts afresh. */
    private static final int MAX_TABLES = 40;

    private TableCache() {
    }

    /** Answers later, never at once. */
    static void read(String position, Consumer<double[][]> found) {
        use(GameSolvers.TABLE_VERSION + position, null, MAX_TABLES,
                (none, rows) -> found.accept(Rows.toJava(rows)));
    }

    static void write(String position, double[][] table) {
        use(GameSolvers.TABLE_VERSION + position, Rows.toScript(table),
                MAX_TABLES, (none, unused) -> {
                });
    }

    @JSBody(params = {"key", "table", "most", "done"}, script = """
            var none = function () { done(null, null); };
            try {
                var open = indexedDB.open('dice', 1);
                open.onupgradeneeded = function () {
                    open.result.createObjectStore('tables');
                };
                open.onerror = none;
                open.onsuccess = function () {
                    try {
                        var tables = open.result.transaction('tables',
                                table ? 'readwrite' : 'readonly')
                                .objectStore('tables');
                        var asked = table ? tables.count() : tables.get(key);
                        asked.onerror = none;
                        asked.onsuccess = function () {
                            var answer = asked.result;
                            if (table && answer >= most) {
                                tables.clear();
                            }
                            if (table) {
                                tables.put(table, key);
                            }
                            done(null, Array.isArray(answer) && answer.every(
                                    function (row) {
                                        return row instanceof Float64Array;
                                    }) ? answer : null);
                        };
                    } catch (e) {
                        none();
                    }
                    open.result.close();
                };
            } catch (e) {
                setTimeout(none, 0);
            }""")
    private static native void use(String key, JSArray<Float64Array> table,
            int most, MessageHandler done);
}
