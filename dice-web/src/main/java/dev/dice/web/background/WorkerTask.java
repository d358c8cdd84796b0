package dev.dice.web.background;

import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.parallel.Workers;
import dev.dice.app.loadout.BestDice;
import dev.dice.app.loadout.DiceCollection;
import dev.dice.app.pad.PadAnswers;
import dev.dice.app.pad.PadMessage;
import dev.dice.app.solving.PortableComputers;
import dev.dice.core.record.Positions;
import java.util.function.DoubleConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Float64Array;

/** What a {@link PageWorker} can be asked, and the worker's end of that. */
public enum WorkerTask {
    /** Takes a position, and gives its game's table. */
    SOLVE,
    /** Takes a saved collection, and gives its saved ranking. */
    RANK_LOADOUTS,
    /** Takes and gives a {@link PadMessage}. */
    ADVISE_PAD;

    private static final int PERCENT = 100;

    @JSFunctor
    interface TaskHandler extends JSObject {
        void accept(String task, String text, JSArray<Float64Array> rows);
    }

    /** Tells whether the script is running as a worker. */
    @JSBody(script = "return typeof document === 'undefined';")
    public static native boolean isWorker();

    /** Answers each task in turn. */
    public static void serve() {
        PadAnswers pads = new PadAnswers(new PortableComputers());
        listen((task, text, rows) -> {
            switch (valueOf(task)) {
                case SOLVE -> post(null, Rows.toScript(GameSolvers.solve(
                        Positions.read(text).rules(), Workers.ONE,
                        progress())));
                case RANK_LOADOUTS -> post(
                        BestDice.find(DiceCollection.read(text), progress()),
                        null);
                default -> {
                    PadMessage answer = pads
                            .answer(new PadMessage(text, Rows.toJava(rows)));
                    post(answer.text(), Rows.toScript(answer.numbers()));
                }
            }
        });
    }

    /** Posts each whole percent once, and the first at once. */
    private static DoubleConsumer progress() {
        int[] sent = {1};
        postProgress(sent[0]);
        return share -> {
            if (share * PERCENT >= sent[0] + 1) {
                sent[0] = (int) (share * PERCENT);
                postProgress(sent[0]);
            }
        };
    }

    @JSBody(params = "asked", script = """
            onmessage = function (event) {
                asked(event.data[0], event.data[1], event.data[2]);
            };""")
    private static native void listen(TaskHandler asked);

    @JSBody(params = "percent", script = "postMessage(percent);")
    private static native void postProgress(int percent);

    @JSBody(params = {"text", "rows"}, script = "postMessage([text, rows]);")
    private static native void post(String text, JSArray<Float64Array> rows);
}
