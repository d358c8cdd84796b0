package dev.dice.cli.bot;

import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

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
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.RandomGenerator;

/** The example must play move for move as {@code bank-350} does. */
class PythonExampleTest {
    private static final int TURNS = 60;
    private static final int MIXES = Boolean.getBoolean("long") ? 3000 : 30;
    private static final Roster ROSTER = Roster.load();

    private static List<GreedState> game(GreedRules rules, int seed,
            Player<GreedState, GreedMove> player) {
        Moderator<GreedState, GreedMove> game = new Moderator<>(rules,
                Collections.nCopies(2 + seed % 2, player), seed);
        List<GreedState> states = new ArrayList<>();
        game.addListener(event -> states.add(event.after()));
        game.playToEnd(TURNS);
        return states;
    }

    private static List<GreedRules> some(Arbitrary<GreedRules> mixes) {
        Random random = new Random(1);
        RandomGenerator<GreedRules> rules = mixes.generator(MIXES);
        return Stream.generate(() -> rules.next(random).value()).limit(MIXES)
                .toList();
    }

    @Example
    void underEveryPresetAndMixesOfHouseRulesAndLoadedDice() {
        assumeTrue(Programs.isOnPath("python3"));
        List<GreedRules> all = new ArrayList<>(some(GreedArbitraries.rules()));
        all.addAll(some(GreedArbitraries.loadedRules()));
        Stream.of(Preset.values()).map(Preset::rules).forEach(all::add);
        try (Bots bots =
                new Bots(Bots.Sharing.ONE_FOR_ALL, Duration.ofMinutes(1))) {
            Player<GreedState, GreedMove> example = Player.of("Example",
                    new BotStrategy<GreedState, GreedMove>(bots, BotCommand
                            .parse("mine=python3 ../examples/bot.py")));
            for (int seed = 0; seed < all.size(); seed++) {
                GreedRules rules = all.get(seed);
                assertIterableEquals(
                        game(rules, seed, ROSTER.player("bank-350", rules)),
                        game(rules, seed, example), rules.settings()::toString);
            }
        }
    }
}
