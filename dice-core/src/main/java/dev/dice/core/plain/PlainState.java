package dev.dice.core.plain;

import dev.dice.core.GameState;
import dev.dice.core.LeavingState;
import dev.dice.core.Phase;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.record.Positions;
import dev.dice.core.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A state as maps, lists, strings, numbers and booleans, which any JSON library
 * can write. It is the object that a bot is sent, but for the bot's
 * {@code seed}, and tells nothing of the dice to come. Later releases may add
 * keys.
 *
 * <pre>{@code
 * Map<String, Object> plain = PlainState.of(GreedState.parse(
 *         "greed scores=0,350 turn=200 roll=1,3,5"));
 * System.out.println(plain.get("scores")); // [0, 350]
 * System.out.println(plain.get("moves"));
 * }</pre>
 */
public final class PlainState {
    /** Goes up only if a key changes its meaning. */
    private static final int PROTOCOL = 1;

    private PlainState() {
    }

    /**
     * Returns a new map, which the caller may add to. Its keys are in a fixed
     * order, and no value is null. Seats count from 0.
     *
     * @throws IllegalArgumentException if it is not a state of this library
     */
    public static Map<String, Object> of(GameState<?, ?> state) {
        String position = Positions.write(state);
        Map<String, Object> plain = new LinkedHashMap<>();
        plain.put("protocol", PROTOCOL);
        plain.put("game", state.rules().game().toString());
        plain.put("rules", of(state.rules().settings()));
        plain.put("phase", Text.key(state.phase().name()));
        plain.put("seat", state.seat());
        plain.put("scores", PlainLists.of(state.players(), state::score));
        List<Boolean> resigned = PlainLists.of(state.players(),
                ((LeavingState<?>) state)::hasLeft);
        if (resigned.contains(true)) {
            plain.put("resigned", resigned);
        }
        if (state.phase() == Phase.OVER) {
            plain.put("winner", state.winner());
        }
        if (state instanceof GreedState greed) {
            PlainGreed.addTo(plain, greed);
        } else {
            PlainNewDice.addTo(plain, (NewDiceState) state);
        }
        plain.put("position", position);
        return plain;
    }

    /**
     * Returns a state's {@code rules}: each setting by its key, as a number or
     * as the text that sets it.
     */
    public static Map<String, Object> of(Settings settings) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Setting<?> setting : settings.list()) {
            Object value = settings.get(setting);
            values.put(setting.key(),
                    value instanceof Integer ? value : value.toString());
        }
        return values;
    }
}
