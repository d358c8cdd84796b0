import dev.dice.core.Chance;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;

/** The strategy of the release's README: the best keep, banked from a total. */
final class Steady implements Strategy<GreedState, GreedMove> {
    private final int enough;

    Steady(int enough) {
        this.enough = enough;
    }

    @Override
    public GreedMove choose(GreedState state, Chance chance) {
        Keep keep = state.turn().bestKeep();
        int total = state.turn().pointsWith(keep);
        boolean wins =
                state.score(state.seat()) + total >= state.rules().target();
        return (wins || total >= enough) && state.mayBank(keep)
                ? keep.andBank() : keep.andRoll();
    }
}
