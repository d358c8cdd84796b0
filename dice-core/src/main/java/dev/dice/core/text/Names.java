package dev.dice.core.text;

import java.util.List;
import java.util.Optional;

/** Finds things by name, and suggests the nearest name after a misspelling. */
public final class Names {
    private static final int MAX_SLIPS = 3;

    private Names() {
    }

    /**
     * Finds the choice that prints as the typed name, whatever its letter case,
     * hyphens and underscores.
     */
    public static <T> T find(String kind, String typed, List<T> choices) {
        T found = match(typed, choices);
        if (found != null) {
            return found;
        }
        T nearest = nearest(typed, choices).orElse(null);
        throw new IllegalArgumentException("Unknown " + kind + " "
                + Text.quote(typed.trim()) + ". "
                + (nearest == null
                        ? "Choose from: " + Text.join(", ", choices) + "."
                        : "Did you mean '" + nearest + "'?"));
    }

    /** Tells whether {@link #find} would find a name. */
    public static boolean has(String typed, List<?> choices) {
        return match(typed, choices) != null;
    }

    private static <T> T match(String typed, List<T> choices) {
        // Records spell their names exactly, and have many.
        for (T choice : choices) {
            if (choice.toString().equals(typed)) {
                return choice;
            }
        }
        String wanted = letters(typed);
        for (T choice : choices) {
            if (letters(choice.toString()).equals(wanted)) {
                return choice;
            }
        }
        return null;
    }

    /**
     * Returns the choice that a name is most likely a slip for, if any is near.
     */
    public static <T> Optional<T> nearest(String typed, List<T> choices) {
        String wanted = letters(typed);
        Optional<T> nearest = Optional.empty();
        int fewest = Math.min(MAX_SLIPS, wanted.length() / 2) + 1;
        for (T choice : choices) {
            int slips = slips(wanted, letters(choice.toString()), fewest);
            if (slips < fewest) {
                fewest = slips;
                nearest = Optional.of(choice);
            }
        }
        return nearest;
    }

    private static String letters(String name) {
        StringBuilder letters = new StringBuilder();
        String key = Text.key(name);
        for (int i = 0; i < key.length(); i++) {
            if (key.charAt(i) != '-') {
                letters.append(key.charAt(i));
            }
        }
        return letters.toString();
    }

    /**
     * Counts letters added, dropped, changed or swapped with a neighbour. A
     * name cut short is one slip. It may stop counting at enough.
     */
    private static int slips(String typed, String name, int enough) {
        if (name.startsWith(typed)) {
            return 1;
        } else if (Math.abs(typed.length() - name.length()) >= enough) {
            return enough;
        }
        int[][] slips = new int[typed.length() + 1][name.length() + 1];
        for (int i = 0; i <= typed.length(); i++) {
            for (int j = 0; j <= name.length(); j++) {
                int least = i + j;
                if (i > 0 && j > 0) {
                    boolean same = typed.charAt(i - 1) == name.charAt(j - 1);
                    least = Math.min(slips[i - 1][j - 1] + (same ? 0 : 1),
                            Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
                }
                if (i > 1 && j > 1 && typed.charAt(i - 1) == name.charAt(j - 2)
                        && typed.charAt(i - 2) == name.charAt(j - 1)) {
                    least = Math.min(least, slips[i - 2][j - 2] + 1);
                }
                slips[i][j] = least;
            }
        }
        return slips[typed.length()][name.length()];
    }
}
