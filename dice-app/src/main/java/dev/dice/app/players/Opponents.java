package dev.dice.app.players;

import dev.dice.app.platform.Computers;
import dev.dice.core.Game;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** The built-in opponents in order of strength, each explained in a line. */
public final class Opponents {
    /** The opponent unless another is chosen. */
    public static final String USUAL = "clever";

    /** The id of the player who follows the advisor. */
    public static final String EXPERT = "expert";

    /** Weakest first, as the arena ranks them in Greed. */
    private enum BuiltIn {
        GAMBLER("Easiest: hardly ever banks.", "Easy: picks large swings."),
        RANDOM("Very easy: banks on the toss of a coin.",
                "Easy: picks at random."),
        COWARD("Easy: banks almost at once.", "Easy: picks small swings."),
        CLEVER("Medium: weighs the risk and the scores.",
                "Medium: minds who is ahead."),
        MAX_SCORE("Hard: gets the most points from each turn.", ""),
        CARD("Very hard: follows the strategy card.", ""),
        EXPERT("Hardest: plays for its best chance to win.",
                "Hardest: plays for its best chance to win.");

        private final String inGreed;
        private final String inNewDice;

        BuiltIn(String inGreed, String inNewDice) {
            this.inGreed = inGreed;
            this.inNewDice = inNewDice;
        }

        @Override
        public String toString() {
            return Text.key(name());
        }
    }

    private Opponents() {
    }

    private static BuiltIn builtIn(String id) {
        for (BuiltIn known : BuiltIn.values()) {
            if (known.toString().equals(id)) {
                return known;
            }
        }
        return null;
    }

    /** Tells whether an id is neither a person's nor a built-in player's. */
    public static boolean isPlugIn(String id) {
        return builtIn(id) == null && !id.equals(Player.HUMAN);
    }

    /** Tells whether a platform has the player of an id, listed or not. */
    public static boolean exists(String id, Rules<?, ?> rules,
            Computers computers) {
        try {
            return computers.find(id, rules).equals(id);
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** Returns ids with the weakest first, and plug-ins last. */
    public static List<String> byStrength(List<String> ids) {
        List<String> sorted = new ArrayList<>();
        for (BuiltIn known : BuiltIn.values()) {
            if (ids.indexOf(known.toString()) >= 0) {
                sorted.add(known.toString());
            }
        }
        for (String id : ids) {
            if (isPlugIn(id)) {
                sorted.add(id);
            }
        }
        return sorted;
    }

    /** Says how strong an opponent is, and how they play. */
    public static String explain(String id, Game game) {
        BuiltIn known = builtIn(id);
        if (known == null) {
            return !isPlugIn(id) ? "Another person, taking turns with you."
                    : id.startsWith("bank-") ? "Banks from the total it names."
                            : "A plug-in's strategy, or a bot.";
        }
        return game == Game.GREED ? known.inGreed : known.inNewDice;
    }
}
