package dev.dice.cli.play;

import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.text.Text;
import java.util.List;

/** What a person is asked, in either game. */
public final class Questions {
    private Questions() {
    }

    /** Returns the question for the move that is due. */
    public static String move(GameState<?, ?> state) {
        if (state instanceof NewDiceState round) {
            String range = " (" + round.minPick() + " to "
                    + Text.number(round.maxPick()) + ")?";
            return round.picksDice() ? "how many dice" + range
                    : "how many sides for " + Text.dice(round.diceToRoll())
                            + range;
        }
        Turn turn = ((GreedState) state).turn();
        return "best keep " + turn.bestKeep().from(turn.roll()) + " makes "
                + Text.number(turn.pointsWith(turn.bestKeep()))
                + " this turn. Keep, roll or bank?";
    }

    /** Returns the lines that say how to type a move. */
    static List<String> help(Game game) {
        return game == Game.NEW_DICE
                ? List.of("8          Pick that number of dice or sides")
                : List.of("keep 1 5   Keep those faces and roll on",
                        "roll       Take the best keep and roll on",
                        "bank       Take the best bank",
                        "bank 1 5   Bank those faces");
    }
}
