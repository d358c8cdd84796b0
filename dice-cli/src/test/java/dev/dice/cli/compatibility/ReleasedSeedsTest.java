package dev.dice.cli.compatibility;

import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.dice.ai.roster.Roster;
import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Rules;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A seed gives the dice, the simple players' moves and the words that it gave
 * in 1.0.0.
 */
class ReleasedSeedsTest {
    static List<Path> playthroughs() {
        return Release.V1_0.files("playthroughs");
    }

    @ParameterizedTest
    @MethodSource("playthroughs")
    void playsTheSameGame(Path file) throws IOException {
        String name = file.getFileName().toString().replace(".txt", "");
        List<String> now = switch (name) {
            case "new-dice-1" -> play(NewDiceRules.STANDARD, "random coward");
            case "new-dice-2" -> play(NewDiceRules.STANDARD, "gambler clever");
            default -> play(Preset.named(name).rules(),
                    "random coward gambler clever");
        };
        assertIterableEquals(Files.readAllLines(file), now, name);
    }

    private static <S extends GameState<S, M>, M> List<String>
            play(Rules<S, M> rules, String ids) {
        Roster roster = Roster.load();
        Moderator<S, M> game = new Moderator<>(rules, Stream.of(ids.split(" "))
                .map(id -> roster.player(id, rules).withName(id)).toList(), 1);
        List<Event<S, M>> events = Fixtures.events(game);
        game.playToEnd(Fixtures.MAX_TURNS);
        return events.stream().map(Event::toString).toList();
    }
}
