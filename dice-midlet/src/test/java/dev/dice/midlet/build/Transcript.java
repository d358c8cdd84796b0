package dev.dice.midlet.build;

import dev.dice.ai.greed.GreedBot;
import dev.dice.ai.greed.advisor.PhoneAdvisors;
import dev.dice.ai.newdice.NewDiceBot;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.text.Text;
import dev.dice.midlet.platform.JarTables;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Prints seeded games. Written within the phone's limits, so that it can run
 * both lowered and as it is.
 */
public final class Transcript {
    private static final boolean LONG_RUN =
            "true".equals(System.getProperty("long"));
    private static final int GAMES = LONG_RUN ? 3 : 1;
    /** A short run seats a crowd under one preset in so many. */
    private static final int CROWDED = LONG_RUN ? 1 : 4;

    private final PrintStream out;

    private Transcript(PrintStream out) {
        this.out = out;
    }

    /** Prints the games. */
    public static void main(String[] args) {
        print(System.out, new JarTables());
    }

    static void print(PrintStream out, PhoneAdvisors.TableSource tables) {
        Transcript transcript = new Transcript(out);
        for (Preset preset : Preset.values()) {
            GreedRules rules = preset.rules();
            List<Player<GreedState, GreedMove>> players = new ArrayList<>();
            players.add(Player.of("expert",
                    PhoneAdvisors.build(rules, 2, tables, percent -> {
                    })));
            players.add(players.get(0).withName("rival"));
            transcript.play(rules, players);
            if (preset.ordinal() % CROWDED != 0) {
                continue;
            }
            players.set(0, Player.of("expert", PhoneAdvisors.build(rules,
                    2 + GreedBot.values().length, tables, percent -> {
                    })));
            players.set(1, players.get(0).withName("rival"));
            for (GreedBot bot : GreedBot.values()) {
                players.add(Player.of(bot.id(), bot.create(rules)));
            }
            transcript.play(rules, players);
        }
        for (NewDiceBot bot : NewDiceBot.values()) {
            List<Player<NewDiceState, Pick>> players = new ArrayList<>();
            players.add(Player.of("first", bot.create(NewDiceRules.STANDARD)));
            players.add(Player.of("second",
                    NewDiceBot.RANDOM.create(NewDiceRules.STANDARD)));
            transcript.play(NewDiceRules.STANDARD, players);
        }
    }

    private <S extends GameState<S, M>, M> void play(Rules<S, M> rules,
            List<Player<S, M>> players) {
        out.println(Text.join(" ", rules.explain()));
        for (int seed = 0; seed < GAMES; seed++) {
            Moderator<S, M> game = new Moderator<>(rules, players, seed);
            game.addListener(event -> out.println(event));
            game.playToEnd(Integer.MAX_VALUE);
        }
    }
}
