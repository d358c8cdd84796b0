package dev.dice.app.players;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.app.solving.PortableComputers;
import dev.dice.core.Game;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpponentsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            coward   | GREED    | Easy: banks almost at once.
            coward   | NEW_DICE | Easy: picks small swings.
            human    | GREED    | Another person, taking turns with you.
            bank-350 | GREED    | Banks from the total it names.
            steady   | GREED    | A plug-in's strategy, or a bot.
            """)
    void eachIsExplainedForItsGame(String id, Game game, String words) {
        assertEquals(words, Opponents.explain(id, game));
    }

    @Test
    void plugInsFollowTheStrongest() {
        assertEquals(List.of("gambler", "expert", "steady"),
                Opponents.byStrength(List.of("gambler", "steady", "expert")));
    }

    @ParameterizedTest
    @CsvSource({"clever, true", "CLEVER, false", "steady, false"})
    void aSavedIdMustBeExactlyAPlayers(String id, boolean exists) {
        assertEquals(exists,
                Opponents.exists(id, greed("basic"), new PortableComputers()));
    }
}
