package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.dice.cli.CommandTest;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PadCommandTest extends CommandTest {
    private static final String PAD =
            "pad --target 1000 --set opening=300 Ada Bo ";

    private String scores(String command, String lines) {
        return run(command + " --json", lines.replace(';', '\n')).json()
                .get("scores").toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"350;bust;100|[450,0]",
        "' 350 \r;;ZILCH;ada bank 100'|[450,0]", "100;350|[350,0]",
        "100!;-500!|[100,-500]", "Bo 350|[0,0]",
        "Ada: 350|[350,0]", "skip;1 000|[0,1000]",
        "350;400;fix 1 bo 450|[350,450]", "350;fix 1 Ada 50 !|[50,0]",
        "350;400;undo;undo;redo|[350,0]", "1000;undo;500|[500,0]",
        "1000;fix 1 Ada 900;300|[900,300]", "win;win!;300|[0,0]",
        "join Mary Ann;leave Bo;0;300;fix 1 \"mary ann\" 400|[0,0,400]",
        "join Zo\u00eb;0;0;100!;fix 1 zoe\u0308 400|[0,0,400]",
        "1000;rematch bo;300|[300,0]", "350;quit;350|[350,0]"})
    void takesTheLinesOfATable(String lines, String scores) {
        assertEquals(scores, scores(PAD.trim(), lines));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "100|To take it anyway, type: 100!", "udno|Did you mean 'undo'?",
        "fix Bo|Write it as in: fix 3 Bo 450", "3.5|is not a whole number",
        "fix 2 Bo 0|Bo has no entry in round 2.", "undo 2|Write it as in: undo",
        "hint 600 2|Best: Bank 600", "hint|3 dice left: bank from",
        "rematch Bo|not over yet", "leave Cy|Unknown player 'Cy'",
        "help|fix 3 Bo 450", "rules|1,000", "sheet|Total 0 0"})
    void answersAndAsksAgain(String line, String answer) {
        String out = run(PAD, line).ok().replaceAll("\\s+", " ");
        assertTrue(out.contains(answer), out);
        assertEquals(2, Pattern.compile("Ada's turn, round 1. Needs 300")
                .matcher(out).results().count());
    }

    @ParameterizedTest
    @ValueSource(strings = {"0\n1000", "0\nwin!", "leave Ada", "0\n1000\n50"})
    void theLastAnnouncementIsTheWin(String lines) {
        List<String> out = run(PAD, lines).ok().lines().toList();
        assertTrue(out.get(out.size() - 1).matches("Bo .*wins.*"),
                out::toString);
    }

    @Test
    void isResumedAndReviewedButNeverOverwritten() {
        run("pad --resume").refuses("no pad to resume");
        run(PAD + "--save ~/friday.dice", "350\n").ok();
        run(PAD + "--save ~/friday.dice").refuses("exists already");
        run("play --resume ~/friday.dice").refuses("dice pad --resume");
        run("pad --resume --target 500").refuses("keeps its own rules");
        assertEquals("[350,400]", scores("pad --resume", "400"));
        assertEquals("[1050,400]", scores("pad --resume ~/friday.dice", "700"));
        JsonObject review = run("review ~/friday.dice --json").json();
        assertEquals("[{\"name\":\"Ada\"},{\"name\":\"Bo\"}]",
                review.get("players").toString());
        assertTrue(review.get("finished").getAsBoolean());
        assertEquals(run("solve --target 1000 --set opening=300 --json").json()
                .get("firstPlayerWins"), review.get("startChance"));
        assertTrue(run("review").ok().contains("\u2588|\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"pad|Name the players",
        "pad a b c d e f g h i j k l m|1 to 12 players",
        "pad --set loadout-2=odd Ada Bo|without a loadout",
        "pad ours.toml Ada Bo|'ours.toml' looks like a file",
        "pad Ada,ada|already", "pad --game new-dice Ada|for Greed",
        "pad --save ~/no/folder.dice Ada|folder.dice",
        "pad --resume ../compatibility/1.0.0/records/none.dice|none.dice"})
    void refusesWhatItCannotKeep(String command, String why) {
        run(command).refuses(why);
    }
}
