package dev.dice.ai.greed.solver;

import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * One turn of Greed by its definition, from the engine's public states and
 * moves, and with no code of the real solver.
 */
public final class PlainTurn {
    /**
     * Past the totals that are weighed in full, rolls that the rules force are
     * followed this many points further.
     */
    private static final int FORCED_POINTS = 20_000;
    private static final int NO_LIMIT = 1000;

    private final GreedState start;
    private final Moves moves;
    private final int step;
    private final int least;
    private final int most;
    private final int weighed;
    private final IntFunction<double[]> bank;
    private final double[] win;

    // By total, and then by hand.
    private final double[][] banked;
    private final double[][][] rolled;

    /**
     * A move: the steps that it gains, and the hand that it rolls, or -1 for a
     * bank.
     */
    private record Option(int gain, int hand) {
    }

    private record Roll(Dice dice, double chance) {
    }

    private record Offer(double chance, boolean wins, List<Option> options) {
    }

    /** The engine's answers under one rule set, kept because asking is slow. */
    public static final class Moves {
        private final List<Turn> hands = new ArrayList<>();
        private final Map<List<Object>, Integer> numbers = new HashMap<>();
        private final Map<List<Integer>, List<Offer>> known = new HashMap<>();

        private int hand(Turn turn) {
            int held = 0;
            for (int i = 0; i < turn.dice(); i++) {
                held |= 1 << turn.placeInLoadout(i);
            }
            List<Object> key = List.of(held, turn.group(),
                    turn.isLoaded() ? dice(turn) : List.of());
            if (numbers.putIfAbsent(key, hands.size()) == null) {
                hands.add(turn);
            }
            return numbers.get(key);
        }

        private List<Offer> ask(GreedState before) {
            Map<Offer, Double> merged = new LinkedHashMap<>();
            for (Roll roll : rolls(before.turn())) {
                GreedState state = before.roll(roll.dice());
                List<Option> options = state.legalMoves().stream()
                        .map(move -> new Option(
                                state.turn().worth(move.keep())
                                        / state.rules().pointStep(),
                                move.banks() ? -1
                                        : hand(state.play(move).turn())))
                        .distinct().sorted(Comparator.comparing(Option::gain)
                                .thenComparing(Option::hand))
                        .toList();
                merged.merge(new Offer(0,
                        options.isEmpty() && !before.isBust(roll.dice()),
                        options), roll.chance(), Double::sum);
            }
            return merged.entrySet().stream()
                    .map(entry -> new Offer(entry.getValue(),
                            entry.getKey().wins, entry.getKey().options))
                    .toList();
        }
    }

    /**
     * Sets a turn up. A value is a list of numbers, which are averaged
     * together and compared by the first.
     *
     * @param weighed the total, in steps, from which any legal bank is taken
     * @param bank the value of banking so many steps
     */
    public PlainTurn(GreedState start, Moves moves, int weighed,
            IntFunction<double[]> bank, double[] win) {
        this.start = start;
        this.moves = moves;
        this.bank = bank;
        this.win = win;
        step = start.rules().pointStep();
        least = (start.leastBank() + step - 1) / step;
        most = start.mostTotal() / step;
        this.weighed = Math.max(weighed, least);
        banked = new double[this.weighed + FORCED_POINTS / step][];
        rolled = new double[banked.length][][];
    }

    /** Returns the value of the turn's best play. It can be asked once. */
    public double[] value(double[] bust) {
        return roll(0, moves.hand(start.turn()), bust);
    }

    /**
     * Returns the value of a roll later in the turn. The bust must be the same
     * each time.
     */
    public double[] value(Turn turn, double[] bust) {
        return roll(turn.points() / step, moves.hand(turn), bust);
    }

    private double[] roll(int total, int hand, double[] bust) {
        if (total >= rolled.length) {
            return bank(total);
        }
        if (rolled[total] == null || rolled[total].length <= hand) {
            rolled[total] = Arrays.copyOf(
                    rolled[total] == null ? new double[0][] : rolled[total],
                    moves.hands.size());
        }
        if (rolled[total][hand] == null) {
            double[] sum = new double[bust.length];
            for (Offer offer : offers(total, hand)) {
                double[] best =
                        offer.wins ? win : best(offer.options, total, bust);
                for (int i = 0; i < sum.length; i++) {
                    sum[i] += offer.chance * best[i];
                }
            }
            rolled[total][hand] = sum;
        }
        return rolled[total][hand];
    }

    private double[] best(List<Option> options, int total, double[] bust) {
        boolean enough = false;
        for (Option option : options) {
            enough |= option.hand < 0 && total + option.gain >= weighed;
        }
        double[] best = null;
        for (Option option : options) {
            int sum = total + option.gain;
            if (option.hand < 0 || !enough || sum < weighed) {
                double[] value = option.hand < 0 ? bank(sum)
                        : roll(sum, option.hand, bust);
                best = best == null || value[0] > best[0] ? value : best;
            }
        }
        return best == null ? bust : best;
    }

    private double[] bank(int total) {
        int kept = Math.min(total, banked.length - 1);
        if (banked[kept] == null) {
            banked[kept] = bank.apply(kept);
        }
        return banked[kept];
    }

    /**
     * A roll's moves depend on the hand, on being a first roll, and on how far
     * off the least and the most total are.
     */
    private List<Offer> offers(int total, int hand) {
        Turn turn = moves.hands.get(hand);
        return moves.known.computeIfAbsent(
                List.of(start.hasLoadedDice() ? start.seat() : 0, hand,
                        total == 0 ? 0 : 1, Math.max(0, least - total),
                        Math.min(NO_LIMIT, most - total)),
                key -> moves.ask(start.withTurn(total * step, turn.dice())
                        .withGroup(turn.group()).withDiceInHand(places(turn))));
    }

    private static int[] places(Turn turn) {
        return IntStream.range(0, turn.dice()).map(turn::placeInLoadout)
                .toArray();
    }

    private static List<LoadedDie> dice(Turn turn) {
        return IntStream.range(0, turn.dice()).mapToObj(turn::die).toList();
    }

    /** Loaded dice are rolled one by one, in every order. */
    private static List<Roll> rolls(Turn turn) {
        if (!turn.isLoaded()) {
            return DistinctRoll.all(turn.dice()).stream()
                    .map(roll -> new Roll(roll.dice(), roll.chance())).toList();
        }
        List<Roll> rolls = List.of(new Roll(Dice.of(), 1));
        for (LoadedDie die : dice(turn)) {
            rolls = rolls.stream()
                    .flatMap(roll -> IntStream
                            .rangeClosed(1, Die.SIX_SIDED.sides())
                            .filter(face -> die.weight(face) > 0)
                            .mapToObj(face -> new Roll(
                                    Dice.parse(roll.dice() + " " + face),
                                    roll.chance() * die.chance(face))))
                    .toList();
        }
        return rolls;
    }
}
