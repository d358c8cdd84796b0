package dev.dice.app.desk;

import dev.dice.core.Dice;
import java.util.List;

/**
 * A turn of Greed before its roll, as a form holds it.
 *
 * @param points the points at stake, as typed; empty for 0
 * @param dice the dice in play
 * @param group the dice kept earlier that later ones may add to; mostly none
 * @param offered whether the points and dice are the last player's, and not yet
 * taken over
 * @param held the places of those dice in the player's loadout, from 0; none if
 *     the dice are fair
 */
public record TurnSoFar(String points, int dice, Dice group, boolean offered,
        List<Integer> held) {
}
