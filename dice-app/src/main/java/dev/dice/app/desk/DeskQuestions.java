package dev.dice.app.desk;

import dev.dice.core.Dice;
import dev.dice.core.Rules;
import java.util.List;

/**
 * What a form must ask to follow a game under some rules, besides its scores
 * and who plays.
 *
 * @param rounds the fixed rounds, which take the place of a target; or 0
 * @param place whether the user's place in a round matters
 * @param busts whether busts in a row count
 * @param dice the dice that a turn starts with; 0 if turns hold nothing to
 * correct
 * @param groups what a turn may have to extend, starting with nothing; empty if
 * the rules have no such thing
 * @param offers whether a turn may be on offer
 */
public record DeskQuestions(int rounds, boolean place, boolean busts,
        int dice, List<Dice> groups, boolean offers) {
    /** Returns the questions for rules of either game. */
    public static DeskQuestions of(Rules<?, ?> rules) {
        return DeskParts.of(rules).questions();
    }
}
