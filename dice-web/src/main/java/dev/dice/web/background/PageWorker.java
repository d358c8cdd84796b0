package dev.dice.web.background;

import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Float64Array;

/**
 * The page's end of a worker, whose own end is {@link WorkerTask}. It runs the
 * page's script from a blob, which is the one way that also works from disk.
 */
public final class PageWorker {
    private final JSObject worker = start();

    @JSFunctor
    interface ProgressHandler extends JSObject {
        void accept(int percent);
    }

    @JSBody(script = """
            try {
                var url = URL.createObjectURL(new Blob(
                        [document.getElementById('script').textContent],
                        {type: 'text/javascript'}));
                var worker = new Worker(url);
                worker.url = url;
                return worker;
            } catch (e) {
                return null;
            }""")
    private static native JSObject start();

    /**
     * Hands over a task, once any earlier one is answered. The answer comes
     * later, never at once, and is two nulls if the task fails.
     */
    public void ask(WorkerTask task, String text, double[][] numbers,
            IntConsumer progress, BiConsumer<String, double[][]> answered) {
        post(worker, task.name(), text, Rows.toScript(numbers),
                progress::accept,
                (words, rows) -> answered.accept(words, Rows.toJava(rows)));
    }

    @JSBody(params = {"worker", "task", "text", "numbers", "progress",
        "answered"}, script = """
            var failed = function (event) {
                if (event) {
                    event.preventDefault();
                }
                answered(null, null);
            };
            if (!worker) {
                setTimeout(failed, 0);
                return;
            }
            worker.onerror = failed;
            worker.onmessage = function (event) {
                if (typeof event.data === 'number') {
                    progress(event.data);
                } else {
                    answered(event.data[0], event.data[1]);
                }
            };
            worker.postMessage([task, text, numbers]);""")
    private static native void post(JSObject worker, String task, String text,
            JSArray<Float64Array> numbers, ProgressHandler progress,
            MessageHandler answered);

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
}
