package dev.dice.cli.compatibility;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import dev.dice.core.fixtures.Fixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The games that 1.0.0 left unfinished go on to the very records that it
 * finished.
 */
class ReleasedSavesTest extends CommandTest {
    private static final Path RECORDS = Release.V1_0.file("records");

    @ParameterizedTest
    @CsvSource({"greed, roll;bank;", "new-dice, 7;"})
    void resumeToTheSameGames(String game, String moves) throws IOException {
        Files.copy(RECORDS.resolve(game + "-unfinished.dice"),
                home().resolve("game.dice"));
        run("play --resume ~/game.dice",
                moves.replace(';', '\n').repeat(Fixtures.MAX_TURNS)).ok();
        assertEquals(Files.readString(RECORDS.resolve(game + "-finished.dice")),
                Files.readString(home().resolve("game.dice")));
    }

    @Test
    void theDataFolderOfTheFirstReleaseStillListsItsGames() throws IOException {
        String pointer = Path.of("games", "old.dice").toString();
        Files.copy(RECORDS.resolve("real-dice.dice"), Files
                .createDirectory(home().resolve("games")).resolve("old.dice"));
        Files.writeString(Files.createDirectory(home().resolve("unfinished"))
                .resolve(UUID
                        .nameUUIDFromBytes(
                                pointer.getBytes(StandardCharsets.UTF_8))
                        .toString()),
                pointer);
        assertTrue(run("play --resume").ok().contains(" 200 | "));
    }
}
