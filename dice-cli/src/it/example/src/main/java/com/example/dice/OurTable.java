package com.example.dice;

import dev.dice.ai.greed.GreedBot;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import java.util.List;

/** Our house rules, and an evening's game under them. */
public final class OurTable {
    private static final int TARGET = 5000;
    private static final int LEAST_BANK = 300;
    private static final int MAX_TURNS = 1000;

    /** The boxed game, but shorter, and with no small banks. */
    public static final GreedRules RULES = Preset.FARKLE.rules()
            .with(GreedSettings.TARGET, TARGET)
            .with(GreedSettings.MINIMUM_BANK, LEAST_BANK);

    private OurTable() {
    }

    /** Plays our strategy against a built-in one, and prints the game. */
    public static void main(String[] args) {
        Moderator<GreedState, GreedMove> game = new Moderator<>(RULES, List.of(
                Player.of("Steady", new SteadyProvider().create(RULES)),
                Player.of("Clever", GreedBot.CLEVER.create(RULES))), 1);
        game.addListener(System.out::println);
        game.playToEnd(MAX_TURNS);
    }
}
