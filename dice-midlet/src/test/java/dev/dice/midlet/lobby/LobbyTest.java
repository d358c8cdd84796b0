package dev.dice.midlet.lobby;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.List;
import org.junit.jupiter.api.Test;

class LobbyTest {
    private final Lobby lobby = new Lobby(1);

    @Test
    void startsWhatTheSetUpSaysAndResumesIt() {
        lobby.setup()
                .restore("Greed\nzilch\n3\nexpert\nclever\nclever\n2,000\n");
        Recorder<?, ?> game = lobby.start();
        game.game().step();
        assertEquals("[Player, Expert, Clever, Clever 2]",
                game.game().players().toString());
        assertEquals(greed("zilch target=2000"), game.record().rules());
        assertEquals(game.record(),
                lobby.resume(game.record().toString()).record());
    }

    @Test
    void eachGameHasItsOwnSeed() {
        Recorder<?, ?> first = lobby.start();
        assertNotEquals(first.record().seed(),
                lobby.again(first.game()).record().seed());
    }

    @Test
    void refusesAGameThatThePhoneCannotShow() {
        for (Recorder<?, ?> game : List.of(
                new Recorder<>(greed("basic"), people("A B C D E"), 0,
                        Rolls.SEEDED),
                new Recorder<>(greed("basic"), people("A B"), 0, Rolls.TYPED),
                new Recorder<>(NewDiceRules.STANDARD, people("A B"), 0,
                        Rolls.SEEDED))) {
            assertEquals("It is not a game for the phone.", Fixtures
                    .refusal(() -> lobby.resume(game.record().toString())));
        }
    }
}
