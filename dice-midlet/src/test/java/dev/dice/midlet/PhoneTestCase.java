package dev.dice.midlet;

import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.fail;

import dev.dice.core.Dice;
import dev.dice.core.Moderator;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.microemu.RecordStoreManager;
import org.microemu.util.MemoryRecordStoreManager;

/** Gives each test a phone with an empty record store. */
abstract class PhoneTestCase {
    static final String STANDARD = "240x389";

    /** From the title: a game against three opponents, to 2,000. */
    static final String FOUR_PLAYERS = "FDDRRDLDRRDLLLD" + "LLLLLLLLLLLLLLLL";

    private static final int MAX_PRESSES = 100_000;

    private RecordStoreManager store = new MemoryRecordStoreManager();
    private Phone running;

    final void useStore(RecordStoreManager other) {
        store = other;
    }

    /** Starts the MIDlet, after destroying the one that ran before. */
    final Phone start(String size, long seed) throws Exception {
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

    /** Finds a seed whose first roll under the default rules passes a test. */
    static long seedWhere(Predicate<GreedState> firstRoll) {
        GreedRules rules = Preset.GREED.rules();
        return LongStream.iterate(0, seed -> seed + 1).filter(seed -> {
            Moderator<GreedState, GreedMove> game =
                    new Moderator<>(rules, people("A B"), seed);
            game.step();
            return firstRoll.test(game.state());
        }).findFirst().orElseThrow();
    }

    static long seedFor(String roll) {
        return seedWhere(state -> state.turn().hasRoll()
                && state.turn().roll().equals(Dice.parse(roll)));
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
            phone.press(frame.shows("* Skip") ? "x"
                    : frame.toString().matches(".*Bank \\d.*") ? "0" : "*");
        }
        return fail(text + " never came");
    }
}
