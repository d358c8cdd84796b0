package dev.dice.cli.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.table.TypedAnswer;
import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.fixtures.Mutations;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotReplyTest {
    private static final GreedState ROLL =
            GreedState.parse("greed scores=0,0 roll=1,5,2,2,2,3");
    private static final int LIMIT = 65_536;

    private static <T> T read(byte[] output, Function<String, T> reader) {
        try {
            return BotReply.read(new ByteArrayInputStream(output), reader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static GreedMove move(String output) {
        return read(output.getBytes(StandardCharsets.UTF_8),
                reply -> BotStrategy.move(ROLL, reply));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bank 1 5\r\n", " BANK 5,1 \n", "\ufeffbank 15\n",
        "bank 1 5 _ _ _ _\n"})
    void takesAMoveAsPlayWould(String output) {
        assertEquals("bank 1 5", ROLL.notation(move(output)));
    }

    @Test
    void aReplyMayHave64Kb() {
        String longest = "bank" + " ".repeat(LIMIT - "bank".length());
        assertTrue(move(longest + "\n").banks());
        assertEquals(BotFailure.Kind.FLOODED, assertThrows(
                BotReply.Refused.class, () -> move(longest + " \n")).kind());
    }

    @Test
    void damagedMoves() {
        fuzz(new Mutations("keep 1 5", "bank 2 2 2", "roll",
                "keep 1 _ 2 2 2 _"),
                reply -> ROLL.play(BotStrategy.move(ROLL, reply)));
    }

    @Test
    void damagedMovesWithJokers() {
        GreedState roll = GreedState.parse(
                "basic loadout=odd,devils-head scores=0,0 roll=1,j,2,2,1,3");
        fuzz(new Mutations("keep 1 1 j", "bank j 2 2", "keep _ j 2 2 1 _"),
                reply -> roll.play(BotStrategy.move(roll, reply)));
    }

    @Test
    void damagedPicks() {
        NewDiceState start = NewDiceRules.STANDARD.start(2);
        fuzz(new Mutations("3", "dice 12"),
                reply -> start.play(BotStrategy.move(start, reply)));
    }

    @Test
    void damagedAnswersToAnOffer() {
        fuzz(new Mutations("take", "fresh"), TypedAnswer::takesOver);
    }

    /** A few replies also get a stray byte, which may be no UTF-8. */
    private static void fuzz(Mutations replies, Function<String, ?> reader) {
        Random random = new Random(1);
        Fuzz.check(replies, IllegalArgumentException.class, reply -> {
            byte[] output = (reply + "\n").getBytes(StandardCharsets.UTF_8);
            int at = random.nextInt(output.length * Byte.SIZE);
            if (at < output.length - 1) {
                output[at] = (byte) random.nextInt();
            }
            try {
                read(output, reader);
            } catch (BotReply.Refused e) {
                throw new IllegalArgumentException(e.getMessage(), e);
            }
        });
    }
}
