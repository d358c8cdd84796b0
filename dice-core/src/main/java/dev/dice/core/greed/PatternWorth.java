package dev.dice.core.greed;

import dev.dice.core.text.Text;
import java.util.Objects;

/**
 * What a scoring pattern is worth; the value of a
 * {@link GreedSettings#pattern}.
 *
 * <pre>{@code
 * GreedRules ours = Preset.FARKLE.rules()
 *         .with(GreedSettings.pattern("aaabb"), PatternWorth.parse("1500"))
 *         .with(GreedSettings.pattern("111111"), PatternWorth.WIN);
 * System.out.println(ours.scoring().best(Dice.parse("22233")));
 * // 1,500 = full house (1,500)
 * }</pre>
 *
 * @param kind how the worth is found
 * @param number the points or the factor; 0 for a kind that has neither
 */
public record PatternWorth(Kind kind, int number) {
    /** The dice win the game at once. */
    public static final PatternWorth WIN = new PatternWorth(Kind.WIN, 0);

    /** The dice are no combination. */
    public static final PatternWorth OFF = new PatternWorth(Kind.OFF, 0);

    /** The pattern is not set. */
    public static final PatternWorth USUAL = new PatternWorth(Kind.USUAL, 0);

    private static final int MAX_FACTOR = 100;
    private static final String FACE = "face";
    private static final String TRIPLE = "triple";
    private static final String AT_LEAST = "at least";

    /**
     * The ways to give a worth. "The face" is the commonest among the dice,
     * and "the triple" three of it.
     */
    public enum Kind {
        /** So many points: {@code 750}. */
        POINTS,

        /** So many times the face: {@code 100 x face}. */
        TIMES_FACE,

        /** So many times the triple: {@code 2 x triple}. */
        TIMES_TRIPLE,

        /** The triple and so many points: {@code triple + 250}. */
        TRIPLE_PLUS,

        /**
         * So many points, or what all or some of the dice would score without
         * this pattern: {@code at least 750}.
         */
        AT_LEAST,

        /** A roll that holds the dice wins: {@code win}. */
        WIN,

        /** No combination: {@code off}. */
        OFF,

        /** Whatever the other settings say: {@code usual}. */
        USUAL
    }

    /** Refuses a number that the kind does not take. */
    public PatternWorth {
        boolean factor = Objects.requireNonNull(kind) == Kind.TIMES_TRIPLE;
        if (kind == Kind.WIN || kind == Kind.OFF || kind == Kind.USUAL) {
            if (number != 0) {
                throw new IllegalArgumentException(kind + " takes no number.");
            }
        } else if (factor ? number < 1 || number > MAX_FACTOR : number < 1
                || number > Points.MAX || number % Points.STEP != 0) {
            throw outOfRange(factor, number);
        }
    }

    private static IllegalArgumentException outOfRange(boolean factor,
            long number) {
        return new IllegalArgumentException(
                (factor ? "A triple is taken 1 to 100 times"
                        : "Points are a multiple of 5 from 5 to 100,000")
                        + ", not " + Text.number(number) + ".");
    }

    /**
     * Reads a worth as it prints, in any letter case and with either operand
     * first.
     *
     * @throws IllegalArgumentException naming the cause, for anything else
     */
    public static PatternWorth parse(String typed) {
        String key = Text.key(typed);
        if (key.equals("win") || key.equals("wins")) {
            return WIN;
        } else if (key.equals("off") || key.equals("0")) {
            return OFF;
        } else if (key.equals("usual") || key.equals("default")) {
            return USUAL;
        }
        // A hyphen may stand for the space in "at least", but is no minus.
        if (typed.indexOf('-') >= 0 && !key.startsWith("at-least")) {
            throw malformed(typed);
        }
        String text =
                key.replace('-', ' ').replace('*', 'x').replace('\u00d7', 'x');
        if (text.startsWith(AT_LEAST)) {
            return of(Kind.AT_LEAST, text.substring(AT_LEAST.length()), typed);
        }
        int sign = Math.max(text.indexOf('x'), text.indexOf('+'));
        if (sign <= 0) {
            return text.equals(TRIPLE) ? new PatternWorth(Kind.TIMES_TRIPLE, 1)
                    : of(Kind.POINTS, text, typed);
        }
        String left = text.substring(0, sign).trim();
        String right = text.substring(sign + 1).trim();
        boolean wordFirst = left.equals(FACE) || left.equals(TRIPLE);
        String word = wordFirst ? left : right;
        boolean times = text.charAt(sign) == 'x';
        if (!word.equals(TRIPLE) && !(word.equals(FACE) && times)) {
            throw malformed(typed);
        }
        return of(
                word.equals(FACE) ? Kind.TIMES_FACE
                        : times ? Kind.TIMES_TRIPLE : Kind.TRIPLE_PLUS,
                wordFirst ? right : left, typed);
    }

    private static PatternWorth of(Kind kind, String digits, String typed) {
        long number;
        try {
            number = Text.parseNumber(digits);
        } catch (IllegalArgumentException e) {
            throw malformed(typed);
        }
        if (number != (int) number) {
            throw outOfRange(kind == Kind.TIMES_TRIPLE, number);
        }
        return new PatternWorth(kind, (int) number);
    }

    private static IllegalArgumentException malformed(String typed) {
        return new IllegalArgumentException(Text.quote(typed.trim())
                + " is no worth. Write one like 750, 100 x face, 2 x "
                + "triple, triple + 250, at least 750, win or off.");
    }

    /** Tells whether the worth comes from the triple. */
    boolean usesTriple() {
        return kind == Kind.TIMES_TRIPLE || kind == Kind.TRIPLE_PLUS;
    }

    /** Writes it as {@link #parse} reads it. */
    @Override
    public String toString() {
        if (kind == Kind.TIMES_FACE || kind == Kind.TIMES_TRIPLE) {
            return number + " x " + (kind == Kind.TIMES_FACE ? FACE : TRIPLE);
        } else if (kind == Kind.TRIPLE_PLUS) {
            return TRIPLE + " + " + number;
        } else if (kind == Kind.AT_LEAST) {
            return AT_LEAST + " " + number;
        }
        return kind == Kind.POINTS ? String.valueOf(number)
                : Text.key(kind.name());
    }
}
