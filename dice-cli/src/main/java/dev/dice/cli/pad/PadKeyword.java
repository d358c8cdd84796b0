package dev.dice.cli.pad;

import dev.dice.core.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The words that a line of the pad may start with, other than a turn's. */
enum PadKeyword {
    FIX("fix 3 Bo 450", "Change Bo's entry in round 3"),
    JOIN("join Cy", "Seat a latecomer last, on 0; or bring a player back"),
    LEAVE("leave Bo", "Drop a player; the others play on"),
    UNDO("undo", "Take back the last entry or correction"),
    REDO("redo", "Take it again"),
    SHEET("sheet", "Show every round"),
    HINT("hint 350 3", "Bank 350, or roll 3 dice? Also hint 350, or hint"),
    RULES("rules", "Explain the rules in force"),
    REMATCH("rematch Bo", "After the end: play again, and Bo starts"),
    HELP("help", "Show this list"), QUIT("quit", "Leave; the pad is saved");

    private static final List<String> TURNS = List.of(
            "350           Bank 350 for the player whose turn it is",
            "0, bust       A bust", "win           A roll that ends the game",
            "skip          Pass the turn, with no bust",
            "350!, -500!   Take a total that the rules would refuse");
    private static final Map<String, PadKeyword> SHORT_FORMS =
            Map.of("u", UNDO, "h", HINT, "?", HELP, "q", QUIT, "exit", QUIT,
                    "scores", SHEET, "score", SHEET);

    private final String example;
    private final String meaning;

    PadKeyword(String example, String meaning) {
        this.example = example;
        this.meaning = meaning;
    }

    static Optional<PadKeyword> of(String word) {
        return Arrays.stream(values())
                .filter(known -> known.toString().equals(word)).findAny()
                .or(() -> Optional.ofNullable(SHORT_FORMS.get(word)));
    }

    static List<String> help() {
        return Stream.concat(TURNS.stream(),
                Arrays.stream(values()).map(word -> String.format(Locale.ROOT,
                        "%-14s%s", word.example, word.meaning)))
                .toList();
    }

    /** Tells whether anything may follow it. */
    boolean takesMore() {
        return example.contains(" ");
    }

    IllegalArgumentException misused() {
        return new IllegalArgumentException("Write it as in: " + example);
    }

    @Override
    public String toString() {
        return Text.key(name());
    }
}
