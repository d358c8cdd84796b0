package dev.dice.core.newdice;

import dev.dice.core.Dice;
import dev.dice.core.Game;
import dev.dice.core.Phase;
import dev.dice.core.settings.SettingFields;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.List;

/**
 * A state of A New Dice Game as one line: the settings that are not standard,
 * and what differs from a new game.
 */
final class NewDicePosition {
    private static final String SCORES = "scores";
    private static final String ROUND = "round";
    private static final String GONE = "gone";
    private static final String DICE = "dice";
    private static final String SIDES = "sides";
    private static final String ROLL = "roll";
    private static final List<String> KEYS =
            List.of(new String[] {SCORES, GONE, ROUND, DICE, SIDES, ROLL});

    private NewDicePosition() {
    }

    static String write(NewDiceState state) {
        return Game.NEW_DICE
                + Text.join("",
                        SettingFields.write(state.rules().settings(),
                                NewDiceSettings.STANDARD))
                + Fields.write(SCORES, state.score(0), state.score(1))
                + (state.hasLeft(0) ? Fields.write(GONE, 1, 0)
                        : state.hasLeft(1) ? Fields.write(GONE, 0, 1) : "")
                + (state.round() == 1 ? "" : " " + ROUND + "=" + state.round())
                + (state.picksDice() ? ""
                        : Fields.write(DICE, state.diceToRoll()))
                + (state.phase() == Phase.ROLL
                        ? Fields.write(SIDES, state.die().sides()) : "")
                + (state.firstRoll().isPresent()
                        ? Fields.write(ROLL, state.firstRoll().get().faces())
                        : "");
    }

    static NewDiceState read(String text) {
        Fields fields = new Fields(text);
        if (Game.named(fields.name()) != Game.NEW_DICE) {
            throw new IllegalArgumentException(
                    "This is a position of another game.");
        }
        NewDiceRules rules = NewDiceRules.STANDARD.with(
                SettingFields.take(fields, NewDiceSettings.STANDARD, KEYS));
        int[] scores = fields.takeNumbers(SCORES);
        rules.start(scores.length);
        // Only a winner's score may be past the target.
        rules.position(Math.min(scores[0], scores[1]), 0);
        long round =
                fields.has(ROUND) ? Text.parseNumber(fields.take(ROUND)) : 1;
        if (round < 1) {
            throw new IllegalArgumentException(
                    "Rounds count from 1, not " + round + ".");
        }
        NewDiceState state =
                new NewDiceState(rules, scores, round, 0, null, null);
        if (fields.has(GONE)) {
            state = afterLeaving(state, fields.takeNumbers(GONE));
        }
        if (fields.has(DICE)) {
            state = state.play(state.parseMove(fields.take(DICE)));
        }
        if (fields.has(SIDES) && !state.picksDice()) {
            state = state.play(state.parseMove(fields.take(SIDES)));
        }
        if (fields.has(ROLL) && state.phase() == Phase.ROLL) {
            state = state.roll(Dice.parse(state.die(), fields.take(ROLL)));
        }
        if (!fields.left().isEmpty()) {
            throw new IllegalArgumentException(
                    "A round has 'dice=', then 'sides=', then 'roll='; give "
                            + "those before " + Text.quote(fields.left().get(0))
                            + " too.");
        }
        return state;
    }

    private static NewDiceState afterLeaving(NewDiceState state, int[] gone) {
        if (gone.length != 2 || (gone[0] | gone[1]) >> 1 != 0
                || gone[0] + gone[1] > 1) {
            throw new IllegalArgumentException("Give 'gone' a 0 or a 1 for "
                    + "each player; only one can have left.");
        } else if (gone[0] + gone[1] == 0) {
            return state;
        }
        // Refuses a score that had ended the game already.
        state.rules().position(state.score(0), state.score(1));
        return state.afterLeaving(gone[1]);
    }
}
