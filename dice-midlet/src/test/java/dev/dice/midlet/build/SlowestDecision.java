package dev.dice.midlet.build;

import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.midlet.lobby.PhoneExpert;
import java.util.ArrayList;
import java.util.List;

/**
 * Times every decision of a few games, with all that a first decision has to
 * build. Written within the phone's limits.
 */
public final class SlowestDecision {
    private static final int GAMES = 2;
    private static final int MOST_PLAYERS = 4;

    private SlowestDecision() {
    }

    /** Prints the slowest decision under each preset. */
    public static void main(String[] args) {
        for (Preset preset : Preset.values()) {
            long slowest = 0;
            for (int seed = 0; seed < GAMES; seed++) {
                GreedRules rules = preset.rules();
                PhoneExpert expert = new PhoneExpert();
                List<Player<GreedState, GreedMove>> players = new ArrayList<>();
                while (players.size() < (seed == 0 ? 2 : MOST_PLAYERS)) {
                    players.add(Player.of("Expert", expert.create(rules)));
                }
                Moderator<GreedState, GreedMove> game =
                        new Moderator<>(rules, players, seed);
                while (!game.isOver()) {
                    long start = System.currentTimeMillis();
                    game.step();
                    slowest = Math.max(slowest,
                            System.currentTimeMillis() - start);
                }
            }
            System.out.println(
                    "Slowest decision, " + preset + ": " + slowest + " ms");
        }
    }
}
