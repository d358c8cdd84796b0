package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.roster.Roster;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A record with no steps, once opened, plays itself to the end. That must be
 * the JVM's game, step for step.
 */
class SameDiceIT extends BrowserTestCase {
    private static final Roster ROSTER = Roster.load();

    private static <S extends GameState<S, M>, M> void check(Rules<S, M> rules,
            String ids, long seed) {
        Recorder<S, M> recorder = new Recorder<>(
                rules, Stream.of(ids.split(" "))
                        .map(id -> ROSTER.player(id, rules)).toList(),
                seed, Rolls.SEEDED);
        String id = Long.toHexString(seed + ids.hashCode());
        script("localStorage['dice:game:' + arguments[0]] = 'open 1\\n' + "
                + "arguments[1]; location.hash = 'play/' + arguments[0]", id,
                recorder.record().toString());
        assertTrue(recorder.game().playToEnd(Fixtures.MAX_TURNS));
        await(recorder.game().currentPlayer() + " wins with "
                + Text.number(recorder.game().state()
                        .score(recorder.game().state().winner())));
        assertEquals(recorder.record().toString(),
                script("return localStorage['dice:game:' + "
                        + "arguments[0]].replace(/.*\\n/, '')", id));
    }

    @Test
    void underEveryPresetAndInANewDiceGame() {
        script("localStorage['dice:setup'] = 'pace 0\\n'");
        open("");
        for (Preset preset : Fixtures.size(List.of(Preset.ZILCH),
                Fixtures.presets())) {
            final int shortening = Fixtures.size(4, 1);
            check(preset.rules().with(GreedSettings.TARGET,
                    preset.rules().target() / shortening),
                    "random coward gambler clever",
                    Long.MIN_VALUE + preset.toString().hashCode());
        }
        for (String ids : Fixtures.size(List.of("gambler clever"),
                List.of("gambler clever", "random coward"))) {
            check(NewDiceRules.STANDARD, ids, Long.MAX_VALUE);
        }
    }
}
