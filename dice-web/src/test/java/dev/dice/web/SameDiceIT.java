package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.roster.Roster;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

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
        script("localStorage['dice:setup'] = 'pace 0\\n'; "
                + "localStorage['dice:game:same'] = 'open 1\\n' + "
                + "arguments[0]", recorder.record().toString());
        open("#play/same");
        assertTrue(recorder.game().playToEnd(Fixtures.MAX_TURNS));
        await(" wins with ");
        assertEquals(recorder.record().toString(), script(
                "return localStorage['dice:game:same'].replace(/.*\\n/, '')"));
    }

    @ParameterizedTest
    @EnumSource
    void underEveryPreset(Preset preset) {
        check(preset.rules(), "random coward gambler clever",
                Long.MIN_VALUE + preset.toString().hashCode());
    }

    @ParameterizedTest
    @ValueSource(strings = {"random coward", "gambler clever"})
    void andInANewDiceGame(String ids) {
        check(NewDiceRules.STANDARD, ids, Long.MAX_VALUE);
    }
}
