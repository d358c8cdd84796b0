package dev.dice.ai.table;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.greed.TurnOdds;
import dev.dice.core.GameState;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.text.Text;
import java.util.Optional;

/** Puts advice into words that a player understands. */
public final class AdviceWords {

    /** The tutor speaks up when a move gives away more than this. */
    private static final double TUTOR_THRESHOLD = 0.01;
    private static final int TENTHS = 10;
    private static final int PER_MILLE = 1000;
    private static final double HALF = 0.5;

    private AdviceWords() {
    }

    /** Writes a chance such as 54.2%, never rounding a doubt to 0% or 100%. */
    public static String percent(double chance) {
        int tenths = (int) (chance * PER_MILLE + HALF);
        if (tenths == 0 && chance > 0) {
            return "<0.1%";
        }
        if (tenths == PER_MILLE && chance < 1) {
            return ">99.9%";
        }
        return tenths / TENTHS + "." + tenths % TENTHS + "%";
    }

    /** Writes a move, such as "keep 1 5 and roll 4 dice". */
    public static <S extends GameState<S, M>, M> String move(S state, M move) {
        if (state instanceof GreedState greed
                && move instanceof GreedMove choice) {
            Turn turn = greed.turn();
            return "keep " + choice.keep().from(turn.roll()) + (choice.banks()
                    ? " and bank " + Text.number(turn.pointsWith(choice.keep()))
                    : " and roll " + Text.dice(turn.diceAfter(choice.keep())));
        }
        int number = ((Pick) move).number();
        return "pick " + (((NewDiceState) state).picksDice() ? Text.dice(number)
                : Text.number(number) + " sides");
    }

    /** Writes a move with its winning chance and its risk of a bust. */
    public static <S extends GameState<S, M>, M> String rated(S state,
            RatedMove<M> rated, boolean exact) {
        String risk = state.play(rated.move()) instanceof GreedState after
                && !after.isBetweenTurns()
                        ? ", " + percent(TurnOdds.bustChance(after))
                                + " to bust"
                        : "";
        return Text.capitalise(move(state, rated.move())) + ": "
                + (exact ? "" : "about ") + percent(rated.winChance())
                + " to win" + risk + ".";
    }

    /**
     * Returns what the tutor says of a legal move, if it gives away more than a
     * point of winning chance.
     */
    public static <S extends GameState<S, M>, M> Optional<String>
            tutor(Advisor<S, M> advisor, S state, M move) {
        RatedMove<M> best = advisor.rank(state).get(0);
        double chance = advisor.winChance(state, move);
        if (best.winChance() - chance <= TUTOR_THRESHOLD) {
            return Optional.empty();
        }
        return Optional.of("Tutor, on your last move: better to "
                + move(state, best.move()) + ", for "
                + (advisor.isExact(state) ? "" : "about ")
                + percent(best.winChance()) + " to win instead of "
                + percent(chance) + ".");
    }
}
