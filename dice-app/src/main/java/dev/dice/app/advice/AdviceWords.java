package dev.dice.app.advice;

import dev.dice.ai.RatedMove;
import dev.dice.app.board.Decision;
import dev.dice.app.board.GameParts;
import dev.dice.app.games.Games;
import dev.dice.core.GameState;
import dev.dice.core.OfferingState;
import dev.dice.core.Phase;
import dev.dice.core.Takeover;
import dev.dice.core.text.Text;

/**
 * The wording of hints, and of moves and chances wherever else they are
 * shown.
 */
public final class AdviceWords {
    private static final int PERCENT = 100;
    private static final int RADIX = 10;
    private static final int PER_MILLE = 1000;
    private static final double ROUNDING = 0.5;

    private AdviceWords() {
    }

    /** Writes a chance such as 54.2%, never rounding a doubt to 0% or 100%. */
    public static String percent(double chance) {
        return percent(chance, 1);
    }

    /** Does the same with up to seven decimals. */
    public static String percent(double chance, int decimals) {
        int perPercent = 1;
        for (int i = 0; i < decimals; i++) {
            perPercent *= RADIX;
        }
        int whole = PERCENT * perPercent;
        int parts = (int) (chance * whole + ROUNDING);
        if (parts == 0 && chance > 0) {
            return "<" + inParts(1, perPercent);
        }
        return parts == whole && chance < 1
                ? ">" + inParts(whole - 1, perPercent)
                : inParts(parts, perPercent);
    }

    private static String inParts(int parts, int perPercent) {
        // The added 1, which is then dropped, keeps the leading zeros.
        String decimals =
                String.valueOf(perPercent + parts % perPercent).substring(1);
        return parts / perPercent + (perPercent == 1 ? "" : "." + decimals)
                + "%";
    }

    /**
     * Writes a chance that may be an estimate: "about 54.2%", but never a
     * certainty.
     */
    public static String chance(double chance, boolean exact) {
        if (exact) {
            return percent(chance);
        }
        int perMille = (int) (chance * PER_MILLE + ROUNDING);
        return perMille <= 0 ? "<0.1%"
                : perMille >= PER_MILLE ? ">99.9%" : "about " + percent(chance);
    }

    /** Writes what a turn comes to, which is sure only if it is banked. */
    public static String points(double points, boolean banked) {
        long rounded = (long) Math.floor(points + ROUNDING);
        return Text.number(rounded)
                + (banked ? " points" : " points on average");
    }

    /** Writes a move, such as "keep 1 5 and roll 4 dice". */
    public static <S extends GameState<S, M>, M> String move(S state, M move) {
        return Games.parts(state.rules()).describe(state, move);
    }

    /** Writes a move or an answer, such as "take over 350 with 3 dice". */
    public static <S extends GameState<S, M>, M> String decision(S state,
            Decision<M> decision) {
        if (!decision.isAnswer()) {
            return move(state, decision.move());
        } else if (!decision.takesOver()) {
            return "start afresh";
        }
        Takeover offer = ((OfferingState<?>) state).offer().get();
        return "take over " + Text.number(offer.points()) + " with "
                + Text.dice(offer.dice());
    }

    /**
     * Writes the chance after a move, which is no estimate if the move ends
     * the game.
     */
    static <S extends GameState<S, M>, M> String chanceAfter(S state,
            RatedMove<M> rated, boolean exact) {
        return chance(rated.winChance(),
                exact || state.play(rated.move()).phase() == Phase.OVER);
    }

    /** Writes a hint: a move with its winning chance and its risk of a bust. */
    public static <S extends GameState<S, M>, M> String rated(S state,
            RatedMove<M> rated, boolean exact) {
        return hint(state, Decision.of(rated.move()),
                chanceAfter(state, rated, exact) + " to win");
    }

    static <S extends GameState<S, M>, M> String hint(S state,
            Decision<M> decision, String worth) {
        return Text.capitalise(decision(state, decision)) + ": "
                + odds(state, decision, worth) + ".";
    }

    /** Adds the risk of a bust to a decision's worth, if a roll follows. */
    public static <S extends GameState<S, M>, M> String odds(S state,
            Decision<M> decision, String worth) {
        GameParts<S, M> parts = Games.parts(state.rules());
        return odds(worth, decision.isAnswer()
                ? parts.bustChance(
                        parts.afterAnswer(state, decision.takesOver()))
                : parts.bustChance(state, decision.move()));
    }

    /** Takes that risk, which is negative if no roll follows. */
    public static String odds(String worth, double bust) {
        return worth + (bust < 0 ? "" : ", " + percent(bust) + " to bust");
    }
}
