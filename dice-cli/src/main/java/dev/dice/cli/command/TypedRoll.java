package dev.dice.cli.command;

import dev.dice.core.Dice;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Loadout;
import dev.dice.core.greed.Turn;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A roll of Greed as it was typed. It may list all of a player's dice, with
 * {@code _} for those set aside.
 *
 * @param dice the faces rolled
 * @param places where each stood in the list, from 0
 * @param listed how long the list was
 */
record TypedRoll(Dice dice, List<Integer> places, int listed) {
    static final TypedRoll NONE = parse("");

    static TypedRoll parse(String text) {
        List<Integer> places = new ArrayList<>();
        int listed = -1;
        for (String run : text.split("_", -1)) {
            listed++;
            for (int i = Dice.parse(run).size(); i > 0; i--) {
                places.add(listed++);
            }
        }
        if (listed > 0 && places.isEmpty()) {
            throw new IllegalArgumentException(
                    "With every die kept, all are rolled again; give their "
                            + "faces.");
        }
        return new TypedRoll(Dice.parse(text.replace('_', ' ')), places,
                listed);
    }

    boolean hasGaps() {
        return listed > places.size();
    }

    /**
     * Returns a state that is about to roll so many dice, with these in hand.
     */
    GreedState hold(GreedState state) {
        int all = state.rules().dice();
        if (hasGaps() ? listed != all
                : dice.size() > 0 && mustSayWhich(state)) {
            throw new IllegalArgumentException("List all " + Text.dice(all)
                    + " in the loadout's order, with _ for those set aside, "
                    + "as in: _ 5 _ 2 j _");
        }
        return hasGaps()
                ? state.withDiceInHand(
                        places.stream().mapToInt(Integer::intValue).toArray())
                : state;
    }

    /** Tells whether it matters which of the player's dice are in hand. */
    static boolean mustSayWhich(GreedState state) {
        Loadout own = state.rules().loadout(state.seat());
        int all = state.rules().dice();
        return state.diceToRoll() < all && IntStream.range(1, all)
                .anyMatch(place -> !own.die(place).equals(own.die(0)));
    }

    /** Returns the place of a die of the roll, from 1. */
    int place(Turn turn, int position) {
        return 1 + (hasGaps() ? places.get(position)
                : turn.placeInLoadout(position));
    }
}
