package dev.dice.app.help;

import dev.dice.core.Dice;
import dev.dice.core.shapes.Shapes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a scoring table as a player does, from its words alone. */
final class TableReader {
    static final int WINS = -1;

    private static final List<String> COUNTS =
            List.of("Each", "Two", "Three", "Four", "Five", "Six");
    private static final Pattern ALIKE =
            Pattern.compile("(Each|Two|Three|Four|Five|Six) (die|alike|\\d.*)");
    private static final Map<String, String> NAMED =
            Map.of("Straight", "1 2 3 4 5 6", "Low straight", "1 2 3 4 5",
                    "High straight", "2 3 4 5 6", "Two pairs", "aabb",
                    "Full house", "aaabb", "Three pairs", "aabbcc",
                    "Two triples", "aaabbb", "Four and a pair", "aaaabb");

    private final List<ScoringTable.Row> rows;
    private final Map<Dice, Integer> bestKeeps = new HashMap<>();

    TableReader(List<ScoringTable.Row> rows) {
        this.rows = rows;
    }

    /**
     * Returns what sorted dice are as one combination, by the first row that
     * speaks of them.
     */
    int points(Dice dice) {
        return rows.stream().filter(row -> covers(row.label(), dice))
                .findFirst().map(row -> worth(row.points(), dice)).orElse(0);
    }

    private boolean covers(String label, Dice dice) {
        Matcher alike = ALIKE.matcher(label);
        if (alike.matches()) {
            String faces = alike.group(2).replace("s to ", "-")
                    .replace(" to ", "-").replaceAll("die|alike", "1-6");
            return dice.toString().matches("[ " + faces + "]+")
                    && Shapes.of(dice).equals(
                            "a".repeat(COUNTS.indexOf(alike.group(1)) + 1));
        } else if (label.startsWith("Nothing in ")) {
            return dice.size() == number(label) && ofParts(dice) == 0;
        }
        String name =
                label.replace(", any other", "").replace("Dice like ", "");
        String meant = NAMED.getOrDefault(name, name);
        return meant.equals(dice.toString()) || meant.equals(Shapes.of(dice));
    }

    private int worth(String words, Dice dice) {
        int face = Shapes.commonestFace(dice);
        return switch (words.replaceAll("[\\d,]+", "N")) {
            case "N" -> number(words);
            case "N x the face" -> number(words) * face;
            case "as three alike" -> points(Dice.of(face, face, face));
            case "N x three alike" ->
                    number(words) * points(Dice.of(face, face, face));
            case "three alike + N" ->
                    number(words) + points(Dice.of(face, face, face));
            case "at least N" -> Math.max(number(words), ofParts(dice));
            case "wins the game" -> WINS;
            case "no combination" -> 0;
            default -> throw new AssertionError(words);
        };
    }

    private int ofParts(Dice dice) {
        int whole = (1 << dice.size()) - 1;
        int most = 0;
        for (int bits = 1; bits < whole; bits++) {
            most = Math.max(most, best(Shapes.part(dice, bits))
                    + best(Shapes.part(dice, whole - bits)));
        }
        return most;
    }

    private int best(Dice dice) {
        Integer known = bestKeeps.get(dice);
        if (known == null) {
            known = Math.max(points(dice), ofParts(dice));
            bestKeeps.put(dice, known);
        }
        return known;
    }

    private static int number(String words) {
        return Integer.parseInt(words.replaceAll("\\D", ""));
    }
}
