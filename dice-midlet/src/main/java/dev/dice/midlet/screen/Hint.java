package dev.dice.midlet.screen;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.table.AdviceWords;
import dev.dice.ai.table.GreedTable;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;

/**
 * Works out the best move on a thread of its own, as the first hint takes a
 * moment.
 */
final class Hint implements Runnable {
    private final App app;
    private final TableScreen<?, ?> screen;
    private final GreedTable table;
    private final GreedState state;
    private final GreedMove bestBank;

    Hint(App app, TableScreen<?, ?> screen, GreedTable table,
            GreedState state) {
        this.app = app;
        this.screen = screen;
        this.table = table;
        this.state = state;
        bestBank = table.bestBank();
    }

    @Override
    public void run() {
        Advisor<GreedState, GreedMove> advisor =
                app.expert().advisor(state.rules());
        for (RatedMove<GreedMove> rated : advisor.rank(state)) {
            // The phone offers no bank but the best.
            if (!rated.move().banks() || rated.move().equals(bestBank)) {
                String words =
                        AdviceWords.rated(state, rated, advisor.isExact(state));
                synchronized (app) {
                    if (screen.showHint(this, words)) {
                        table.select(rated.move().keep());
                    }
                }
                app.repaint();
                return;
            }
        }
    }
}
