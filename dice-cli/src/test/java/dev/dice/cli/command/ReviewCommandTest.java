package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.dice.cli.CommandTest;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewCommandTest extends CommandTest {
    @Test
    void gradesTheLastGame() {
        run("review").refuses("no saved game");
        String game =
                run("play --seed 2 --target 2000 --vs expert --name <b>\"Åsa\"",
                        "bank\n".repeat(Fixtures.MAX_TURNS)).ok();
        assertTrue(game.matches("(?s).*Expert: [a-z ]+; no mistakes.*"), game);
        JsonObject json = run("review --json").json();
        assertTrue(json.get("finished").getAsBoolean());
        assertEquals("<b>\"Åsa\"", json.getAsJsonArray("players").get(0)
                .getAsJsonObject().get("name").getAsString());
        String text = run("review").ok();
        for (String part : List.of("100% |", "costliest choices",
                "; better to ", "busts: ",
                "Every roll follows from the seed, 2.")) {
            assertTrue(text.contains(part), text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"greed-unfinished", "new-dice-unfinished"})
    void adviseOpensAMistakeAndAgreesOnTheBetterMove(String name) {
        String review =
                run("review ../compatibility/1.0.0/records/" + name + ".dice")
                        .ok();
        List<MatchResult> mistakes = Pattern
                .compile("better to (.*)\\.\n    Position: (.*(?:\n    .*)*)")
                .matcher(review).results().toList();
        assertFalse(mistakes.isEmpty(), review);
        assertEquals(review.split("Chose to ").length - 1, mistakes.size());
        // Each solves the game anew, so the first and the last must do.
        for (MatchResult mistake : List.of(mistakes.get(0),
                mistakes.get(mistakes.size() - 1))) {
            String advice = run(
                    "advise --position " + mistake.group(2).replace(' ', '\t'))
                    .ok();
            assertTrue(
                    advice.startsWith(
                            " 1. " + Text.capitalise(mistake.group(1))),
                    advice);
        }
    }

    @Test
    void saysWhenItIsApproximate() {
        run("play --game new-dice --seed 1 --target 1000000", "10000\n100000\n")
                .ok();
        assertTrue(run("review").ok().contains("approximate"));
    }
}
