package dev.dice.app.help;

import dev.dice.core.Dice;
import dev.dice.core.greed.Combination;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Scoring;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What scores in Greed, in a few rows. They come from the engine's own
 * combinations, so the help cannot differ from the game.
 */
public final class ScoringTable {
    private static final int TRIPLE = 3;
    private static final String[] COUNT_NAMES =
            {"Three", "Four", "Five", "Six"};

    private final List<Combination> combinations;
    private final List<Row> rows = new ArrayList<>();

    /**
     * A line of the table.
     *
     * @param label what is rolled, such as "Three pairs"
     * @param points its worth, such as "1,500" or "100 x the face"
     * @param example faces that make it, or empty where the label says enough
     * @param dice a roll to draw beside it
     */
    public record Row(String label, String points, String example, Dice dice) {
    }

    private ScoringTable(Scoring scoring) {
        combinations = scoring.combinations();
    }

    /** Returns the rows: single dice, then dice alike, then the rest. */
    public static List<Row> rows(Scoring scoring) {
        ScoringTable table = new ScoringTable(scoring);
        for (Combination single : table.alike(1)) {
            table.add("Each " + face(single), Text.number(single.points()),
                    single);
        }
        table.addTriples();
        for (int count = TRIPLE + 1; count < TRIPLE + COUNT_NAMES.length;
                count++) {
            table.addAlike(count);
        }
        table.addMixed();
        return table.rows;
    }

    /** Three 1s have a worth of their own; the others go by their face. */
    private void addTriples() {
        List<Combination> triples = alike(TRIPLE);
        List<Combination> byFace = new ArrayList<>();
        Combination highest = triples.get(triples.size() - 1);
        int perPip = highest.points() / face(highest);
        for (Combination triple : triples) {
            if (triple.points() == perPip * face(triple)) {
                byFace.add(triple);
            } else {
                addAlone(triple);
            }
        }
        add("Three " + face(byFace.get(0)) + "s to " + face(highest) + "s",
                Text.number(perPip) + " x the face", byFace.get(0));
    }

    private void addAlike(int count) {
        List<Combination> group = alike(count);
        if (group.isEmpty()) {
            return;
        }
        Combination first = group.get(0);
        int times = first.points() / tripleOf(first);
        boolean fixed = true;
        boolean multiple = true;
        for (Combination one : group) {
            fixed &= one.points() == first.points();
            multiple &= one.points() == times * tripleOf(one);
        }
        if (fixed || multiple) {
            add(COUNT_NAMES[count - TRIPLE] + " alike",
                    fixed ? Text.number(first.points())
                            : times + " x three alike",
                    group.get(group.size() / 2));
        } else {
            for (Combination one : group) {
                addAlone(one);
            }
        }
    }

    /**
     * The engine lists every way to roll three pairs, say, one after
     * another.
     */
    private void addMixed() {
        String last = "";
        for (Combination one : combinations) {
            if (!isAlike(one) && !one.name().equals(last)) {
                last = one.name();
                rows.add(new Row(
                        last.equals(GreedSettings.NOTHING.key())
                                ? "Nothing in " + Text.dice(one.dice().size())
                                : Text.capitalise(last),
                        Text.number(one.points()), one.dice().toString(),
                        one.dice()));
            }
        }
    }

    private void addAlone(Combination one) {
        add(Text.capitalise(one.name()), Text.number(one.points()), one);
    }

    private void add(String label, String points, Combination shown) {
        rows.add(new Row(label, points, "", shown.dice()));
    }

    private int tripleOf(Combination larger) {
        return alike(TRIPLE).get(face(larger) - 1).points();
    }

    private List<Combination> alike(int count) {
        List<Combination> group = new ArrayList<>();
        for (Combination one : combinations) {
            if (isAlike(one) && one.dice().size() == count) {
                group.add(one);
            }
        }
        return group;
    }

    private static boolean isAlike(Combination one) {
        return one.dice().count(face(one)) == one.dice().size();
    }

    private static int face(Combination one) {
        return one.dice().face(0);
    }
}
