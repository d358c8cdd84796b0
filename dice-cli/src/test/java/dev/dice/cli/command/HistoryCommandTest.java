package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HistoryCommandTest extends CommandTest {
    private static final String PLAY = "play --rules basic --target 1000 "
            + "--manual-dice --vs human --name Ada";
    private static final String WIN = "111234\nbank\n";

    private Path stored(String name, String text) throws IOException {
        return Files.writeString(Files
                .createDirectories(home().resolve("games")).resolve(name),
                text);
    }

    private Path storedPad() throws IOException {
        return stored("2020-01-02-030405-a1.dice", "dice-pad 1\nrules basic\n"
                + "player \"Ada\"\nplayer \"Cy\"\nturn \"Ada\" 350\nend\n");
    }

    private static List<String> each(Run run, String list, String field) {
        return run.json().getAsJsonArray(list).asList().stream()
                .map(item -> item.getAsJsonObject().get(field).toString())
                .toList();
    }

    private List<String> scores() {
        return each(run("history --json"), "games", "scores");
    }

    @Test
    void listsGamesAndPadsWhereverTheyLieAndWhoPlayedThem() throws IOException {
        assertTrue(run("history").ok().startsWith("There is no saved game"));
        storedPad();
        run(PLAY + " --save ~/mine.dice", WIN).ok();
        run(PLAY, "quit\n").ok();
        assertEquals(Set.of("[350,0]", "[1000,0]", "[0,0]"),
                Set.copyOf(scores()));
        assertTrue(run("history --grade --player ada").ok().matches(
                "(?s).*score pad, unfinished.*Ada +3 +1 +1,000 +0.0% +0.0%.*"));
        run("history --player Adda").refuses("Did you mean 'Ada'?");
    }

    @Test
    void listsWhatTheFirstReleaseSaved() throws IOException {
        List<Path> released;
        try (Stream<Path> files =
                Files.list(Path.of("../compatibility/1.0.0/records"))) {
            released = files.filter(file -> file.toString().endsWith(".dice"))
                    .toList();
        }
        for (Path file : released) {
            stored(file.getFileName().toString(), Files.readString(file));
        }
        assertFalse(released.isEmpty());
        assertEquals(released.size(), scores().size());
    }

    @Test
    void aDamagedFileIsNamedAndHidesNoOther() throws IOException {
        storedPad();
        Path cut = stored("cut.dice", "dice-record 1\n");
        Files.write(cut.resolveSibling("binary.dice"), new byte[] {-1, 0});
        Files.writeString(Files.createDirectories(home().resolve("cache"))
                .resolve("history.txt"), "\0");
        assertEquals(List.of("[350,0]"), scores());
        assertEquals(2, each(run("history --json"), "damaged", "file").size());
        assertEquals("dice-record 1\n", Files.readString(cut));
    }

    @Test
    void resumesAndReviewsByNumber() {
        run(PLAY, "quit\n").ok();
        assertTrue(run("history --resume 1", WIN).ok().contains("wins"));
        assertTrue(run("history --review 1 --json").json().get("finished")
                .getAsBoolean());
        run("history --review 2").refuses("There is no game 2");
        run("history --review 1 --delete 1").refuses("only one of");
    }

    @Test
    void deletesOnlyAfterAYes() throws IOException {
        Path pad = storedPad();
        run("history --delete 1", "").ok();
        run("history --delete 1", "no\n").ok();
        run("history --delete 1 --json").refuses("add --yes");
        assertTrue(Files.exists(pad));
        run("history --delete 1", " Yes\r\n").ok();
        assertFalse(Files.exists(pad));
    }

    @Test
    void gamesMoveToAnotherHomeAndBackWithoutDoubling() throws IOException {
        storedPad();
        run(PLAY + " --save ~/mine.dice", "quit\n").ok();
        assertTrue(run("history --export ~/out.txt").ok().contains("2 games"));
        run("history --export ~/out.txt").refuses("exists already");
        Path other = Files.createDirectory(home().resolve("other"));
        String take = "history --import " + home().resolve("out.txt");
        assertEquals("Added 2 games.\n", Run.of(other, take, "").ok());
        assertEquals("Added 0 games. Already here: 2 games.\n",
                Run.of(other, take, "").ok());
        Run.of(other, "play --resume", WIN).ok();
        Run.of(other, "history --export ~/back.txt", "").ok();
        assertTrue(run("history --import ~/other/back.txt").ok()
                .contains("Brought up to date: 1 game"));
        assertEquals(List.of("[350,0]", "[1000,0]"), scores());
    }

    @Test
    void aRecordThatAnEditorSavedIsKnownInItsOwnExport() throws IOException {
        Path pad = storedPad();
        Files.writeString(pad, Files.readString(pad).replace("\n", " \r\n"));
        run("history --export ~/out.txt").ok();
        assertEquals("Added 0 games. Already here: 1 game.\n",
                run("history --import ~/out.txt").ok());
    }

    @Test
    void anImportNeverOverwritesAFileThatItCannotRead() throws IOException {
        Path pad = storedPad();
        run("history --export ~/out.txt").ok();
        byte[] damaged = {-1, 0};
        Files.write(pad, damaged);
        assertTrue(run("history --export ~/none.txt").err()
                .contains("Left out"));
        run("history --import ~/out.txt").ok();
        assertArrayEquals(damaged, Files.readAllBytes(pad));
        assertEquals(List.of("[350,0]"), scores());
    }
}
