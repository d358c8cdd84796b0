package dev.dice.app.card;

import dev.dice.ai.greed.card.CardPlayer;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Spares a person the sums for the usual rolls, by asking the card's player
 * about each.
 */
final class KeepExamples {
    private static final int MOST = 8;
    private static final String ALL = "all";

    /** With fewer dice than this, there is hardly a choice. */
    private static final int FEWEST_DICE = 3;

    /** The rolls that have the same scoring dice. */
    private static final class Example {
        private final List<String> cells = new ArrayList<>();

        /** How often they come up, and some of those dice are left. */
        private double chance;
    }

    private KeepExamples() {
    }

    /** Returns a row of headings, and a row for each set of scoring dice. */
    static List<List<String>> table(StrategyCard card) {
        CardPlayer player = new CardPlayer(card);
        List<String> headings = new ArrayList<>();
        headings.add("Scoring");
        Map<String, Example> examples = new LinkedHashMap<>();
        for (int dice = card.rules().dice(); dice >= FEWEST_DICE; dice--) {
            headings.add("of " + dice);
            for (DistinctRoll roll : DistinctRoll.all(dice)) {
                Turn turn = card.rules().laterTurn(0, dice).after(roll.dice());
                Keep scoring = scoringDice(turn);
                if (scoring.size() == 0
                        || card.rules().scoring().wins(roll.dice())) {
                    continue;
                }
                String faces = scoring.from(roll.dice()).toString();
                Example example =
                        examples.computeIfAbsent(faces, key -> new Example());
                Keep keep = player.keep(turn);
                example.chance += keep.equals(scoring) ? 0 : roll.chance();
                pad(example.cells, headings.size(), faces);
                example.cells.set(headings.size() - 1, keep.equals(scoring)
                        ? ALL : keep.from(roll.dice()).toString());
            }
        }
        List<Example> commonest = new ArrayList<>(examples.values());
        commonest.sort(
                (one, other) -> Double.compare(other.chance, one.chance));
        List<List<String>> table = new ArrayList<>();
        table.add(headings);
        for (Example example : commonest) {
            if (example.chance > 0 && table.size() <= MOST) {
                pad(example.cells, headings.size(), "");
                table.add(example.cells);
            }
        }
        return table;
    }

    private static Keep scoringDice(Turn turn) {
        Keep all = Keep.at();
        for (Keep keep : turn.legalKeeps()) {
            for (int at = 0; at < turn.dice(); at++) {
                if (keep.contains(at) && !all.contains(at)) {
                    all = all.toggle(at);
                }
            }
        }
        return all;
    }

    private static void pad(List<String> cells, int size, String heading) {
        while (cells.size() < size) {
            cells.add(cells.isEmpty() ? heading : "");
        }
    }
}
