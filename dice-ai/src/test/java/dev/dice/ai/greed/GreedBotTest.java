package dev.dice.ai.greed;

import static dev.dice.core.fixtures.Fixtures.facing;
import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Matches;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.SplitMix64;
import dev.dice.core.Strategy;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.testing.GreedArbitraries;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GreedBotTest {
    private static final int TRIES = 10_000;

    @ParameterizedTest
    @CsvSource({"RANDOM, 0.5", "COWARD, 0.9", "GAMBLER, 0.1"})
    void banksWithItsChance(GreedBot bot, double chance) {
        GreedState state = facing("greed", "0 0", 0, "152234");
        Strategy<GreedState, GreedMove> strategy = bot.create(state.rules());
        List<GreedMove> moves = IntStream.range(0, TRIES)
                .mapToObj(seed -> strategy.choose(state, new SplitMix64(seed)))
                .toList();
        assertEquals(chance, moves.stream().filter(GreedMove::banks).count()
                / (double) TRIES, Matches.noise(TRIES));
        assertTrue(moves.stream()
                .allMatch(move -> move.keep().equals(state.turn().bestKeep())));
    }

    @ParameterizedTest
    @EnumSource(names = {"RANDOM", "COWARD", "GAMBLER"})
    void cleverBeatsTheOthers(GreedBot other) {
        final int games = 4000;
        GreedRules rules = greed("greed");
        assertTrue(2
                * (Matches.share(rules, GreedBot.CLEVER.create(rules),
                        other.create(rules), 2, games) - Matches.noise(games))
                > 1);
    }

    @Property(seed = "6", tries = 60)
    void everyBotPlaysLegallyUnderAnyRules(@ForAll("rules") GreedRules rules,
            @ForAll long seed) {
        final int turns = 200;
        Moderator<GreedState, GreedMove> game = new Moderator<>(rules,
                Arrays.stream(GreedBot.values())
                        .map(bot -> Player.of(bot.id(), bot.create(rules)))
                        .toList(),
                seed);
        assertTrue(game.playToEnd(turns) || game.turns() == turns);
    }

    @Provide
    Arbitrary<GreedRules> rules() {
        return GreedArbitraries.rules();
    }
}
