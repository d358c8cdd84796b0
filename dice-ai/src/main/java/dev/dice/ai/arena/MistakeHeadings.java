package dev.dice.ai.arena;

import dev.dice.ai.review.Mistake;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;

/** Tells what kind a mistake is, in either game. */
final class MistakeHeadings {
    private MistakeHeadings() {
    }

    static Weakness.Heading of(Mistake<?, ?> mistake) {
        if (mistake.isTakeover()) {
            return plain(mistake.tookOver() ? MistakeKind.TAKES_BAD_OFFER
                    : MistakeKind.PASSES_GOOD_OFFER);
        }
        return mistake.state() instanceof GreedState greed
                ? of(greed.turn(), (GreedMove) mistake.played(),
                        (GreedMove) mistake.better())
                : plain(kindOf((NewDiceState) mistake.state(),
                        (Pick) mistake.played(), (Pick) mistake.better()));
    }

    private static Weakness.Heading plain(MistakeKind kind) {
        return new Weakness.Heading(kind, 0);
    }

    private static Weakness.Heading of(Turn turn, GreedMove played,
            GreedMove better) {
        if (played.banks()) {
            return better.banks() ? plain(MistakeKind.BANKS_WRONG_DICE)
                    : new Weakness.Heading(MistakeKind.BANKS_TOO_SOON,
                            turn.diceAfter(better.keep()));
        } else if (better.banks()) {
            return new Weakness.Heading(MistakeKind.ROLLS_TOO_LONG,
                    turn.diceAfter(played.keep()));
        }
        int excess = played.keep().size() - better.keep().size();
        return plain(excess > 0 ? MistakeKind.KEEPS_TOO_MANY
                : excess < 0 ? MistakeKind.KEEPS_TOO_FEW
                        : MistakeKind.KEEPS_WRONG_DICE);
    }

    private static MistakeKind kindOf(NewDiceState state, Pick played,
            Pick better) {
        boolean high = played.number() > better.number();
        if (state.picksDice()) {
            return high ? MistakeKind.TOO_MANY_DICE : MistakeKind.TOO_FEW_DICE;
        }
        return high ? MistakeKind.TOO_MANY_SIDES : MistakeKind.TOO_FEW_SIDES;
    }
}
