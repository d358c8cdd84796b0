package dev.dice.core.greed;

import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.text.Text;
import java.util.Arrays;
import java.util.List;

/**
 * A six-sided die whose faces have weights, and of which one may be a joker.
 * Immutable. Two are equal when their weights and jokers are, whatever their
 * names.
 *
 * <pre>{@code
 * System.out.println(LoadedDie.parse("odd")); // 4:1:4:1:4:1
 * System.out.println(LoadedDie.parse("j2:1:1:1:1:2").chance(6)); // 0.25
 * }</pre>
 */
public final class LoadedDie {
    /** The ordinary die. */
    public static final LoadedDie FAIR =
            new LoadedDie("fair", new int[] {1, 1, 1, 1, 1, 1}, 0);

    private static final int MAX_WEIGHT = 10_000;

    private final String name;
    private final int[] weights;
    private final int joker;
    private final int totalWeight;

    private LoadedDie(String name, int[] weights, int joker) {
        this.name = name;
        this.weights = weights;
        this.joker = joker;
        int total = 0;
        for (int weight : weights) {
            total += weight;
        }
        totalWeight = total;
    }

    /**
     * Reads {@code fair}, the name of a {@link KnownDie}, or six weights from 0
     * to 10,000 such as {@code 6:1:6:1:6:1}. A {@code j} before a weight makes
     * that face a joker.
     *
     * @throws IllegalArgumentException naming the cause, for anything else
     */
    public static LoadedDie parse(String typed) {
        String text = Text.plainSpaces(typed).trim();
        if (text.indexOf(':') >= 0) {
            return weighted(null, text);
        }
        // No name ends in a digit after a space, so these are weights.
        int last = text.lastIndexOf(' ') + 1;
        return last > 0 && Character.isDigit(text.charAt(last))
                && Text.split(text, " ").size() == DiceSets.FACES
                ? weighted(null, text.replace(' ', ':')) : KnownDie.named(text);
    }

    /** Takes null for a die that is known by its weights alone. */
    static LoadedDie weighted(String name, String text) {
        List<String> parts = Text.split(text, ":");
        if (parts.size() != DiceSets.FACES) {
            throw refused(text,
                    "has six weights, one for each face, not " + parts.size());
        }
        int[] weights = new int[DiceSets.FACES];
        int joker = 0;
        for (int i = 0; i < weights.length; i++) {
            String part = parts.get(i);
            if (Text.key(part).startsWith(Dice.JOKER)) {
                if (joker > 0) {
                    throw refused(text, "has at most one joker");
                }
                joker = i + 1;
                part = part.substring(1);
            }
            weights[i] = weight(part, text);
        }
        LoadedDie die = new LoadedDie(name, weights, joker);
        if (die.totalWeight == 0) {
            throw refused(text,
                    "needs a weight above 0, or it could show no face");
        }
        return die;
    }

    private static int weight(String part, String die) {
        long weight;
        try {
            weight = Text.parseNumber(part);
        } catch (IllegalArgumentException e) {
            weight = -1;
        }
        if (weight < 0 || weight > MAX_WEIGHT) {
            throw refused(die, "has whole weights from 0 to 10,000");
        }
        return (int) weight;
    }

    private static IllegalArgumentException refused(String text, String need) {
        return new IllegalArgumentException(
                Text.quote(text) + " is no die: a die " + need + ".");
    }

    /**
     * Returns the name that it was read from; else that of a {@link KnownDie}
     * like it, or its weights.
     */
    public String name() {
        return name == null ? KnownDie.nameOf(this) : name;
    }

    /** Returns the weight of a face, from 1 to 6. */
    public int weight(int face) {
        return weights[face - 1];
    }

    int totalWeight() {
        return totalWeight;
    }

    /** Returns the chance of a face, from 1 to 6. */
    public double chance(int face) {
        return (double) weight(face) / totalWeight;
    }

    /** Returns the face that a joker replaces, or 0 if there is none. */
    public int joker() {
        return joker;
    }

    /** Tells whether it has no joker, and all faces are equally likely. */
    public boolean isFair() {
        boolean fair = joker == 0;
        for (int weight : weights) {
            fair &= weight == weights[0];
        }
        return fair;
    }

    int roll(Chance chance) {
        int face = 1;
        for (int draw = chance.below(totalWeight); draw >= weight(face);
                face++) {
            draw -= weight(face);
        }
        return face;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LoadedDie that && joker == that.joker
                && Arrays.equals(weights, that.weights);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(weights) + joker;
    }

    /** Returns the weights, as {@link #parse} reads them. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int face = 1; face <= weights.length; face++) {
            text.append(face == 1 ? "" : ":")
                    .append(face == joker ? Dice.JOKER : "")
                    .append(weight(face));
        }
        return text.toString();
    }
}
