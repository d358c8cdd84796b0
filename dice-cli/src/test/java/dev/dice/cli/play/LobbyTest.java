package dev.dice.cli.play;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.roster.Roster;
import dev.dice.ai.solve.Solver;
import dev.dice.cli.save.Saves;
import dev.dice.core.record.Rolls;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LobbyTest {
    @Test
    void givesEveryoneAName(@TempDir Path data) {
        Lobby lobby = new Lobby(Roster.load(), new Solver(), new Saves(data),
                "Ada", 1L, false);
        assertEquals("[Ada, Clever, Clever 2, Player, Bo: the 2nd]", lobby
                .start(greed("greed"),
                        List.of("clever", " Clever", "human",
                                "HUMAN:Bo: the 2nd"),
                        Rolls.SEEDED, null)
                .game().players().toString());
    }
}
