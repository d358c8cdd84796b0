package dev.dice.cli.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.roster.Roster;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.testing.GreedArbitraries;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.RandomGenerator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** The example must play move for move as {@code bank-350} does. */
@EnabledIf("hasPython")
class PythonExampleTest {
    private static final int TURNS = 60;
    private static final Roster ROSTER = Roster.load();
    private static final Bots BOTS =
            new Bots(Bots.Sharing.ONE_FOR_ALL, Duration.ofMinutes(1));

    static boolean hasPython() {
        return Programs.isOnPath("python3");
    }

    @AfterAll
    static void endTheBot() {
        BOTS.close();
    }

    private static List<GreedState> game(GreedRules rules, int players,
            long seed, Player<GreedState, GreedMove> player) {
        Moderator<GreedState, GreedMove> game = new Moderator<>(rules,
                Collections.nCopies(players, player), seed);
        List<GreedState> states = new ArrayList<>();
        game.addListener(event -> states.add(event.after()));
        game.playToEnd(TURNS);
        return states;
    }

    private static void compare(List<GreedRules> ruleSets) {
        Player<GreedState, GreedMove> example = Player.of("Example",
                new BotStrategy<GreedState, GreedMove>(BOTS,
                        BotCommand.parse("mine=python3 ../examples/bot.py")));
        for (int seed = 0; seed < ruleSets.size(); seed++) {
            GreedRules rules = ruleSets.get(seed);
            int players = 2 + seed % 2;
            assertEquals(
                    game(rules, players, seed,
                            ROSTER.player("bank-350", rules)),
                    game(rules, players, seed, example));
        }
    }

    @Test
    void underEveryPreset() {
        compare(Stream.of(Preset.values()).map(Preset::rules).toList());
    }

    @Test
    void underMixesOfHouseRules() {
        final int mixes = Boolean.getBoolean("long") ? 3000 : 50;
        Random random = new Random(1);
        RandomGenerator<GreedRules> rules =
                GreedArbitraries.rules().generator(mixes);
        compare(Stream.generate(() -> rules.next(random).value()).limit(mixes)
                .toList());
    }
}
