package dev.dice.ai.loadout;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Solutions;
import dev.dice.ai.greed.TurnOdds;
import dev.dice.ai.parallel.Workers;
import dev.dice.core.fixtures.LongRun;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.KnownDie;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadoutSearchTest {
    private static final double DIGITS = 1e-9;
    private static final int SHORTLIST = 6;

    private static List<LoadedDie> dice(String text) {
        return Loadout.parseDice(text, LoadoutSearch.MAX_OWNED);
    }

    private static double exactChance(GreedRules rules, Loadout own) {
        GreedRules game = rules.with(GreedSettings.loadout(0), own);
        Advisor<GreedState, GreedMove> expert = Solutions.expert(game);
        return (expert.winChance(game.start(2)) + 1
                - expert.winChance(game.start(2, 1))) / 2;
    }

    private static Set<Loadout> every(List<LoadedDie> owned, int dice) {
        return IntStream.range(0, 1 << owned.size())
                .filter(bits -> Integer.bitCount(bits) <= dice)
                .mapToObj(bits -> Loadout.of(IntStream.range(0, owned.size())
                        .filter(i -> (bits >> i & 1) != 0).mapToObj(owned::get)
                        .toList()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    @Test
    void solvesTheBestAndEstimatesTheRest() {
        GreedRules rules = greed("kingdom-come target=500 loadout-2=odd");
        List<Double> shares = new ArrayList<>();
        List<LoadedDie> owned = dice("2 x weighted, misfortune");
        List<RatedLoadout> ranked =
                new LoadoutSearch(rules, Workers.ONE, shares::add).rank(owned,
                        LoadoutSearch.Depth.THOROUGH);
        assertEquals(every(owned, rules.dice()), ranked.stream()
                .map(RatedLoadout::loadout).collect(Collectors.toSet()));
        RatedLoadout best = ranked.get(0);
        assertEquals("2 x weighted", best.loadout().names());
        assertTrue(best.exact() && !ranked.get(ranked.size() - 1).exact());
        assertEquals(exactChance(rules, best.loadout()), best.winChance(),
                DIGITS);
        assertEquals(TurnOdds
                .of(rules.with(GreedSettings.loadout(0), best.loadout()))
                .mean(), best.expectedTurnScore(), DIGITS * rules.target());
        assertEquals(shares.stream().sorted().toList(), shares);
    }

    @Test
    void equalDiceKeepTheirNames() {
        assertEquals("favourable, lucky-playing",
                new Screening(greed("kingdom-come"),
                        dice("favourable, hugo, lucky-playing")).best(1).get(0)
                        .names());
    }

    /** The best dice for 1s lie far, in swaps, from those for 2s. */
    @Test
    void swappingFindsWhatTryingEveryChoiceDoes() {
        GreedRules rules = greed("kingdom-come");
        List<LoadedDie> owned = dice(
                "4 x grozav-lucky, grimy, monk, lucky, pie, devils-head, odd, "
                        + "king");
        TurnSketch sketch = new TurnSketch(rules);
        Map<Loadout, Double> ratings = every(owned, rules.dice()).stream()
                .collect(Collectors.toMap(one -> one, one -> sketch.of(IntStream
                        .range(0, rules.dice()).mapToObj(one::die).toList())));
        assertEquals(
                ratings.keySet().stream()
                        .sorted(Comparator.comparing(ratings::get).reversed())
                        .limit(SHORTLIST).toList(),
                new Screening(rules, owned).best(SHORTLIST));
    }

    /**
     * Every loadout of some random collections is solved, for the true best.
     */
    @LongRun
    @ParameterizedTest
    @CsvSource({"1, 1500, fair", "2, 1500, 2 x odd", "3, 2000, fair",
            "4, 1000, weighted", "5, 1500, fair", "6, 2000, fair"})
    void theScreenKeepsTheTrueBest(int seed, int target, String against) {
        final int kinds = 4;
        GreedRules rules = greed(
                "kingdom-come target=" + target + " loadout-2=" + against);
        List<LoadedDie> catalogue = KnownDie.all().stream().map(KnownDie::die)
                .filter(die -> !die.isFair()).distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(catalogue, new Random(seed));
        List<LoadedDie> owned = catalogue.stream().limit(kinds)
                .flatMap(die -> Stream.of(die, die)).toList();
        Loadout best = Collections.max(every(owned, rules.dice()),
                Comparator.comparingDouble(one -> exactChance(rules, one)));
        assertTrue(new Screening(rules, owned).best(SHORTLIST).contains(best),
                best.names());
        assertEquals(best, new LoadoutSearch(rules, Workers.ONE, share -> {
        }).rank(owned, LoadoutSearch.Depth.THOROUGH).get(0).loadout());
    }
}
