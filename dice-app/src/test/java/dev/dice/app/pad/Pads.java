package dev.dice.app.pad;

import dev.dice.ai.Advisor;
import dev.dice.ai.solve.Solver;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Pads written the way a table would call them out. */
public final class Pads {
    static final double ROUNDING = 1e-9;

    private Pads() {
    }

    /**
     * Takes rules, names, and entries parted by spaces, among which +Cy joins
     * and ~Bo leaves.
     */
    public static Pad of(String rules, String names, String entries) {
        Pad pad = Pad.start(Fixtures.greed(rules), List.of(names.split(" ")));
        for (Entry entry : entries(entries)) {
            pad = pad.with(entry);
        }
        return pad;
    }

    /** Returns estimates for pads under some rules. */
    public static PadOdds odds(String rules) {
        Advisor<GreedState, GreedMove> advisor =
                new Solver().estimate(Fixtures.greed(rules));
        return new PadOdds(players -> advisor);
    }

    static List<Entry> entries(String text) {
        return text == null || text.isEmpty() ? List.of()
                : Arrays.stream(text.split(" "))
                        .map(word -> word.startsWith("+")
                                ? Entry.join(word.substring(1))
                                : word.startsWith("~")
                                        ? Entry.leave(word.substring(1))
                                        : Entry.turn(word))
                        .toList();
    }

    /** Writes turns as "1 Bo 350", with ! if flagged and ? if not counted. */
    static String sheet(Pad pad) {
        return pad.turns().stream()
                .map(turn -> turn.round() + " "
                        + pad.everyone().get(turn.seat()) + " "
                        + turn.entry().word()
                        + (turn.objection().isEmpty() ? "" : "!")
                        + (turn.counted() ? "" : "?"))
                .collect(Collectors.joining("; "));
    }
}
