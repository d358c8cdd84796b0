package dev.dice.ai.internal;

import dev.dice.core.Player;
import dev.dice.core.internal.Text;
import java.util.List;

/** Names the players that nobody has named. */
public final class Seating {
    /** The first person's name, unless they give one. */
    public static final String DEFAULT_NAME = "Player";

    /** The id of the player who follows an advisor. */
    public static final String EXPERT = "expert";

    private Seating() {
    }

    /** Returns "Clever" for {@code clever}, or "Clever 2" if that is taken. */
    public static String nameFor(String strategyId, List<String> taken) {
        String base = strategyId.equals(Player.HUMAN) ? DEFAULT_NAME
                : Text.capitalise(strategyId);
        String name = base;
        for (int number = 2; taken.indexOf(name) >= 0; number++) {
            name = base + " " + number;
        }
        return name;
    }
}
