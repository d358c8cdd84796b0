package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.dice.cli.CommandTest;
import dev.dice.core.fixtures.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Test;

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

    @Test
    void saysWhenItIsApproximate() {
        run("play --game new-dice --seed 1 --target 1000000", "10000\n100000\n")
                .ok();
        assertTrue(run("review").ok().contains("approximate"));
    }
}
