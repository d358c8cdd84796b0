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
     * it also says which is meant, as in "1 (die 3, weighted) 5".
     */
    public static String of(Turn turn, GreedMove move) {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < turn.dice(); i++) {
            if (move.keep().contains(i)) {
                words.add(turn.roll().written(i)
                        + (move.banks() || !hasRival(turn, move.keep(), i) ? ""
                                : " (die " + (turn.place(i) + 1) + ", "
                                        + turn.die(i).name() + ")"));
            }
        }
        return Text.join(" ", words);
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
