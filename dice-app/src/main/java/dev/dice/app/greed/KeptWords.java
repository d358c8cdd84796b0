package dev.dice.app.greed;

import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Names the dice of a keep, so that a player can pick them out. */
public final class KeptWords {
    private KeptWords() {
    }

    /**
     * Lists the faces. Where a different die with the same face is rolled on,
     * and most dice are, it also says which is meant, as in
     * "1 (die 3, weighted) 5".
     */
    public static String of(Turn turn, GreedMove move) {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < turn.dice(); i++) {
            if (move.keep().contains(i)) {
                words.add(turn.roll().written(i));
                if (!move.banks() && !keepsMost(turn, move)
                        && hasRival(turn, move.keep(), i)) {
                    words.add("(die " + (turn.placeInLoadout(i) + 1) + ", "
                            + turn.die(i).name() + ")");
                }
            }
        }
        return Text.join(" ", words);
    }

    /**
     * Where most dice are kept, the few that are rolled on say it better, as in
     * " (lucky, fair)". Returns an empty text if there is no doubt.
     */
    static String rolledOn(Turn turn, GreedMove move) {
        List<String> names = new ArrayList<>();
        boolean doubt = false;
        for (int i = 0; i < turn.dice(); i++) {
            if (move.keep().contains(i)) {
                doubt |= hasRival(turn, move.keep(), i);
            } else {
                names.add(turn.die(i).name());
            }
        }
        return doubt && keepsMost(turn, move)
                ? " (" + Text.join(", ", names) + ")" : "";
    }

    private static boolean keepsMost(Turn turn, GreedMove move) {
        return 2 * move.keep().size() >= turn.dice();
    }

    private static boolean hasRival(Turn turn, Keep keep, int kept) {
        for (int i = 0; turn.isLoaded() && i < turn.dice(); i++) {
            if (!keep.contains(i) && !turn.die(i).equals(turn.die(kept))
                    && turn.roll().written(i)
                            .equals(turn.roll().written(kept))) {
                return true;
            }
        }
        return false;
    }
}
