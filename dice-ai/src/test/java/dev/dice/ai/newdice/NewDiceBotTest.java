package dev.dice.ai.newdice;

import static dev.dice.core.fixtures.Fixtures.newDice;
import static dev.dice.core.fixtures.Fixtures.numbers;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.SplitMix64;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.testing.NewDiceArbitraries;
import java.util.Collections;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewDiceBotTest {
    @ParameterizedTest
    @CsvSource({"RANDOM, '', 0 0, 1 20", "RANDOM, max-dice=50, 0 0, 1 50",
        "RANDOM, max-dice=51, 0 0, 1 20", "COWARD, '', 0 50, 1 5",
        "GAMBLER, '', 50 0, 16 20", "CLEVER, '', 10 12, 1 5",
        "CLEVER, '', 50 0, 8 12", "CLEVER, '', 0 50, 16 20",
        "GAMBLER, max-dice=1, 0 0, 1 1"})
    void picksFromItsRange(NewDiceBot bot, String settings, String scores,
            String range) {
        final int tries = 1000;
        NewDiceState state = newDice(settings).position(numbers(scores));
        int[] picks = IntStream.range(0, tries)
                .map(seed -> bot.create(state.rules())
                        .choose(state, new SplitMix64(seed)).number())
                .sorted().toArray();
        assertEquals(range, picks[0] + " " + picks[tries - 1]);
    }

    @Property(seed = "7", tries = 60)
    void playsLegallyUnderAnyRules(@ForAll("rules") NewDiceRules rules,
            @ForAll NewDiceBot bot, @ForAll long seed) {
        assertTrue(new Moderator<>(rules,
                Collections.nCopies(2, Player.of("Bot", bot.create(rules))),
                seed).playToEnd(Fixtures.MAX_TURNS));
    }

    @Provide
    Arbitrary<NewDiceRules> rules() {
        return NewDiceArbitraries.rules();
    }
}
