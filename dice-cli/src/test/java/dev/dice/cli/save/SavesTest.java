package dev.dice.cli.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class SavesTest extends CommandTest {
    private static final String GAME =
            "play --seed 3 --rules zilch --target 2000 --vs gambler,max-score";
    private static final String MOVES = "roll\nbank\n";
    private static final String TO_THE_END = MOVES.repeat(500);

    @Test
    void aResumedGameIsTheUninterruptedOne() throws IOException {
        run(GAME + " --save ~/whole.dice", TO_THE_END).ok();
        assertTrue(run(GAME + " --save ~/parts.dice", MOVES + "quit\n").ok()
                .matches("(?s).*--resume \\S*parts.dice\n"));
        run("play --resume", MOVES).ok();
        run(GAME + " --resume ~/parts.dice", TO_THE_END).ok();
        assertEquals(Files.readString(home().resolve("whole.dice")),
                Files.readString(home().resolve("parts.dice")));
        run("play --resume").refuses("no unfinished game");
        assertTrue(run("play --resume ~/parts.dice").ok().contains(" wins "));
    }

    @Test
    void anotherGameOverwritesNothing() {
        String first = run("play --name Ann --save ~/a.dice").ok();
        run("play --save ~/a.dice").refuses("exists already");
        run("play --name Bo --target 50", TO_THE_END).ok();
        String resumed = run("play --resume").ok();
        assertEquals(first.substring(first.lastIndexOf("Scores")),
                resumed.substring(resumed.indexOf("Scores")));
        assertTrue(run("play").ok()
                .matches("(?s).*--resume \\S*games.*\\.dice'?\"?\n"));
        run("play --resume ~/a.dice").ok();
        run("play --resume --rules farkle").refuses("keeps its own rules");
    }

    @Test
    void aCutRecordIsRefusedAndLeftUntouched() throws IOException {
        run("play --save ~/a.dice").ok();
        Path file = home().resolve("a.dice");
        String cut = Files.readString(file).replace("\nend", "");
        Files.writeString(file, cut);
        run("play --resume", TO_THE_END).refuses("cut off");
        run("review").refuses("a.dice, line ");
        assertEquals(cut, Files.readString(file));
    }

    @Test
    void ifSavingFailsItSaysSoOnceAndPlaysOn() throws IOException {
        Path blocked = Files.createFile(home().resolve("file")).resolve("home");
        Run run = Run.of(blocked, GAME, TO_THE_END);
        assertTrue(run.ok().contains(" wins "));
        assertEquals(1, run.err().lines()
                .filter(line -> line.startsWith("Cannot save")).count());
    }

    @Test
    void optionsMayRepeatASavedGameButNotChangeIt() {
        run("play --rules farkle --vs human:Bo --save ~/a.dice").ok();
        run("play --resume --game greed --target 10000 --vs human").ok();
        run("play --resume --vs human:Cy").refuses("keeps its own");
    }

    @Test
    void theLatestGameIsResumedOrTheReasonIsGiven() throws IOException {
        run("play --name Ann --save ~/old.dice").ok();
        Files.setLastModifiedTime(home().resolve("old.dice"),
                FileTime.from(Instant.parse("2099-01-01T00:00:00Z")));
        run("play --name Bea --save ~/new.dice").ok();
        run("play --target 50", TO_THE_END).ok();
        Path latest = home().resolve("new.dice");
        assertTrue(run("play --resume").ok().contains("Bea"));

        String whole = Files.readString(latest);
        Files.writeString(latest, "dice-record 9");
        Run older = run("play --resume");
        assertTrue(older.ok().contains("Ann"));
        assertTrue(older.err().matches(
                "(?s)A later game was passed over.*new.dice.*newer release.*"),
                older::err);

        Files.writeString(latest, whole);
        run("play --resume ~/old.dice", TO_THE_END).ok();
        assertTrue(run("play --resume").ok().contains("Bea"));
    }

    @Test
    void plainReviewOpensTheGamePlayedLastEvenIfItHadNoNewMove() {
        run("play --name Ann --target 50 --save ~/a.dice", TO_THE_END).ok();
        run("play --name Bea --target 50").ok();
        run("play --resume ~/a.dice").ok();
        assertTrue(run("review").ok().contains("Ann"));
    }

    @Test
    void theWayToResumeCanBePastedIntoAShell() {
        assertTrue(run("play --save ~/Ann's;$1.dice").ok()
                .endsWith("/Ann'\\''s;$1.dice'\n"));
    }
}
