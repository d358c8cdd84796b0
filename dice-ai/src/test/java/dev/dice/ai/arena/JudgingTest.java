package dev.dice.ai.arena;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Solutions;
import dev.dice.ai.review.Review;
import dev.dice.ai.roster.Roster;
import dev.dice.ai.solve.Solver;
import dev.dice.core.Player;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.LongRun;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgingTest {
    private static final GreedRules RULES = greed("basic target=1500");
    private static final Advisor<GreedState, GreedMove> PERFECT =
            Solutions.expert(RULES);
    private static final Roster ROSTER = Roster.load();
    private static final int GAMES = 300;
    private static final double EVEN = 0.5;
    private static final double ROUNDING = 1e-6;

    private static Arena<GreedState, GreedMove> arena(GreedRules rules,
            String ids) {
        return new Arena<>(rules, Stream.of(ids.split(" "))
                .map(id -> id.equals("expert") ? Player.of(id, PERFECT)
                        : ROSTER.player(id, rules))
                .toList()).withSeed(1);
    }

    private static Grades grades(Arena<GreedState, GreedMove> arena,
            long games) {
        return arena.withGrading(PERFECT).run(games).grades().orElseThrow();
    }

    private static List<Object> figures(ArenaResult result) {
        return List.of(result.games(), result.turns(), result.winRate(0),
                result.verdict(),
                result.grades().map(grades -> List.of(grades.lostMore(0, 1),
                        grades.weaknesses(0).stream()
                                .map(kind -> List.of(kind.heading(),
                                        kind.lost(), kind.worst().state()))
                                .toList())));
    }

    @ParameterizedTest
    @CsvSource({"clever coward, FIRST_STRONGER",
        "gambler clever, SECOND_STRONGER", "clever clever, WITHIN_MARGIN"})
    void stopsAtTheSameGameOnAnyNumberOfThreads(String ids, Verdict verdict) {
        final double margin = 0.04;
        Arena<GreedState, GreedMove> arena =
                arena(RULES, ids).untilClear(margin).withGrading(PERFECT);
        ArenaResult result = arena.withThreads(1).run(Integer.MAX_VALUE);
        assertEquals(Optional.of(verdict), result.verdict());
        for (int threads : Fixtures.numbers("2 7")) {
            assertEquals(figures(result),
                    figures(arena.withThreads(threads).run(Integer.MAX_VALUE)));
            assertEquals(result.winRate(0), arena(RULES, ids).untilClear(margin)
                    .withThreads(threads).run(Integer.MAX_VALUE).winRate(0));
        }
        assertEquals(Optional.of(Verdict.UNDECIDED),
                arena.run(result.games() - 1).verdict());
    }

    @Test
    void refusesWhatItCannotJudge() {
        assertTrue(refusal(() -> arena(RULES, "clever clever clever")
                .untilClear(EVEN / 2)).contains("two players"));
        refusal(() -> arena(greed("farkle"), "clever clever")
                .withGrading(PERFECT));
    }

    @Test
    void gradesAreTheReviewsOfTheSameGames() {
        final int games = 20;
        Arena<GreedState, GreedMove> arena = arena(RULES, "random expert");
        Grades grades = grades(arena, games);
        double reviewed = LongStream.rangeClosed(1, games)
                .mapToDouble(game -> Review.of(arena.replay(game), PERFECT)
                        .players().get(game % 2 == 1 ? 0 : 1).lost())
                .sum();
        assertEquals(reviewed / games, grades.lost(0).value(), ROUNDING);
        assertEquals(reviewed,
                grades.weaknesses(0).stream().mapToDouble(Weakness::lost).sum(),
                ROUNDING * games);
        assertEquals(List.of(true, new Mean(0, 0), List.of()),
                List.of(grades.isExact(), grades.lost(1),
                        grades.weaknesses(1)));
    }

    /** The one is worked out from the solution, and the other counted. */
    @Test
    void theGapInGradesPredictsTheWins() {
        final int graded = 2000;
        final int counted = 100_000;
        Arena<GreedState, GreedMove> arena = arena(RULES, "bank-300 bank-500");
        Mean gap = grades(arena, graded).lostMore(1, 0);
        WinRate wins = arena.withSeed(2).run(counted).winRate(0);
        // Two 95% intervals' worth, which chance all but never exceeds.
        assertEquals(wins.rate() - EVEN, gap.value(), gap.high() - gap.low());
        assertTrue(gap.low() > 0, gap::toString);
    }

    /** Perfect players would not win half each, as their dice differ. */
    @Test
    void soItDoesWithLoadedDice() {
        final int graded = 500;
        final int counted = 10_000;
        GreedRules rules = greed("basic target=1000 loadout-1=odd,devils-head");
        Advisor<GreedState, GreedMove> perfect = Solutions.expert(rules);
        double par = (perfect.winChance(rules.start(2, 0)) + 1
                - perfect.winChance(rules.start(2, 1))) / 2;
        Arena<GreedState, GreedMove> arena = arena(rules, "bank-300 random");
        Mean gap = arena.withGrading(perfect).run(graded).grades().orElseThrow()
                .lostMore(1, 0);
        assertEquals(arena.run(counted).winRate(0).rate() - par, gap.value(),
                gap.high() - gap.low());
    }

    @LongRun
    @Test
    void nineteenIntervalsInTwentyHoldTheTruth() {
        final int runs = 1000;
        final double tolerance = 0.02;
        final double claimed = 0.95;
        Arena<GreedState, GreedMove> arena = arena(RULES, "bank-300 bank-350");
        List<Mean> gaps = LongStream.range(0, runs).mapToObj(
                seed -> grades(arena.withSeed(seed), GAMES).lostMore(0, 1))
                .toList();
        double truth = gaps.stream().mapToDouble(Mean::value).sum() / runs;
        long held = gaps.stream()
                .filter(gap -> gap.low() < truth && truth < gap.high()).count();
        System.out.println(held + " of " + runs + " intervals hold " + truth);
        assertEquals(claimed, (double) held / runs, tolerance);
    }

    /** The spread between runs, which owes nothing to their own intervals. */
    @LongRun
    @ParameterizedTest
    @CsvSource({"bank-300, bank-350", "expert, max-score",
        "bank-300-300-400-1000-3000-10000, bank-300-300-600-1000-3000-10000"})
    void gradesNeedFewerGamesThanWins(String one, String other) {
        final int runs = 300;
        final int games = 100;
        GreedRules rules = greed("greed");
        Advisor<GreedState, GreedMove> perfect = Solutions.expert(rules);
        Arena<GreedState, GreedMove> arena = new Arena<>(rules,
                List.of(one.equals("expert") ? Player.of(one, perfect)
                        : ROSTER.player(one, rules),
                        ROSTER.player(other, rules)))
                .withGrading(perfect);
        List<ArenaResult> results = LongStream.range(0, runs)
                .mapToObj(seed -> arena.withSeed(seed).run(games)).toList();
        List<Mean> gaps = results.stream()
                .map(run -> run.grades().orElseThrow().lostMore(1, 0)).toList();
        double saving = variance(results, run -> run.winRate(0).rate())
                / variance(gaps, Mean::value);
        System.out.println(one + " against " + other + ": gap "
                + gaps.stream().mapToDouble(Mean::value).sum() / runs
                + ", saving " + saving + ", told apart by grades "
                + gaps.stream().filter(gap -> gap.low() > 0).count()
                + " and by wins " + results.stream().filter(
                        run -> run.differs(0, 1)
                                && run.winRate(0).rate() > EVEN)
                        .count());
        assertTrue(saving > 2);
    }

    private static <T> double variance(List<T> runs,
            ToDoubleFunction<T> figure) {
        double mean = runs.stream().mapToDouble(figure).average().orElseThrow();
        return runs.stream().mapToDouble(figure)
                .map(value -> (value - mean) * (value - mean)).sum()
                / (runs.size() - 1);
    }

    @Test
    void oneGameGivesNoInterval() {
        assertEquals(Double.POSITIVE_INFINITY,
                grades(arena(RULES, "random random"), 1).lost(0).high());
    }

    @ParameterizedTest
    @CsvSource({"bank-0, BANKS_TOO_SOON", "bank-9000, ROLLS_TOO_LONG"})
    void namesAPlayersWorstHabitFirst(String id, MistakeKind kind) {
        List<Weakness> weaknesses =
                grades(arena(RULES, id + " expert"), GAMES).weaknesses(0);
        assertEquals(kind, weaknesses.get(0).kind());
        for (Weakness weakness : weaknesses) {
            assertTrue(weakness.worst().lost() + ROUNDING
                    > weakness.lost() / weakness.count());
        }
    }

    @Test
    void gradesAnswersToOffersByAnEstimate() {
        GreedRules rules = greed("basic target=1500 piggyback=on");
        Grades grades = arena(rules, "random clever")
                .withGrading(new Solver().estimate(rules)).run(GAMES / 2)
                .grades().orElseThrow();
        assertFalse(grades.isExact());
        assertTrue(grades.weaknesses(0).stream().map(Weakness::kind).toList()
                .containsAll(List.of(MistakeKind.TAKES_BAD_OFFER,
                        MistakeKind.PASSES_GOOD_OFFER)));
    }

    @Test
    @SuppressWarnings("unchecked") // a proxy of the same interface
    void aFailureOfTheYardstickIsBlamedOnNoPlayer() {
        Advisor<GreedState, GreedMove> broken =
                (Advisor<GreedState, GreedMove>) Proxy.newProxyInstance(
                        getClass().getClassLoader(),
                        new Class<?>[] {Advisor.class},
                        (self, method, values) -> method.getName()
                                .equals("rank") ? List.of()
                                        : method.invoke(PERFECT, values));
        assertTrue(assertThrows(IllegalStateException.class,
                () -> arena(RULES, "clever clever").withGrading(broken).run(2))
                .getMessage().startsWith("Grading failed"));
    }
}
