package dev.dice.app.help;

import dev.dice.core.Dice;
import dev.dice.core.greed.Combination;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Scoring;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.shapes.Shapes;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What scores in Greed, in a few rows. They come from the engine's own
 * combinations, so the help cannot differ from the game.
 */
public final class ScoringTable {
    private static final int TRIPLE = 3;
    private static final int SHORTEST_RANGE = 3;
    private static final String[] COUNT_NAMES =
            {"Each", "Two", "Three", "Four", "Five", "Six"};

    private final WorthLookup worths;
    private final List<Row> rows = new ArrayList<>();

    /**
     * A line of the table.
     *
     * @param label what is rolled, such as "Three pairs"
     * @param points its worth, such as "1,500", "100 x the face" or "wins the
     * game"
     * @param example faces that make it, or empty where the label says enough
     * @param dice a roll to draw beside it
     */
    public record Row(String label, String points, String example, Dice dice) {
    }

    private ScoringTable(Scoring scoring) {
        worths = new WorthLookup(scoring);
    }

    /** Returns the rows: single dice, then dice alike, then the rest. */
    public static List<Row> rows(Scoring scoring) {
        ScoringTable table = new ScoringTable(scoring);
        for (int count = 1; count <= COUNT_NAMES.length; count++) {
            table.addAlike(count);
        }
        table.addMixed();
        table.addNothing();
        return table.rows;
    }

    /** Faces that go by one formula share a row, at the lowest one's place. */
    private void addAlike(int count) {
        List<Dice> left = new ArrayList<>();
        for (int face = 1; face <= Shapes.FACES; face++) {
            if (worths.isListed(Shapes.alike(count, face))) {
                left.add(Shapes.alike(count, face));
            }
        }
        Row[] byFace = new Row[Shapes.FACES];
        while (!left.isEmpty()) {
            Formula formula = Formula.commonest(left, worths);
            List<Dice> group = formula.fitting(left, worths);
            byFace[group.get(0).face(0) - 1] =
                    new Row(labelOfAlike(count, group), formula.words(), "",
                            group.get(count > TRIPLE ? group.size() / 2 : 0));
            left = without(left, group);
        }
        for (Row row : byFace) {
            if (row != null) {
                rows.add(row);
            }
        }
    }

    private static String labelOfAlike(int count, List<Dice> group) {
        String start = COUNT_NAMES[count - 1] + " ";
        if (group.size() == Shapes.FACES) {
            return start + (count == 1 ? "die" : "alike");
        }
        String plural = count == 1 ? "" : "s";
        int first = group.get(0).face(0);
        int last = group.get(group.size() - 1).face(0);
        if (group.size() >= SHORTEST_RANGE
                && last - first + 1 == group.size()) {
            return start + first + plural + " to " + last + plural;
        }
        StringBuilder label = new StringBuilder(start);
        for (Dice dice : group) {
            int face = dice.face(0);
            label.append(face == first ? "" : face == last ? " or " : ", ")
                    .append(face).append(plural);
        }
        return label.toString();
    }

    private void addMixed() {
        List<String> done = new ArrayList<>();
        for (Combination one : worths.all()) {
            Dice dice = one.dice();
            if (!Shapes.isAlike(dice) && !WorthLookup.isNothing(one)
                    && !done.contains(Shapes.of(dice))) {
                done.add(Shapes.of(dice));
                addShape(Shapes.of(dice));
            }
        }
    }

    /**
     * Gives the shape a row after its exceptions, if that takes fewer rows
     * than one for each combination.
     */
    private void addShape(String shape) {
        List<Dice> possible = new ArrayList<>();
        List<Dice> listed = new ArrayList<>();
        for (Dice dice : Shapes.all(shape)) {
            if (!worths.isOutdone(dice)) {
                possible.add(dice);
            }
            if (worths.isListed(dice)) {
                listed.add(dice);
            }
        }
        Formula formula = Formula.commonest(listed, worths);
        List<Dice> usual = formula.fitting(listed, worths);
        List<Dice> exceptions = without(possible, usual);
        boolean shared = exceptions.size() + 1 < listed.size();
        for (Dice dice : shared ? exceptions : listed) {
            String label = label(dice.toString());
            rows.add(new Row(label, Formula.of(dice, worths).words(),
                    label.equals(dice.toString()) ? "" : dice.toString(),
                    dice));
        }
        if (shared) {
            rows.add(new Row(
                    label(shape) + (exceptions.isEmpty() ? "" : ", any other"),
                    formula.words(), usual.get(0).toString(), usual.get(0)));
        }
    }

    private static String label(String pattern) {
        return ((TextSetting<?>) GreedSettings.pattern(pattern)).wording()
                .label();
    }

    private void addNothing() {
        for (Combination one : worths.all()) {
            if (WorthLookup.isNothing(one)) {
                rows.add(new Row("Nothing in " + Text.dice(one.dice().size()),
                        Text.number(one.points()), one.dice().toString(),
                        one.dice()));
                return;
            }
        }
    }

    private static List<Dice> without(List<Dice> all, List<Dice> dropped) {
        List<Dice> rest = new ArrayList<>();
        for (Dice dice : all) {
            if (!dropped.contains(dice)) {
                rest.add(dice);
            }
        }
        return rest;
    }
}
