package dev.dice.cli.io;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar, which appears once there is progress to show. */
public final class Progress implements DoubleConsumer, AutoCloseable {
    /** The name of a solve's bar. */
    public static final String SOLVING = "Solving (Ctrl-C stops)";

    private static final int STEPS = 100;
    private static final int WIDTH = 70;
    private static final int REFRESH_MILLIS = 100;

    private final String task;
    private final Consumer<String> sink;
    private volatile ProgressBar bar;
    private boolean closed;

    /**
     * Hands each drawing of the bar to a sink, on another thread, and at last
     * an empty one. With a null sink it does nothing.
     */
    private Progress(String task, Consumer<String> sink) {
        this.task = task;
        this.sink = sink;
    }

    /** Draws on standard error, if a person is watching. */
    public static Progress on(Host host, String task) {
        return new Progress(task, !host.terminal() ? null : line -> {
            host.err().print("\r" + line
                    + " ".repeat(Math.max(0, WIDTH - line.length())) + "\r");
            host.err().flush();
        });
    }

    @Override
    public void accept(double share) {
        if (sink == null) {
            return;
        }
        if (bar == null) {
            bar = new ProgressBarBuilder().setTaskName(task)
                    .setInitialMax(STEPS).hideEta()
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REFRESH_MILLIS)
                    .setConsumer(new DelegatingProgressBarConsumer(sink, WIDTH))
                    .build();
            // After Ctrl-C, the shell's prompt must not land on the bar.
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(this::close, "dice-progress"));
        }
        bar.stepTo(Math.round(share * STEPS));
    }

    @Override
    public synchronized void close() {
        if (bar != null && !closed) {
            closed = true;
            // The bar would swallow an interrupt, and draw itself once more.
            boolean interrupted = Thread.interrupted();
            bar.close();
            sink.accept("");
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
