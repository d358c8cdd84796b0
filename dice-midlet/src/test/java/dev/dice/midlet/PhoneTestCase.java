package dev.dice.midlet;

import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import dev.dice.core.Dice;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a phone with an empty record store. */
abstract class PhoneTestCase {
    static final String STANDARD = "240x389";

    /** From the title: a game against three opponents, to 2,000. */
    static final String FOUR_PLAYERS =
            "FDD" + "LLLLLLLLLLLLLLLL" + "DRRDLLLDRRDLL";

    private static final int MAX_PRESSES = 100_000;

    private final FaultyStore store = new FaultyStore();
    private Phone running;

    final FaultyStore store() {
        return store;
    }

    final Phone start(String size, long seed) throws Exception {
        return start(size, String.valueOf(seed));
    }

    /** Starts the MIDlet, after destroying the one that ran before. */
    final Phone start(String size, String seed) throws Exception {
        stop();
        running = new Phone(size, seed, store);
        return running;
    }

    @AfterEach
    final void stop() throws Exception {
        if (running != null) {
            running.close();
        }
    }

    /**
     * Finds a seed under which a new game of the default rules passes a
     * test.
     */
    static long seedWhere(Predicate<Moderator<GreedState, GreedMove>> test) {
        GreedRules rules = Preset.GREED.rules();
        return LongStream.iterate(0, seed -> seed + 1).filter(
                seed -> test.test(new Moderator<>(rules, people("A B"), seed)))
                .findFirst().orElseThrow();
    }

    static long seedFor(String roll) {
        return seedWhere(game -> {
            game.step();
            return game.awaitsHuman()
                    && game.state().turn().roll().equals(Dice.parse(roll));
        });
    }

    /** Returns what release 1.0.0 wrote to a store. */
    static String released(String store) throws IOException {
        return Files.readString(Path.of("../compatibility/1.0.0/phone", store));
    }

    /** Its computers never move. */
    @SuppressWarnings("unchecked") // the tests save only Greed
    static Moderator<GreedState, GreedMove> resumeOnDesktop(String save) {
        GameRecord<GreedState, GreedMove> record =
                (GameRecord<GreedState, GreedMove>) GameRecord.read(save);
        List<Player<GreedState, GreedMove>> players = new ArrayList<>();
        for (Seat seat : record.seats()) {
            players.add(seat.isHuman() ? Player.human(seat.name()) : Player.of(
                    seat.name(), seat.strategyId(), (state, chance) -> null));
        }
        return Recorder.resume(record, players).game();
    }

    /**
     * Plays until a text shows: banks when it may, picks what is offered, and
     * skips the computer.
     */
    static Frame playUntil(Phone phone, String text) {
        for (int presses = 0; presses < MAX_PRESSES; presses++) {
            Frame frame = phone.screen();
            if (frame.shows(text)) {
                return frame;
            }
            assertFalse(frame.shows("Play again"), frame::toString);
            if (frame.shows("* Skip")) {
                phone.press("x")
                        .await(now -> !now.shows("* Skip") || now.shows(text));
            } else {
                phone.press(
                        frame.text().matches(".* 0 Bank \\d[\\d,]* 9 Hint.*")
                                ? "0" : "*");
            }
        }
        return fail(text + " never came");
    }
}
