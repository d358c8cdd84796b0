package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import dev.dice.cli.io.Host;
import dev.dice.core.fixtures.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardCommandTest extends CommandTest {
    private static final String RULES = " --rules five-dice --target 500";

    @Test
    void printsTheStepsTheScoringAndItsStrengthWithinTheWidth() {
        String page = run("card" + RULES).ok();
        assertTrue(page.matches("(?s)Strategy card: .*This card wins .*exact"
                + ".*\n1\\. .*\n2\\. .*\n3\\. .*At the finish.*Each 5 +50.*"),
                page);
        assertTrue(page.lines().allMatch(line -> line.length() <= Host.WIDTH));
    }

    @Test
    void givesItsNumbersAsJson() {
        StrategyCard card =
                StrategyCard.of(Fixtures.greed("five-dice target=500"));
        JsonObject json = run("card --json" + RULES).json();
        assertEquals(card.keepBonus().toString().replace(" ", ""),
                json.get("keepBonus").toString());
        assertEquals(card.lines().size(), json.getAsJsonArray("lines").size());
        assertTrue(json.get("exact").getAsBoolean());
    }

    @Test
    void itsPlayerPlaysInTheArena() {
        assertTrue(run("arena card gambler --games 100 --seed 1" + RULES).ok()
                .contains("card"));
    }

    @Test
    void aNewDiceGameHasNone() {
        run("card --game new-dice").refuses("only for Greed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"card", "arena card clever", "play --vs card"})
    void loadedDiceHaveNoneAndNoPlayerOfOne(String command) {
        Run run = run(command + " --target 500 --set loadout-2=lucky");
        run.refuses("no strategy card for loaded dice");
        assertTrue(run.err().endsWith("against expert.\n"), run.err());
    }
}
