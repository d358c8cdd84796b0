package dev.dice.app.history;

import dev.dice.app.advice.AdviceWords;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One person's figures over all their games and pads. */
public final class Person {
    /** What {@link #figures} gives, in order. */
    public static final List<String> HEADINGS =
            List.of("Games", "Wins", "Best turn", "Bust rate", "Given away");

    /** Says what the last of those means. */
    public static final String GIVEN_AWAY = "Given away is the chance of "
            + "winning that a person's choices lose in a game, by estimate. "
            + "Pads have no dice to judge by.";

    private static final String UNKNOWN = "-";

    /** As many as fit across a phone. */
    private static final int MOST_PERIODS = 6;

    private final String name;
    private final List<HistoryEntry> games = new ArrayList<>();

    /** By reviewed game, the latest first. */
    private final List<Double> losses = new ArrayList<>();
    private int finished;
    private int wins;
    private int bestTurn;
    private int turns;
    private int busts;

    /**
     * Some reviewed games in a row.
     *
     * @param games their numbers from the earliest, such as "1-5"
     * @param lost the chance given away in each, on average
     * @param height that as a share of the worst period's
     */
    public record Period(String games, double lost, double height) {
        /** Returns the loss in words. */
        public String text() {
            return AdviceWords.percent(lost);
        }
    }

    Person(String name) {
        this.name = name;
    }

    static String key(String name) {
        return name.trim().toLowerCase(Locale.ROOT);
    }

    void addEarlier(HistoryEntry entry, SeatSummary seat) {
        games.add(entry);
        finished += entry.summary().get().finished() ? 1 : 0;
        wins += seat.won() ? 1 : 0;
        bestTurn = Math.max(bestTurn, seat.bestTurn());
        turns += seat.turns();
        busts += seat.busts();
        if (seat.lost() >= 0) {
            losses.add(seat.lost());
        }
    }

    /** Returns their name, as their latest game has it. */
    public String name() {
        return name;
    }

    /** Tells whether a typed name is theirs. */
    public boolean isCalled(String typed) {
        return key(name).equals(key(typed));
    }

    /** Returns their games and pads, finished or not, the latest first. */
    public List<HistoryEntry> games() {
        return games;
    }

    /** Returns how many of those are over. */
    public int finished() {
        return finished;
    }

    /** Returns how many they won. */
    public int wins() {
        return wins;
    }

    /** Returns the most that they have banked in a turn of Greed. */
    public int bestTurn() {
        return bestTurn;
    }

    /** Returns the share of their turns that they lost, if they had any. */
    public Optional<Double> bustRate() {
        return Optional.ofNullable(turns == 0 ? null : (double) busts / turns);
    }

    /** Returns the chance given away in each reviewed game, earliest first. */
    public List<Double> losses() {
        List<Double> inOrder = new ArrayList<>(losses);
        Collections.reverse(inOrder);
        return inOrder;
    }

    /** Returns the mean of those, if there are any. */
    public Optional<Double> lostPerGame() {
        return Optional.ofNullable(losses.isEmpty() ? null : mean(losses));
    }

    private static double mean(List<Double> values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum / values.size();
    }

    /** Returns a text for each of the {@link #HEADINGS}. */
    public List<String> figures() {
        return List.of(Text.number(games.size()), Text.number(wins),
                bestTurn == 0 ? UNKNOWN : Text.number(bestTurn),
                bustRate().map(AdviceWords::percent).orElse(UNKNOWN),
                lostPerGame().map(AdviceWords::percent).orElse(UNKNOWN));
    }

    /**
     * Returns their losses over time, the earliest first. Games are taken
     * together, as one alone says more of its dice than of its player.
     */
    public List<Period> trend() {
        List<Double> all = losses();
        int count = Math.min(MOST_PERIODS, all.size());
        double[] means = new double[count];
        double worst = Double.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            means[i] = mean(all.subList(i * all.size() / count,
                    (i + 1) * all.size() / count));
            worst = Math.max(worst, means[i]);
        }
        List<Period> periods = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int first = i * all.size() / count + 1;
            int last = (i + 1) * all.size() / count;
            periods.add(new Period(first + (first == last ? "" : "-" + last),
                    means[i], means[i] / worst));
        }
        return periods;
    }
}
