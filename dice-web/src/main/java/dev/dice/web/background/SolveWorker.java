package dev.dice.web.background;

import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.record.Positions;
import dev.dice.web.dom.Callback;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float64Array;

/**
 * Both ends of a solve in a worker. The worker runs the page's own script from
 * a blob, which is the one way that also works from disk.
 */
public final class SolveWorker {
    private static final int PERCENT = 100;

    private final JSObject worker;

    @JSFunctor
    interface ProgressHandler extends JSObject {
        void accept(int percent);
    }

    SolveWorker(String position, ProgressHandler progress,
            TableHandler solved) {
        worker = start(position, progress, solved);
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

    void stop() {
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

    /** Answers each position with its progress, and then its table. */
    public static void serve() {
        listen(position -> {
            int[] sent = {1};
            postProgress(sent[0]);
            double[][] table = GameSolvers.solve(
                    Positions.read(position).rules(), Workers.ONE, share -> {
                        if (share * PERCENT >= sent[0] + 1) {
                            sent[0] = (int) (share * PERCENT);
                            postProgress(sent[0]);
                        }
                    });
            Float64Array flat = new Float64Array(table.length * table.length);
            for (int row = 0; row < table.length; row++) {
                flat.set(table[row], row * table.length);
            }
            postTable(flat);
        });
    }

    @JSBody(params = "asked",
            script = "onmessage = function (e) { asked(e.data); };")
    private static native void listen(Callback asked);

    @JSBody(params = "percent", script = "postMessage(percent);")
    private static native void postProgress(int percent);

    @JSBody(params = "table", script = "postMessage(table);")
    private static native void postTable(Float64Array table);
}
