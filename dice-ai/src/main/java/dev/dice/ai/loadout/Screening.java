package dev.dice.ai.loadout;

import dev.dice.core.Die;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the choices from a box that a {@link TurnSketch} rates highest. The
 * whole catalogue allows millions, so it swaps one die at a time: uphill from
 * the dice that favour each face, and then around the leaders until no swap
 * makes a new one.
 */
final class Screening {
    private final DiceBox box;
    private final TurnSketch sketch;
    private final Map<List<Integer>, Double> ratings = new LinkedHashMap<>();
    private final Set<List<Integer>> explored = new HashSet<>();

    Screening(GreedRules rules, List<LoadedDie> owned) {
        box = new DiceBox(owned, rules.dice());
        sketch = new TurnSketch(rules);
    }

    /** Returns up to so many loadouts, the most promising first. */
    List<Loadout> best(int count) {
        for (int face = 1; face <= Die.SIX_SIDED.sides(); face++) {
            int favoured = face;
            List<Integer> choice = box.highest(die -> die.chance(favoured));
            while (!explored.contains(choice)) {
                choice = explore(choice);
            }
        }
        List<List<Integer>> leaders = leaders(count);
        while (!explored.containsAll(leaders)) {
            leaders.forEach(this::explore);
            leaders = leaders(count);
        }
        return leaders.stream().map(box::loadout).collect(Collectors.toList());
    }

    /** Rates a choice and its swaps, and returns the best of them. */
    private List<Integer> explore(List<Integer> choice) {
        explored.add(choice);
        List<Integer> best = choice;
        double highest = rate(choice);
        for (List<Integer> other : box.swaps(choice)) {
            if (rate(other) > highest) {
                best = other;
                highest = rate(other);
            }
        }
        return best;
    }

    private double rate(List<Integer> choice) {
        return ratings.computeIfAbsent(choice, kinds -> sketch
                .of(kinds.stream().map(box::die).collect(Collectors.toList())));
    }

    private List<List<Integer>> leaders(int count) {
        List<List<Integer>> all = new ArrayList<>(ratings.keySet());
        all.sort(Comparator.comparingDouble(choice -> -ratings.get(choice)));
        return all.subList(0, Math.min(count, all.size()));
    }
}
