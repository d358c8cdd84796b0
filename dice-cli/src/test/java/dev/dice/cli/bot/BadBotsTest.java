package dev.dice.cli.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class BadBotsTest extends CommandTest {
    private static final String ARENA =
            "arena mine clever --bot mine=~/bot --seed 1 --threads 2";

    private static void checkHolds(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), part + " is not in: " + text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            exit 3                   | exited       | exited with code 3
            read r; echo bank        | exited       | exited with code 0
            read r; kill -KILL $$    | exited       | exited with code 137
            kill $!; exec sleep 9 >&- | exited      | closed its output
            read r; printf bank; wait | timed-out   | within 1,000 ms
            cat /dev/zero            | flooded      | limit of 64 KB
            yes bank                 | flooded      | more than one line
            echo thinking; wait      | illegal-move | answered 'thinking'
            echo keep 6 6 6 6 6; wait | illegal-move | answered 'keep 6 6
            echo; wait               | illegal-move | answered ''
            printf '\\377\\033[2J\\n'; wait | illegal-move | no legal move
            """)
    void namesItWithItsRequestAndLastWords(String script, String kind,
            String reason) throws IOException {
        Scripts.write(home(), "seq 30000 >&2; echo last words >&2\n" + script);
        Run run = run(ARENA + " --json"
                + (kind.equals("timed-out") ? " --bot-timeout 1" : ""));
        JsonObject fault = JsonParser.parseString(run.out()).getAsJsonObject()
                .getAsJsonObject("fault");
        assertEquals(List.of(1, "mine", kind), List.of(run.exit(),
                fault.get("player").getAsString(),
                fault.get("kind").getAsString()), run::err);
        checkHolds(run.err(), "In game 1, mine ", reason, "--seed 1 --replay 1",
                "\n{\"protocol\":1,", fault.get("request").getAsString(),
                "\n  30000\n  last words\n");
        assertFalse(run.err().contains("29000") || run.err().contains("\033"));
        Scripts.checkAllEnded(home());
    }

    @Test
    void aBotThatNeverReadsCannotBlockItsAsker() throws IOException {
        final int moreThanAPipeHolds = 1 << 21;
        final Duration patience = Duration.ofMillis(200);
        BotCommand deaf =
                BotCommand.parse("deaf=" + Scripts.write(home(), "wait"));
        try (Bots bots = new Bots(Bots.Sharing.PER_THREAD, patience)) {
            assertEquals(BotFailure.Kind.TIMED_OUT,
                    assertThrows(BotFailure.class, () -> bots.ask(deaf,
                            "x".repeat(moreThanAPipeHolds), reply -> reply))
                            .kind());
        }
        Scripts.checkAllEnded(home());
    }

    @Test
    void aBotThatWillNotQuitIsKilledEvenWithoutGroups() throws IOException {
        BotCommand stubborn = BotCommand.parse("stubborn=" + Scripts.write(
                home(), "trap '' TERM HUP INT; read r; echo $r; wait"));
        try (Bots bots = new Bots(Bots.Sharing.PER_THREAD,
                Duration.ofMinutes(1), false)) {
            assertEquals("hello", bots.ask(stubborn, "hello", reply -> reply));
        }
        Scripts.checkAllEnded(home());
    }

    @Test
    void atATableItStopsAGameThatAMendedBotResumes() throws IOException {
        Scripts.write(home(), "read r; echo oops >&2; echo pass; wait");
        Run run = run("play --vs mine --bot mine=~/bot --seed 1 --save ~/game",
                "bank\n".repeat(Byte.SIZE));
        assertEquals(1, run.exit());
        checkHolds(run.err(), "Mine could not move: it answered 'pass'",
                "\"seat\":1", "  oops");
        Scripts.checkAllEnded(home());

        Scripts.write(home(), Scripts.BANKER);
        checkHolds(run("play --resume ~/game --bot mine=~/bot").ok(),
                "Mine keeps");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --bot mine                    | NAME=COMMAND
            --bot mine=                   | NAME=COMMAND
            --bot =sh                     | NAME=COMMAND
            --bot a/b=sh                  | letters from a to z
            --bot mine=~/missing          | there is no program
            --bot mine=pom.xml            | as in python3 bot.py
            --bot mine="sh                | does not close
            --bot Clever=sh               | is taken
            --bot bank-350=sh             | is taken
            --bot mine=sh --bot MINE=sh   | is taken
            --bot mine=sh --bot-timeout 0 | --bot-timeout takes
            """)
    void refusesABadDefinition(String options, String words) {
        run("arena mine clever " + options).refuses(words);
    }
}
