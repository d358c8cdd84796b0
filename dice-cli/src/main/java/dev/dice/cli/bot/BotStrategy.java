package dev.dice.cli.bot;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.dice.app.table.TypedAnswer;
import dev.dice.core.Chance;
import dev.dice.core.GameState;
import dev.dice.core.TakeoverStrategy;
import dev.dice.core.plain.PlainState;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Map;

/** Plays as a bot answers: the protocol's requests and replies. */
final class BotStrategy<S extends GameState<S, M>, M>
        implements TakeoverStrategy<S, M> {
    private static final Gson JSON =
            new GsonBuilder().disableHtmlEscaping().create();

    /** Together they hold more than the 64 bits behind a chance. */
    private static final int SEED_DRAWS = 3;

    private final Bots bots;
    private final BotCommand command;

    BotStrategy(Bots bots, BotCommand command) {
        this.bots = bots;
        this.command = command;
    }

    @Override
    public M choose(S state, Chance chance) {
        return bots.ask(command, request(state, chance),
                reply -> move(state, reply));
    }

    @Override
    public boolean takesOver(S state, Chance chance) {
        return bots.ask(command, request(state, chance),
                TypedAnswer::takesOver);
    }

    static String request(GameState<?, ?> state, Chance chance) {
        Map<String, Object> request = PlainState.of(state);
        request.put("seed", seed(chance));
        StringBuilder line = new StringBuilder();
        JSON.toJson(request, line);
        return line.toString();
    }

    /**
     * A chance's own numbers can be worked back to the dice, so the bot gets 31
     * bits of their hash, which any language's generator takes.
     */
    private static int seed(Chance chance) {
        ByteBuffer draws = ByteBuffer.allocate(SEED_DRAWS * Integer.BYTES);
        while (draws.hasRemaining()) {
            draws.putInt(chance.below(Integer.MAX_VALUE));
        }
        try {
            return ByteBuffer.wrap(
                    MessageDigest.getInstance("SHA-256").digest(draws.array()))
                    .getInt() >>> 1;
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256.", e);
        }
    }

    static <S extends GameState<S, M>, M> M move(S state, String reply) {
        M move = state.parseMove(reply);
        state.refusal(move).ifPresent(reason -> {
            throw new IllegalArgumentException(reason);
        });
        return move;
    }
}
