package dev.dice.web.background;

import dev.dice.ai.games.GameSolvers;
import dev.dice.app.platform.Background;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.platform.Storage;
import dev.dice.app.platform.Style;
import dev.dice.app.review.ChartedReviews;
import dev.dice.app.solving.PortableComputers;
import dev.dice.core.record.Positions;
import dev.dice.web.dom.TextCallback;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;

/**
 * Runs the slow work of one controller. Each has its own, since each may want
 * a solve.
 */
public final class BrowserBackground implements Background {
    private final Runnable afterWork;
    private final Consumer<SolveResult> receiver;
    private SolveRequest wanted;
    private PageWorker worker;

    /**
     * Takes where the results go.
     *
     * @param afterWork ticks the controller, and draws
     * @param receiver hands the controller news of a solve, and draws
     */
    public BrowserBackground(Runnable afterWork,
            Consumer<SolveResult> receiver) {
        this.afterWork = afterWork;
        this.receiver = receiver;
    }

    /** Returns the platform of a browser. */
    public Platform platform(Storage storage) {
        return new Platform(Style.BROWSER, () -> (long) Performance.now(),
                storage, this, new PortableComputers(), new ChartedReviews());
    }

    @Override
    public void run(Runnable work) {
        later(unused -> {
            work.run();
            afterWork.run();
        });
    }

    /** Work that a tap has asked for waits until the tap's answer is drawn. */
    @JSBody(params = "work", script = """
            var soon = function () { setTimeout(work, 0, null); };
            if (window.event instanceof UIEvent && !document.hidden) {
                requestAnimationFrame(soon);
            } else {
                soon();
            }""")
    private static native void later(TextCallback work);

    @Override
    @SuppressWarnings("ReferenceEquality") // an equal one may be later
    public void solve(SolveRequest request) {
        cancelSolve();
        wanted = request;
        TableCache.read(request.position(), stored -> {
            if (wanted != request) {
                return;
            }
            double[][] table = whole(stored, request);
            if (table != null || request.cachedOnly()) {
                receiver.accept(SolveResult.end(request, table));
            } else {
                startWorker(request);
            }
        });
    }

    private void startWorker(SolveRequest request) {
        worker = new PageWorker();
        worker.ask(WorkerTask.SOLVE, request.position(), null,
                done -> receiver.accept(SolveResult.progress(request, done)),
                (none, solved) -> {
                    cancelSolve();
                    if (solved != null) {
                        TableCache.write(request.position(), solved);
                    }
                    receiver.accept(SolveResult.end(request, solved));
                });
    }

    /** Null unless what was stored is a whole table of chances. */
    private static double[][] whole(double[][] stored, SolveRequest request) {
        int size = stored == null ? -1 : GameSolvers
                .tableSize(Positions.read(request.position()).rules());
        boolean whole = size >= 0 && stored.length == size;
        for (int row = 0; whole && row < size; row++) {
            whole = stored[row].length == size;
            for (int i = 0; whole && i < size; i++) {
                whole = Math.abs(stored[row][i]) <= 2;
            }
        }
        return whole ? stored : null;
    }

    @Override
    public void cancelSolve() {
        wanted = null;
        if (worker != null) {
            worker.stop();
            worker = null;
        }
    }
}
