package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Dice;
import dev.dice.core.Moderator;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The most that a table ever has to say: four players, a last turn, dice set
 * aside, long notes and a full store.
 */
class CrowdedTableIT extends PhoneTestCase {
    private static final String BUST = "roll 2 2 3 3 4 6\n";
    private static final String STEPS =
            BUST + "roll 1 1 1 1 1 1\nbank 1 1 1 1 1 1\n" + BUST + BUST
                    + "roll 1 1 1 1 2 3\nend\n";
    private static final String GOAL =
            "Last turn: beat 3,000, with a turn of 3,050 or more.";

    /** Finds the seed under which the last two dice come up 1 and 5. */
    private static String lastTurn() throws IOException {
        String heading = released("GAME").split("seed ", 2)[0];
        return IntStream.iterate(0, seed -> seed + 1).mapToObj(
                seed -> heading + "seed " + seed + "\nrolls seeded\n" + STEPS)
                .filter(text -> {
                    Moderator<GreedState, GreedMove> game =
                            resumeOnDesktop(text);
                    game.play(game.state().turn().bestKeep().andRoll());
                    game.step();
                    return game.awaitsHuman() && game.state().turn().roll()
                            .equals(Dice.parse("15"));
                }).findFirst().orElseThrow();
    }

    /** Turns the pages until each sentence has shown whole. */
    private static void read(Phone phone, String... sentences) {
        final int mostPages = 5;
        List<Frame> pages = new ArrayList<>();
        for (int page = 0; page < mostPages; page++) {
            pages.add(phone.screen());
            phone.press("7");
        }
        for (String sentence : sentences) {
            assertTrue(pages.stream().anyMatch(page -> page.shows(sentence)),
                    sentence + " is not in " + pages);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"240x389", "240x320", "176x208", "128x160"})
    void everySentenceCanBeReadWhole(String size) throws Exception {
        store().put("GAME", lastTurn());
        Phone phone = start(size, 1).shoot("crowded-0").press("F.");
        read(phone, "record has been changed:", "its seed.", GOAL);
        store().setFull(true);
        phone.press("*").shoot("crowded-1").expect("0 Bank 1,150")
                .expect("* Roll all 6");
        read(phone, "Hot dice! Keeping 1 5 for 150 makes 1,150.", GOAL,
                "Not saved");
        phone.press("9").await("Hint: Keep 1 5 and roll 6 dice");
        read(phone.shoot("crowded-2"), "to bust.", GOAL);
        phone.press("50").shoot("crowded-3")
                .expect("This bank loses the game: 1,050 does not beat 3,000.")
                .expect("leaves 100 on the table.")
                .expect("Keep 5 and bank 1,050 anyway?").expect("* Yes")
                .expect("0 No, go back");
        phone.press("#").shoot("crowded-4").expect("The phone's store is full.")
                .expect("Exit without saving").press("#*")
                .expect("Coward wins with 3,000!").expect("1. Coward 3,000")
                .expect("2. Player 1,050").shoot("crowded-5");
    }
}
