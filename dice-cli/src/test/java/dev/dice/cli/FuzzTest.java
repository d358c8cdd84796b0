package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.rulefile.RuleEntries;
import dev.dice.cli.io.RuleFile;
import dev.dice.core.Game;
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

    @TempDir
    private Path home;

    /** One game after another reads from the same lines, until none is left. */
    @Test
    void playCommands() throws IOException {
        Mutations lines =
                new Mutations("keep 1 5", "bank 1", "roll", "b", "hint", "undo",
                        "help", "rules", "bust", "8", "1 2 3 4 5 5", "115");
        BufferedReader in = new BufferedReader(new StringReader(
                Stream.generate(lines::next).limit(Mutations.INPUTS)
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
                "target = 5_000\nFOUR_PLUS = add"),
                IllegalArgumentException.class,
                text -> RuleEntries.settings(Game.GREED,
                        RuleFile.parse("ours.toml", text)));
    }
}
