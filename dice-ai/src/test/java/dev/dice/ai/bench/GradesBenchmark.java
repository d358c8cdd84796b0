package dev.dice.ai.bench;

import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.numbers;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.advisor.PhoneAdvisors;
import dev.dice.ai.greed.estimate.Grades;
import dev.dice.ai.greed.estimate.PlainTrioSolver;
import dev.dice.ai.greed.estimate.PlayOuts;
import dev.dice.ai.solve.Solver;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Grades Greed's estimates, in points of winning chance. Takes a folder for
 * solved tables, and then the parts to run: two, three or play-outs.
 */
public final class GradesBenchmark {
    private static final int GAMES = 300;
    private static final int DRAWN_TURNS = 20_000;
    private static final int DRAWN_TURNS_OF_THREE = 4000;
    private static final int PLAY_OUTS = 10_000;
    private static final int PERCENT = 100;
    private static final int TRIO = 3;
    private static final String GRADES =
            "Lost a game | Worst move | Worst chance | Bank and next |";

    /**
     * The plain solver's work grows with the cube of the target, and 27 times
     * over with counts of busts.
     */
    private static final int SMALL_TARGET = 1000;
    private static final int TARGET_WITH_BUSTS = 600;

    /** Rules, and then the round and the scores. */
    private static final String POSITIONS = """
            farkle: 1: 6000 8000 4000
            zilch: 1: 8500 7000 9000
            greed target=4000: 1: 0 0 0 0
            greed: 1: 9000 8500 9500 7000
            farkle: 1: 9000 9600 8000 9300
            farkle: 1: 8000 9000 7500 9500 6000 8500
            five-dice: 1: 2000 500 1000 0 2500 800 1500 300
            greed target=3000: 1: 1500 0 0 0 0 0 0 0
            farkle-ten: 1: 0 0
            farkle-ten: 8: 4000 5000
            farkle-ten: 9: 5000 4000 4500
            farkle-ten: 10: 5000 5200 4500 4900
            farkle-ten: 6: 4500 3000 2500 3500 2000 3000
            greed piggyback=on: 1: 6000 7500
            farkle piggyback=on: 1: 9000 9500
            greed piggyback=on target=4000: 1: 1000 2500 2000
            farkle piggyback=on: 1: 8000 9000 7000 8500
            """;

    private GradesBenchmark() {
    }

    /** Prints the tables. */
    public static void main(String[] args) {
        List<String> parts = List.of(args).subList(1, args.length);
        if (parts.isEmpty() || parts.contains("two")) {
            gradeTwo(new Solver().withCache(Path.of(args[0])));
        }
        if (parts.isEmpty() || parts.contains("three")) {
            gradeThree();
        }
        if (parts.isEmpty() || parts.contains("play-outs")) {
            System.out.println(
                    "\n| Rules | Round | Scores | Shown | Won | Most off |");
            POSITIONS.lines().forEach(line -> playOut(line.split(": ")));
        }
    }

    private static Stream<Preset> solvable() {
        return Arrays.stream(Preset.values())
                .filter(preset -> preset.rules().rounds() == 0);
    }

    private static void gradeTwo(Solver solver) {
        System.out.println("\n| Two players | " + GRADES + " Phone: " + GRADES);
        solvable().forEach(preset -> {
            GreedRules rules = preset.rules();
            Grades.Truth truth =
                    Grades.truthOf(solver.solveExactly(rules, 2, share -> {
                    }));
            System.out.println("| " + preset + " |"
                    + cells(new Grades(solver.estimate(rules), truth)
                            .play(2, GAMES).seek(DRAWN_TURNS))
                    + cells(new Grades(phone(rules, 2), truth).play(2, GAMES)
                            .seek(DRAWN_TURNS)));
        });
    }

    private static void gradeThree() {
        System.out.println("\n| Three players | True chances | " + GRADES
                + " Phone: " + GRADES);
        solvable().forEach(
                preset -> gradeThree(preset + scaledDown(preset.rules())));
        gradeThree("greed target=2000");
    }

    /** Counts of busts together with last turns are past the plain solver. */
    private static String scaledDown(GreedRules rules) {
        if (rules.countsBusts() && rules.ending() == Ending.IMMEDIATE) {
            return " target=" + TARGET_WITH_BUSTS + " floor=on";
        }
        return (rules.countsBusts() ? " bust-penalty=0 wipe=off" : "")
                + " target="
                + (rules.leastBank(false) < SMALL_TARGET ? SMALL_TARGET
                        : SMALL_TARGET + SMALL_TARGET / 2);
    }

    private static void gradeThree(String text) {
        GreedRules rules = greed(text);
        PlainTrioSolver truth = new PlainTrioSolver(rules).solve();
        System.out.println("| " + text + " | "
                + percents(truth.chances(rules.start(TRIO))) + " |"
                + Stream.of(new Solver().estimate(rules), phone(rules, TRIO))
                        .map(advisor -> cells(new Grades(advisor, truth)
                                .play(TRIO, GAMES)
                                .seek(DRAWN_TURNS_OF_THREE, truth.positions())))
                        .collect(Collectors.joining()));
    }

    private static void playOut(String[] fields) {
        GreedState state = greed(fields[0]).positionInRound(
                Integer.parseInt(fields[1]), 0, numbers(fields[2]));
        Advisor<GreedState, GreedMove> advisor =
                new Solver().estimate(state.rules());
        double[] shown = Grades.truthOf(advisor).chances(state);
        double[] won = PlayOuts.shares(advisor, state, PLAY_OUTS);
        System.out.println("| " + String.join(" | ", fields) + " | "
                + percents(shown) + " | " + percents(won) + " | "
                + percents(IntStream.range(0, won.length)
                        .mapToDouble(seat -> Math.abs(shown[seat] - won[seat]))
                        .max().orElseThrow())
                + " |");
    }

    /** The phone's advisor, without the solved table of its jar. */
    private static Advisor<GreedState, GreedMove> phone(GreedRules rules,
            int players) {
        return PhoneAdvisors.build(rules, players, name -> {
            throw new IOException(name);
        }, percent -> {
        });
    }

    private static String cells(Grades grades) {
        return String.format(Locale.ROOT, " %.3f | %.2f | %.2f | %.2f |",
                grades.lossPerGame(), grades.worstMove().points(),
                grades.worstChance().points(),
                grades.worstDisagreement().points());
    }

    private static String percents(double... chances) {
        return Arrays.stream(chances).mapToObj(
                chance -> String.format(Locale.ROOT, "%.1f", PERCENT * chance))
                .collect(Collectors.joining(" "));
    }
}
