package dev.dice.web.background;

import java.util.function.BooleanSupplier;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** Does long work on the page, in slices that leave room for taps. */
public final class SlicedWork {
    private static final int SLICE_MILLIS = 60;

    private int timer;

    /**
     * Takes steps in place of any others, until one returns false, and draws
     * after each slice of them.
     */
    public void run(BooleanSupplier step, Runnable draw) {
        stop();
        timer = Window.setTimeout(() -> {
            double end = Performance.now() + SLICE_MILLIS;
            boolean more = step.getAsBoolean();
            while (more && Performance.now() < end) {
                more = step.getAsBoolean();
            }
            if (more) {
                run(step, draw);
            }
            draw.run();
        }, 0);
    }

    /** Takes no more steps. */
    public void stop() {
        Window.clearTimeout(timer);
    }
}
