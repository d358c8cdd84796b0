package dev.dice.app.pad;

import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.platform.Job;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.view.ChartView;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A pad's chances, hint and chart, for a front end that must never wait. Each
 * is worked out in the background, a small piece at a time. The front end calls
 * {@link #tick()} whenever slow work has ended, and draws what there is.
 */
public final class PadAdvice {
    private final Platform platform;
    private AdvisorSource<GreedState, GreedMove> source;
    private PadOdds odds;
    private Pad pad;

    /** The work still to do, each piece of which gives a result to apply. */
    private final List<Job.Work<Runnable>> queue = new ArrayList<>();
    private Job<Runnable> job;

    /** Whether the job's result is unwanted. It is awaited all the same. */
    private boolean outdated;

    // Each is null until it is known.
    private PadOdds.Chances chances;
    private ChartView chart;
    private List<String> hint = List.of();

    /** Uses only the platform's background and computers. */
    public PadAdvice(Platform platform) {
        this.platform = platform;
    }

    /**
     * Turns to a pad. Until its chances are known, those of the last stay, so
     * that a table does not flicker at every entry.
     */
    public void follow(Pad next) {
        if (source == null || !source.serves(next.rules(), 2)) {
            close();
            source = new AdvisorSource<>(platform, next.rules(), 2);
            forgetOdds();
        }
        if (next.position().withoutLeavers().players() == 2) {
            source.solve();
        }
        chances = pad != null && pad.names().equals(next.names()) ? chances
                : null;
        pad = next;
        chart = null;
        hint = List.of();
        queue.clear();
        outdated = true;
        plan();
    }

    /** An advisor for two estimates any other number of players. */
    private void forgetOdds() {
        AdvisorSource<GreedState, GreedMove> advisors = source;
        odds = new PadOdds(players -> advisors.get());
    }

    private void plan() {
        Pad asked = pad;
        PadOdds knowing = odds;
        if (asked.names().size() > 1) {
            queue.add(() -> {
                PadOdds.Chances found = knowing.chances(asked);
                return () -> chances = found;
            });
        }
        if (asked.isOver()) {
            planChart(asked, knowing);
        }
        tick();
    }

    private void planChart(Pad asked, PadOdds knowing) {
        for (Pad moment : asked.names().size() > 1 ? PadChart.moments(asked)
                : List.<Pad>of()) {
            queue.add(() -> {
                knowing.chances(moment);
                return null;
            });
        }
        queue.add(() -> {
            ChartView drawn = PadChart.of(asked, knowing);
            return () -> chart = drawn;
        });
    }

    /**
     * Asks whether to bank a total or roll the dice left; with a total of 0,
     * whether to take over the bank on offer.
     */
    public void ask(int total, int diceLeft) {
        Pad asked = pad;
        PadOdds knowing = odds;
        hint = List.of();
        queue.add(() -> {
            List<String> lines = hintOrRefusal(asked, knowing, total, diceLeft);
            return () -> hint = lines;
        });
        tick();
    }

    private static List<String> hintOrRefusal(Pad asked, PadOdds knowing,
            int total, int diceLeft) {
        try {
            return new PadHints(asked, knowing).of(total, diceLeft);
        } catch (IllegalArgumentException impossible) {
            return List.of(impossible.getMessage());
        }
    }

    /** Picks up slow work that has ended, and starts the next. */
    public void tick() {
        if (job != null && !job.isDone()) {
            return;
        } else if (job != null && !outdated && job.failure() != null) {
            // The score matters more, so the pad goes on without.
            chances = null;
            hint = List.of("The chances could not be worked out.");
            queue.clear();
        } else if (job != null && !outdated && job.result() != null) {
            job.result().run();
        }
        outdated = false;
        job = queue.isEmpty() ? null
                : Job.start(platform.background(), queue.remove(0));
    }

    /** Takes news of a solve, whose table makes the chances of two exact. */
    public void receive(SolveResult result) {
        boolean wasSolved = source.isSolved();
        source.receive(result);
        if (source.isSolved() && !wasSolved) {
            forgetOdds();
            plan();
        }
    }

    /**
     * Returns everyone's chances, unless they are unknown or one plays alone.
     */
    public Optional<PadOdds.Chances> chances() {
        return Optional.ofNullable(chances);
    }

    /** Returns the chart of a finished pad, once it is ready. */
    public Optional<ChartView> chart() {
        return Optional.ofNullable(chart);
    }

    /** Returns the answer to {@link #ask}; no lines until it is known. */
    public List<String> hint() {
        return hint;
    }

    /** Stops all work, until a pad is next followed. */
    public void close() {
        queue.clear();
        if (source != null) {
            source.close();
        }
    }
}
