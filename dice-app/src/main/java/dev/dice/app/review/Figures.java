package dev.dice.app.review;

import dev.dice.core.text.Text;

/** A review's numbers, written alike in every locale. */
final class Figures {
    private static final int TENTHS = 10;
    private static final int PERCENT = 100;

    private Figures() {
    }

    /** Writes a size that is not negative with one decimal. */
    static String tenths(double size) {
        long tenths = Math.round(size * TENTHS);
        return Text.number(tenths / TENTHS) + "." + tenths % TENTHS;
    }

    /** Writes the size of a gain or loss of chance, such as 2.5%. */
    static String change(double chance) {
        return tenths(Math.abs(chance) * PERCENT) + "%";
    }

    /** Writes a gain or loss of chance, such as -2.5%. */
    static String signed(double chance) {
        return (!shows(chance) ? "" : chance < 0 ? "-" : "+") + change(chance);
    }

    /** Tells whether {@link #change} would write more than 0.0%. */
    static boolean shows(double chance) {
        return Math.round(Math.abs(chance) * PERCENT * TENTHS) > 0;
    }

    /** Writes the size of a gain or loss of points, such as "120 points". */
    static String points(double points) {
        return Text.count(Math.abs(Math.round(points)), "point");
    }

    /** Writes a gain or loss of points, such as +120. */
    static String signedPoints(double points) {
        return (Math.round(points) > 0 ? "+" : "")
                + Text.number(Math.round(points));
    }

    static long wholePercent(double chance) {
        return Math.round(chance * PERCENT);
    }
}
