package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import dev.dice.app.rulefile.RuleEntries;
import dev.dice.cli.io.RuleFile;
import dev.dice.cli.save.RecordFile;
import dev.dice.core.Game;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.fixtures.Mutations;
import dev.dice.core.text.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FuzzTest {
    private static final List<String> GAMES = List.of(
            "play --rules farkle --target 2000 --tutor --seed ",
            "play --manual-dice --target 1000 --vs human,coward --seed ",
            "play --game new-dice --target 20 --set max-dice=9 --set "
                    + "max-sides=9 --seed ");

    private static final List<String> PADS = List.of(
            "--rules farkle --target 1500 Ada Bo Cy",
            "--rules zilch --set rounds=3 --set 111111=win Ada Bo",
            "--target 1000 --set overshoot=bust --set pits=300-500 Ada",
            "--target 1000 --set piggyback=on --set ending=equal-turns Ada Bo");
    private static final int LINES_TO_FINISH = 4000;
    private static final int FEW_PAD_LINES = 1000;
    private static final int MOST_FOR_ONE_PAD = 10_000;

    @TempDir
    private Path home;

    /** One game after another reads from the same lines, until none is left. */
    @Test
    void playCommands() throws IOException {
        Mutations lines =
                new Mutations("keep 1 5", "bank 1", "roll", "b", "hint", "undo",
                        "help", "rules", "bust", "8", "1 2 3 4 5 5", "115");
        BufferedReader in = new BufferedReader(new StringReader(
                Stream.generate(lines::next)
                        .limit(Math.max(LINES_TO_FINISH,
                                Mutations.PLAYED_INPUTS))
                        .collect(Collectors.joining("\n"))));
        int finished = 0;
        for (int game = 0; hasMore(in); game++) {
            Run run = Run.of(home, GAMES.get(game % GAMES.size()) + game, in);
            assertEquals("", run.err());
            run.ok().lines()
                    .forEach(line -> assertEquals(Text.printable(line), line));
            finished += run.out().contains(" wins with ") ? 1 : 0;
        }
        assertTrue(finished >= GAMES.size(), "finished " + finished);
    }

    /**
     * Whatever the lines do to a pad, its file must hold what it reports.
     * PadPlayTest gives it many more, with no files.
     */
    @Test
    void padLines() {
        int count = Fixtures.size(FEW_PAD_LINES, Mutations.PLAYED_INPUTS);
        int each = Math.min(count / PADS.size(), MOST_FOR_ONE_PAD);
        Mutations lines = new Mutations("350", "1,000", "500!", "-500!", "bust",
                "0", "win", "skip", "Bo 600", "fix 1 Bo 450", "fix 2 Ada 0!",
                "join Cy", "join Mary Ann", "leave Cy", "leave Bo", "undo",
                "redo", "sheet", "hint 350 3", "hint 600", "rematch Ada");
        int wins = 0;
        for (int pad = 0; pad * each < count; pad++) {
            Run run = Run.of(home, "pad --json " + PADS.get(pad % PADS.size()),
                    Stream.generate(lines::next).limit(each)
                            .collect(Collectors.joining("\n")));
            Path file = Path.of(run.json().get("file").getAsString());
            assertEquals(new Gson().toJsonTree(
                    RecordFile.parsePad(file, RecordFile.text(file)).scores()),
                    run.json().get("scores"));
            run.err().lines().forEach(line -> {
                assertEquals(Text.printable(line), line);
                assertFalse(line.contains("For input string"), line);
            });
            wins += run.err().contains(" wins ") ? 1 : 0;
        }
        assertTrue(wins > 0);
    }

    private static boolean hasMore(Reader in) throws IOException {
        in.mark(1);
        boolean more = in.read() >= 0;
        in.reset();
        return more;
    }

    @Test
    void ruleFiles() {
        Fuzz.check(new Mutations(
                "preset = \"farkle\" # ours\nminimum bank = 1,000\r\nending = "
                        + "'immediate'\n",
                "target = 5_000\nFOUR_PLUS = add",
                "aaabb = triple + 250\nloadout 1 = \"2 x odd\""),
                IllegalArgumentException.class,
                text -> RuleEntries.settings(Game.GREED,
                        RuleFile.parse("ours.toml", text)));
    }
}
