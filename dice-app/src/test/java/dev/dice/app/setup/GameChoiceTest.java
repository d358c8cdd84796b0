package dev.dice.app.setup;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Player;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameChoiceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            human human coward  | 0 | A [human:B, coward:C] 0
            coward human human  | 0 | B [human:C, coward:A] 2
            coward coward human | 1 | C [coward:A, coward:B] 2
            human coward human  | 1 | A [coward:B, human:C] 1
            coward clever       | 0 | Player [clever:B] 0
            """)
    void aSavedGameIsSetUpAgainFromItsFirstPersonsSide(String ids, int first,
            String choice) {
        List<Player<GreedState, GreedMove>> players = new ArrayList<>();
        for (String id : ids.split(" ", -1)) {
            String name = String.valueOf((char) ('A' + players.size()));
            players.add(id.equals(Player.HUMAN) ? Player.human(name)
                    : Player.of(name, id, (state, chance) -> null));
        }
        GameChoice like = GameChoice.like(
                new Recorder<>(greed("basic"), players, first, 1, Rolls.SEEDED)
                        .record(),
                new Assistance(false, 0));
        assertEquals(choice,
                like.name() + " " + like.opponents() + " " + like.first());
    }
}
