package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaJudgingTest extends CommandTest {
    private static final double ROUNDING = 1e-9;

    private static JsonObject at(JsonObject json, String list, int index) {
        return json.getAsJsonArray(list).get(index).getAsJsonObject();
    }

    private Run advise(String position, String... more) {
        return Run.of(home(), new StringReader(""),
                Stream.concat(Stream.of("advise", "--position", position),
                        Stream.of(more)).toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | random --target 1000
            false | random clever --target 1000 --set piggyback=on
            true  | random --target 1000 --set loadout-1=odd,devils-head
            true  | random --game new-dice --target 10 --set max-dice=4 \
                    --set max-sides=4
            """)
    void adviseOpensEachWorstMistakeAndAgrees(boolean exact, String arguments) {
        JsonObject json = run("arena --grade --games 40 --seed 1 --json "
                + arguments.replaceAll(" +", " ")).json();
        assertEquals(exact, json.get("exact").getAsBoolean());
        JsonObject grade = at(json, "results", 0).getAsJsonObject("grade");
        double lost = 0;
        for (JsonElement kind : grade.getAsJsonArray("mistakes")) {
            lost += kind.getAsJsonObject().get("lost").getAsDouble();
            JsonObject worst = kind.getAsJsonObject().getAsJsonObject("worst");
            JsonObject advice =
                    advise(worst.get("position").getAsString(), "--json")
                            .json();
            double best = at(advice, "moves", 0).get("winProbability")
                    .getAsDouble() - worst.get("lost").getAsDouble();
            assertTrue(advice.getAsJsonArray("moves").asList().stream()
                    .anyMatch(move -> Math.abs(best - move.getAsJsonObject()
                            .get("winProbability").getAsDouble()) < ROUNDING),
                    worst + " " + advice);
        }
        assertTrue(lost > 0);
        assertEquals(grade.get("lost").getAsDouble(), lost, ROUNDING);
    }

    @Test
    void gradesInWords() {
        String text = run("arena bank-0 --grade --target 1000 --games 200 "
                + "--seed 1").ok().replace('\n', ' ');
        for (String words : List.of("The yardstick is exact.",
                "more than expert", "the difference is real. Wins alone need",
                "Where bank-0 loses most", "Banks where it should roll 5 dice",
                "dice advise --position 'greed ")) {
            assertTrue(text.contains(words), text);
        }
        assertFalse(text.contains("Where expert"), text);
        assertTrue(run("arena random clever clever --grade --games 1 --seed 1 "
                + "--target 500").ok().matches(
                        "(?s).*is not exact.*unknown.*may be.luck.*"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clever coward             | first-stronger  | clever is stronger
            gambler clever            | second-stronger | clever is stronger
            clever clever --margin 5% | within-margin   | 45.00% and 55.00%
            clever clever --games 30  | undecided       | not yet clear
            """)
    void runsUntilClear(String arguments, String verdict, String words) {
        String command = "arena --until-clear --seed 1 " + arguments;
        Run run = run(command);
        assertTrue(run.ok().replace('\n', ' ').contains(words), run::out);
        assertEquals("", run.err());
        assertEquals(verdict,
                run(command + " --json").json().get("verdict").getAsString());
    }

    @ParameterizedTest
    @CsvSource({"clever --until-clear, two players",
        "clever coward --margin 2, needs --until-clear",
        "clever coward --until-clear --margin 0.01, 0.1 to 25",
        "clever coward --until-clear --margin NaN, 0.1 to 25"})
    void refusesWhatDoesNotFit(String arguments, String words) {
        run("arena " + arguments).refuses(words);
    }
}
