package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.facing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.dice.core.greed.GreedState;
import dev.dice.core.internal.Text;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.record.BadRecordException;
import dev.dice.core.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/**
 * Seeded mutations of good input: each gives a result or a clean refusal.
 * {@code -Dfuzz=1000000} makes the long run.
 */
class FuzzTest {
    private static final int INPUTS = Integer.getInteger("fuzz", 10_000);
    private static final int MAX_EDITS = 3;
    private static final int MAX_SPAN = 12;
    private static final List<String> SCRAPS = List.of(" ", "\n", "\r", "\t",
            "\"", "#", "_", ",", "-", ".", "0", "1", "5", "7", "9999999999",
            "99999999999999999999", "end", "roll ", "keep ", "bank", "dice ",
            "sides ", "set ", "player human \"", "\u0000", "\u001b[2J",
            "\u009b", "\ufeff", "\u0130", "\u0665", "\ud83c");

    private final Random random = new Random(1);

    private String mutate(String seed) {
        StringBuilder text = new StringBuilder(seed);
        for (int edits = 1 + random.nextInt(MAX_EDITS); edits > 0; edits--) {
            int from = random.nextInt(text.length() + 1);
            int to = Math.min(text.length(),
                    from + random.nextInt(1 + random.nextInt(MAX_SPAN)));
            int source = random.nextInt(seed.length());
            text.replace(from, to,
                    random.nextBoolean()
                            ? SCRAPS.get(random.nextInt(SCRAPS.size()))
                            : seed.substring(source, Math.min(seed.length(),
                                    source + random.nextInt(MAX_SPAN))));
        }
        return text.toString();
    }

    private void fuzz(List<String> seeds,
            Class<? extends IllegalArgumentException> refusal,
            Consumer<String> parser) {
        int accepted = 0;
        for (int i = 0; i < INPUTS; i++) {
            String input = mutate(seeds.get(i % seeds.size()));
            try {
                parser.accept(input);
                accepted++;
            } catch (RuntimeException e) {
                boolean clean = refusal.isInstance(e)
                        && !(e instanceof NumberFormatException)
                        && e.getMessage()
                                .equals(Text.printable(e.getMessage()));
                if (!clean) {
                    fail(input, e);
                }
            }
        }
        assertTrue(accepted > 0 && accepted < INPUTS, "accepted " + accepted);
    }

    /** The phone saves this format too, with the same reader. */
    @Test
    void records() throws IOException {
        fuzz(List.of(
                Files.readString(
                        Path.of("src/test/resources/records/greed-v1.dice")),
                Files.readString(Path
                        .of("src/test/resources/records/new-dice-v1.dice"))),
                BadRecordException.class, text -> {
                    GameRecord<?, ?> record = GameRecord.read(text);
                    assertEquals(record.state(),
                            GameRecord.read(record.toString()).state());
                });
    }

    @Test
    void dice() {
        Die large = new Die(NewDiceRules.STANDARD.maxSides());
        fuzz(List.of("1 1 5", "2,3,4", "123456"),
                IllegalArgumentException.class, text -> {
                    Dice dice = Dice.parse(
                            text.length() % 2 == 0 ? Die.SIX_SIDED : large,
                            text);
                    assertEquals(dice, Dice.parse(dice.die(), dice.toString()));
                });
    }

    @Test
    void greedCommands() {
        GreedState state = facing("farkle", "500 0", 0, "151222");
        fuzz(List.of("keep 1 5", "bank", "roll", "bank _ 5 1 _ _ _"),
                IllegalArgumentException.class,
                text -> state.play(state.parseMove(text)));
    }

    @Test
    void picks() {
        NewDiceState state = NewDiceRules.STANDARD.start(2);
        fuzz(List.of("8", "dice 1,000"), IllegalArgumentException.class,
                text -> state.play(state.parseMove(text)));
    }
}
