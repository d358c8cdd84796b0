package dev.dice.app.loadout;

import dev.dice.ai.loadout.LoadoutSearch;
import dev.dice.ai.loadout.RatedLoadout;
import dev.dice.ai.parallel.Workers;
import dev.dice.app.advice.AdviceWords;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * The ranking of a collection's loadouts, as a text that is kept so that a
 * later visit need not wait. After the collection comes a number a line. Each
 * loadout has its figures, and then for each die its index among those owned,
 * or -1 if it is fair.
 */
public final class BestDice {
    private static final int FIGURES = 3;
    /** Saved as whole numbers, as reading decimals costs the page 20 KB. */
    private static final double MILLIONTHS = 1e6;

    /**
     * One loadout of the ranking.
     *
     * @param loadout the dice
     * @param dice their names
     * @param figures how well they do, in words
     */
    public record Entry(Loadout loadout, String dice, String figures) {
    }

    private BestDice() {
    }

    /** Ranks on one thread, which takes some seconds. */
    public static String find(DiceCollection collection,
            DoubleConsumer progress) {
        GreedRules rules = collection.rules(Loadout.OFF);
        List<RatedLoadout> ranked =
                new LoadoutSearch(rules, Workers.ONE, progress)
                        .rank(collection.owned(), LoadoutSearch.Depth.QUICK);
        List<String> names = new ArrayList<>();
        collection.owned().forEach(die -> names.add(die.name()));
        StringBuilder text = new StringBuilder(collection.save());
        DoubleConsumer write = number -> text.append('\n')
                .append(Math.round(number * MILLIONTHS));
        for (RatedLoadout one : ranked) {
            write.accept(one.expectedTurnScore());
            write.accept(one.winChance());
            write.accept(one.exact() ? 1 : 0);
            for (int place = 0; place < rules.dice(); place++) {
                write.accept(names.indexOf(one.loadout().die(place).name()));
            }
        }
        return text.toString();
    }

    /** Reads what was found for the same collection, best first. */
    private static List<Entry> read(DiceCollection collection,
            double[] numbers) {
        int length = FIGURES + collection.rules(Loadout.OFF).dice();
        List<Entry> ranked = new ArrayList<>();
        for (int from = 0; from < numbers.length; from += length) {
            List<LoadedDie> dice = new ArrayList<>();
            for (int at = from + FIGURES; at < from + length; at++) {
                dice.add(numbers[at] < 0 ? LoadedDie.FAIR
                        : collection.owned().get((int) numbers[at]));
            }
            Loadout loadout = Loadout.of(dice);
            ranked.add(new Entry(loadout,
                    LoadoutWords.dice(loadout, dice.size()),
                    AdviceWords.chance(numbers[from + 1], numbers[from + 2] > 0)
                            + " to win, "
                            + Text.number(Math.round(numbers[from]))
                            + " a turn"));
        }
        return ranked;
    }

    /** Returns the saved ranking, or none if it is another's or damaged. */
    public static List<Entry> recall(DiceCollection collection, String saved) {
        String heading = collection.save() + "\n";
        List<String> lines = Text.split(saved.startsWith(heading)
                ? saved.substring(heading.length()) : "", "\n");
        double[] numbers = new double[lines.size()];
        try {
            Arrays.setAll(numbers,
                    i -> Long.parseLong(lines.get(i)) / MILLIONTHS);
            return numbers.length
                    % (FIGURES + collection.rules(Loadout.OFF).dice()) == 0
                            ? read(collection, numbers) : List.of();
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return List.of();
        }
    }
}
