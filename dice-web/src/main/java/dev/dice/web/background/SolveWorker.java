package dev.dice.web.background;

import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.parallel.Workers;
import dev.dice.app.loadout.BestDice;
import dev.dice.app.loadout.DiceCollection;
import dev.dice.core.record.Positions;
import dev.dice.web.dom.TextCallback;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float64Array;

/**
 * Both ends of a solve, or a ranking of loadouts, in a worker. It runs the
 * page's own script from a blob, which is the one way that also works from
 * disk.
 */
public final class SolveWorker {
    private static final int PERCENT = 100;

    /** Marks a request that is no position. */
    private static final String RANK = "rank ";

    private final JSObject worker;

    @JSFunctor
    interface ProgressHandler extends JSObject {
        void accept(int percent);
    }

    SolveWorker(String position, ProgressHandler progress,
            TableHandler solved) {
        worker = start(position, progress, solved);
    }

    /**
     * Starts to rank a collection's loadouts. Hands on what {@link
     * BestDice#save} writes, or an empty text if it fails.
     */
    public static SolveWorker rank(DiceCollection collection,
            IntConsumer progress, Consumer<String> found) {
        return new SolveWorker(RANK + collection.save(), progress::accept,
                table -> found.accept(table == null ? ""
                        : BestDice.save(collection, table.copyToJavaArray())));
    }

    @JSBody(params = {"position", "progress", "solved"}, script = """
            var failed = function (event) {
                if (event) {
                    event.preventDefault();
                }
                solved(null);
            };
            try {
                var url = URL.createObjectURL(new Blob(
                        [document.getElementById('script').textContent],
                        {type: 'text/javascript'}));
                var worker = new Worker(url);
                worker.url = url;
                worker.onerror = failed;
                worker.onmessage = function (event) {
                    (typeof event.data === 'number' ? progress : solved)(
                            event.data);
                };
                worker.postMessage(position);
                return worker;
            } catch (e) {
                setTimeout(failed, 0);
                return null;
            }""")
    private static native JSObject start(String position,
            ProgressHandler progress, TableHandler solved);

    /** Ends the work, after which nothing more is heard of it. */
    public void stop() {
        terminate(worker);
    }

    @JSBody(params = "worker", script = """
            if (worker) {
                worker.onmessage = null;
                worker.terminate();
                URL.revokeObjectURL(worker.url);
            }""")
    private static native void terminate(JSObject worker);

    /** Tells whether the script is running as the worker. */
    @JSBody(script = "return typeof document === 'undefined';")
    public static native boolean isWorker();

    /** Answers each request with its progress, and then its numbers. */
    public static void serve() {
        listen(request -> {
            int[] sent = {1};
            postProgress(sent[0]);
            DoubleConsumer progress = share -> {
                if (share * PERCENT >= sent[0] + 1) {
                    sent[0] = (int) (share * PERCENT);
                    postProgress(sent[0]);
                }
            };
            double[][] table = answer(request, progress);
            int length = table[0].length;
            Float64Array flat = new Float64Array(table.length * length);
            for (int row = 0; row < table.length; row++) {
                flat.set(table[row], row * length);
            }
            postTable(flat);
        });
    }

    private static double[][] answer(String request, DoubleConsumer progress) {
        if (request.startsWith(RANK)) {
            DiceCollection owned =
                    DiceCollection.read(request.substring(RANK.length()));
            return new double[][] {BestDice.find(owned, progress)};
        }
        return GameSolvers.solve(Positions.read(request).rules(), Workers.ONE,
                progress);
    }

    @JSBody(params = "asked",
            script = "onmessage = function (e) { asked(e.data); };")
    private static native void listen(TextCallback asked);

    @JSBody(params = "percent", script = "postMessage(percent);")
    private static native void postProgress(int percent);

    @JSBody(params = "table", script = "postMessage(table);")
    private static native void postTable(Float64Array table);
}
