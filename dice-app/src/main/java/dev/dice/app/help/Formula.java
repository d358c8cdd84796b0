package dev.dice.app.help;

import dev.dice.core.Dice;
import dev.dice.core.greed.PatternWorth.Kind;
import dev.dice.core.shapes.Shapes;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** A way to say in one row what several combinations are worth. */
record Formula(Kind kind, int number) {
    private static final int TRIPLE = 3;

    /** Fewer combinations than this are plainer as numbers. */
    private static final int FEWEST_TO_CALCULATE = 3;

    /** Plainest first. */
    private static final Kind[] KINDS = {Kind.POINTS, Kind.TIMES_TRIPLE,
            Kind.TIMES_FACE, Kind.TRIPLE_PLUS, Kind.AT_LEAST};

    /** Returns the plain worth of some dice, which may be none. */
    static Formula of(Dice dice, WorthLookup worths) {
        int points = worths.points(dice);
        return new Formula(worths.isWinning(dice) ? Kind.WIN
                : points == 0 ? Kind.OFF : Kind.POINTS, points);
    }

    /**
     * Returns the plainest formula among those that fit most of some
     * combinations of one shape.
     */
    static Formula commonest(List<Dice> group, WorthLookup worths) {
        Formula best = new Formula(Kind.WIN, 0);
        int most = best.fitting(group, worths).size();
        List<Formula> tried = new ArrayList<>();
        for (Kind kind : KINDS) {
            for (int i = 0; i < group.size() && most < group.size(); i++) {
                Formula guess = guess(kind, group.get(i), worths);
                if (guess.number > 0 && !tried.contains(guess)) {
                    tried.add(guess);
                    int count = guess.fitting(group, worths).size();
                    if (count > most && (kind == Kind.POINTS
                            || count >= FEWEST_TO_CALCULATE)) {
                        best = guess;
                        most = count;
                    }
                }
            }
        }
        return best;
    }

    /** The number is 0 or less where the kind does not suit the dice. */
    private static Formula guess(Kind kind, Dice dice, WorthLookup worths) {
        int points = worths.points(dice);
        if (kind == Kind.POINTS || kind == Kind.AT_LEAST) {
            return new Formula(kind, points);
        }
        int base = base(kind, dice, worths);
        return new Formula(kind, base == 0 ? 0
                : kind == Kind.TRIPLE_PLUS ? points - base : points / base);
    }

    /** The face or the triple that a worth starts from, or 0. */
    private static int base(Kind kind, Dice dice, WorthLookup worths) {
        int face = Shapes.commonestFace(dice);
        if (kind == Kind.TIMES_FACE || face == 0) {
            return face;
        }
        return dice.count(face) == TRIPLE && dice.size() == TRIPLE ? 0
                : worths.points(Dice.of(face, face, face));
    }

    /** Returns those of some dice whose worth it gives rightly. */
    List<Dice> fitting(List<Dice> group, WorthLookup worths) {
        List<Dice> fitting = new ArrayList<>();
        for (Dice dice : group) {
            if (fits(dice, worths)) {
                fitting.add(dice);
            }
        }
        return fitting;
    }

    boolean fits(Dice dice, WorthLookup worths) {
        int points = worths.points(dice);
        if (kind == Kind.WIN) {
            return worths.isWinning(dice);
        } else if (kind == Kind.POINTS) {
            return points == number;
        } else if (kind == Kind.AT_LEAST) {
            return points >= number
                    && points == Math.max(number, worths.ofParts(dice));
        }
        int base = base(kind, dice, worths);
        return base > 0 && points == (kind == Kind.TRIPLE_PLUS ? number + base
                : (long) number * base);
    }

    String words() {
        String figure = Text.number(number);
        if (kind == Kind.WIN) {
            return "wins the game";
        } else if (kind == Kind.OFF) {
            return "no combination";
        } else if (kind == Kind.TIMES_FACE) {
            return figure + " x the face";
        } else if (kind == Kind.TIMES_TRIPLE) {
            return number == 1 ? "as three alike" : figure + " x three alike";
        } else if (kind == Kind.TRIPLE_PLUS) {
            return "three alike + " + figure;
        }
        return kind == Kind.AT_LEAST ? "at least " + figure : figure;
    }
}
