package dev.dice.app.pad;

import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.pad.PadAnswers.Kind;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.text.PlainText;
import dev.dice.app.view.ChartView;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A pad's chances, hint and chart, for a front end that must never wait. Each
 * leaves as a question, one at a time, which the front end takes to a
 * {@link PadAnswers} elsewhere. It draws what there is after each answer.
 */
public final class PadAdvice {
    private final Platform platform;
    private final Consumer<PadMessage> asker;
    private final List<Question> queue = new ArrayList<>();
    private AdvisorSource<GreedState, GreedMove> source;
    private Pad pad;

    /** A solved table that the next question will carry, or null. */
    private double[][] unsent;

    /** Null unless an answer is awaited. */
    private Question asked;

    /** Whether that answer is unwanted. It is awaited all the same. */
    private boolean outdated;

    // Each is null until it is known.
    private PadOdds.Chances chances;
    private ChartView chart;
    private List<String> hint = List.of();

    private record Question(String text, Consumer<PadMessage> taker) {
    }

    /**
     * Takes the platform that solves, and what carries a question off. Its
     * answer goes to {@link #answer}.
     */
    public PadAdvice(Platform platform, Consumer<PadMessage> asker) {
        this.platform = platform;
        this.asker = asker;
    }

    /**
     * Turns to a pad. Until its chances are known, those of the last stay, so
     * that a table does not flicker at every entry.
     */
    public void follow(Pad next) {
        if (source == null || !source.serves(next.rules(), 2)) {
            close();
            source = new AdvisorSource<>(platform, next.rules(), 2);
            unsent = null;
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

    private void plan() {
        if (pad.names().size() > 1) {
            add(PadAnswers.question(Kind.CHANCES, 0, 0, pad),
                    answer -> chances = PadAnswers.chances(answer));
        }
        if (pad.isOver()) {
            add(PadAnswers.question(Kind.CHART, 0, 0, pad),
                    answer -> chart = PadAnswers.chart(answer));
        }
    }

    /**
     * Asks whether to bank a total or roll the dice left; with a total of 0,
     * whether to take over the bank on offer.
     */
    public void ask(int total, int diceLeft) {
        hint = List.of();
        add(PadAnswers.question(Kind.HINT, total, diceLeft, pad),
                answer -> hint = PlainText.lines(answer.text()));
    }

    private void add(String text, Consumer<PadMessage> taker) {
        queue.add(new Question(text, taker));
        askNext();
    }

    private void askNext() {
        if (asked == null && !queue.isEmpty()) {
            asked = queue.remove(0);
            outdated = false;
            asker.accept(new PadMessage(asked.text(), unsent));
            unsent = null;
        }
    }

    /** Takes the last question's answer, which has no text if that failed. */
    public void answer(PadMessage answer) {
        if (!outdated && answer.text() == null) {
            // The score matters more, so the pad goes on without.
            chances = null;
            hint = List.of("The chances could not be worked out.");
            queue.clear();
        } else if (!outdated) {
            asked.taker().accept(answer);
        }
        asked = null;
        askNext();
    }

    /** Takes news of a solve, whose table makes the chances of two exact. */
    public void receive(SolveResult result) {
        boolean wasSolved = source.isSolved();
        source.receive(result);
        if (source.isSolved() && !wasSolved) {
            unsent = result.table();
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
