package dev.dice.app.loadout;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.greed.KnownDie;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import dev.dice.core.greed.Preset;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadoutWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            off     | 6 x fair
            pie     | pie, 5 x fair
            5 x pie | 5 x pie, fair
            6 x pie | 6 x pie
            """)
    void fairDiceFillTheHand(String loadout, String words) {
        assertEquals(words, LoadoutWords.dice(Loadout.parse(loadout),
                Preset.KINGDOM_COME.rules().dice()));
    }

    @ParameterizedTest
    @CsvSource(quoteCharacter = '"', value = {"ambrose, Ambrose's die",
            "fair, Any fair die", "9:1:1:1:1:1, 9:1:1:1:1:1"})
    void aDieGoesByItsTitleInTheGames(String die, String title) {
        assertEquals(title, LoadoutWords.title(LoadedDie.parse(die)));
    }

    @Test
    void saysWhichGameTheDiceAreRankedFor() {
        assertEquals("Against fair dice, to 4,000, going first half the time.",
                LoadoutWords.game(greed("kingdom-come")));
        assertEquals("Against pie, 5 x fair, to 500", LoadoutWords
                .match(greed("kingdom-come target=500 loadout-2=pie")));
    }

    @Test
    void namesTheGamesThatADieIsFrom() {
        assertEquals(Set.of("1", "2", "1 and 2"), KnownDie.all().stream()
                .map(LoadoutWords::games).collect(Collectors.toSet()));
    }

    @Test
    void theOwnersDiceAreTheFirstSeats() {
        assertEquals(greed("kingdom-come loadout-1=pie"),
                DiceCollection.EMPTY.rules(Loadout.parse("pie")));
    }
}
