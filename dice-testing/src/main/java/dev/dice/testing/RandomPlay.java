package dev.dice.testing;

import dev.dice.core.Chance;
import dev.dice.core.Checkpoint;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.SplitMix64;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Plays with a seed for each roll and the move after it. Dropping a seed thus
 * leaves the later rolls as they were, which is what lets a game shrink.
 */
final class RandomPlay {
    /** With three or more left, one resigns before one roll in so many. */
    private static final int ROLLS_TO_A_RESIGNATION = 200;

    private RandomPlay() {
    }

    /**
     * Returns the start and the states after it. A game that ends with seeds to
     * spare starts again, so that its end is no likelier than its middle.
     */
    static <S extends GameState<S, M>, M> List<S> states(S start,
            List<Long> seeds) {
        List<S> states = new ArrayList<>(List.of(start));
        List<Player<S, M>> players =
                Collections.nCopies(start.players(), Player.human("Anyone"));
        S state = start;
        for (long seed : seeds) {
            Moderator<S, M> game = Moderator.from(
                    Checkpoint.at(state.phase() == Phase.OVER ? start : state),
                    players, seed, null);
            Chance chance = new SplitMix64(seed);
            if (game.state().phase() == Phase.ROLL) {
                roll(game, chance);
                states.add(game.state());
            }
            if (game.state().phase() == Phase.MOVE) {
                List<M> moves = game.state().legalMoves();
                game.play(moves.get(chance.below(moves.size())));
                states.add(game.state());
            }
            state = game.state();
        }
        return states;
    }

    private static void roll(Moderator<?, ?> game, Chance chance) {
        if (chance.below(ROLLS_TO_A_RESIGNATION) == 0
                && game.players().size() > 2) {
            game.resign(game.state().seat());
            return;
        }
        if (game.offer().isPresent() && chance.below(2) == 0) {
            game.takeOver();
        }
        game.step();
    }
}
