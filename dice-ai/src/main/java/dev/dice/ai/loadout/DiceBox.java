package dev.dice.ai.loadout;

import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * The dice that a player owns, sorted into kinds of equal dice. The last kind
 * is the fair die, of which there are always enough. A <em>choice</em> lists
 * the kind of each die to bring, in rising order.
 */
final class DiceBox {
    private final List<List<LoadedDie>> kinds;
    private final int dice;

    /** Takes how many dice a choice has. */
    DiceBox(List<LoadedDie> owned, int dice) {
        this.dice = dice;
        Map<LoadedDie, List<LoadedDie>> equal = new LinkedHashMap<>();
        for (LoadedDie die : owned) {
            if (!die.isFair()) {
                equal.computeIfAbsent(die, first -> new ArrayList<>()).add(die);
            }
        }
        kinds = new ArrayList<>(equal.values());
        kinds.add(Collections.nCopies(dice, LoadedDie.FAIR));
    }

    LoadedDie die(int kind) {
        return kinds.get(kind).get(0);
    }

    /** Returns the choice of the dice that rate highest, each by itself. */
    List<Integer> highest(ToDoubleFunction<LoadedDie> rating) {
        List<Integer> all = new ArrayList<>();
        for (int kind = 0; kind < kinds.size(); kind++) {
            all.addAll(Collections.nCopies(kinds.get(kind).size(), kind));
        }
        all.sort(Comparator
                .comparingDouble(kind -> -rating.applyAsDouble(die(kind))));
        List<Integer> choice = new ArrayList<>(all.subList(0, dice));
        Collections.sort(choice);
        return choice;
    }

    /** Returns every choice that differs from one in a single die. */
    List<List<Integer>> swaps(List<Integer> choice) {
        List<List<Integer>> swaps = new ArrayList<>();
        for (int kind = 0; kind < kinds.size(); kind++) {
            boolean spare = Collections.frequency(choice, kind)
                    < kinds.get(kind).size();
            for (int at = 0; spare && at < dice; at++) {
                if (choice.get(at) != kind) {
                    List<Integer> other = new ArrayList<>(choice);
                    other.set(at, kind);
                    Collections.sort(other);
                    swaps.add(other);
                }
            }
        }
        return swaps;
    }

    /** Equal dice keep the names that they are owned under. */
    Loadout loadout(List<Integer> choice) {
        List<LoadedDie> chosen = new ArrayList<>();
        for (int at = 0; at < dice; at++) {
            int kind = choice.get(at);
            chosen.add(kinds.get(kind).get(at - choice.indexOf(kind)));
        }
        return Loadout.of(chosen);
    }
}
