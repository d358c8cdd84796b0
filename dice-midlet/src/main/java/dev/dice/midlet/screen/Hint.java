package dev.dice.midlet.screen;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.table.AdviceWords;
import dev.dice.ai.table.GreedTable;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.List;

/**
 * Works out the best move on a thread of its own, as the first hint takes a
 * moment.
 */
final class Hint implements Runnable {
    private final App app;
    private final TableScreen<?, ?> screen;
    private final GreedTable table;
    private final GreedState state;

    Hint(App app, TableScreen<?, ?> screen, GreedTable table,
            GreedState state) {
        this.app = app;
        this.screen = screen;
        this.table = table;
        this.state = state;
    }

    @Override
    public void run() {
        Advisor<GreedState, GreedMove> advisor =
                app.expert().advisor(state);
        List<RatedMove<GreedMove>> ranked = advisor.rank(state);
        synchronized (app) {
            if (screen.wants(this)) {
                RatedMove<GreedMove> best = table.firstOpen(ranked);
                table.select(best.move());
                screen.showHint(
                        AdviceWords.rated(state, best, advisor.isExact(state)));
            }
        }
        app.repaint();
    }
}
