package dev.dice.cli.play;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.roster.Roster;
import dev.dice.ai.solve.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

class LobbyTest {
    @Test
    void givesEveryoneAName() {
        Lobby lobby = new Lobby(Roster.load(), new Solver(), "Ada", 1L, false);
        assertEquals("[Ada, Clever, Clever 2, Player, Bo: the 2nd]", lobby
                .start(greed("greed"),
                        List.of("clever", " Clever", "human",
                                "HUMAN:Bo: the 2nd"))
                .game().players().toString());
    }
}
