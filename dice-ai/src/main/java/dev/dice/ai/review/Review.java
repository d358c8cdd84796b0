package dev.dice.ai.review;

import dev.dice.ai.Advisor;
import dev.dice.core.GameState;
import dev.dice.core.LeavingState;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A game graded roll by roll and move by move. Immutable.
 *
 * <p>
 * In an exactly solved game the first player's result, 1 or 0, equals their
 * starting chance, plus their luck, less what they lost, less the other's luck,
 * plus what the other lost, unless one of them resigned.
 *
 * <pre>{@code
 * GreedRules rules = Preset.GREED.rules().with(GreedSettings.TARGET, 1000);
 * var bot = Player.of("Ada", GreedBot.GAMBLER.create(rules));
 * var recorder = new Recorder<>(rules, List.of(bot, bot.withName("Bo")), 7,
 *         Rolls.SEEDED);
 * recorder.game().playToEnd(100);
 * var review = Review.of(recorder.record(), new Solver().solve(rules));
 * for (var player : review.players()) {
 *     System.out.println(player.name() + " gave away " + player.lost());
 * }
 * }</pre>
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Review<S extends GameState<S, M>, M> {
    private final List<PlayerReview<S, M>> players;
    private final List<TurnReview<S, M>> turns;
    private final List<Double> chances;
    private final boolean exact;

    private Review(List<PlayerReview<S, M>> players,
            List<TurnReview<S, M>> turns, List<Double> chances, boolean exact) {
        this.players = players;
        this.turns = turns;
        this.chances = List.copyOf(chances);
        this.exact = exact;
    }

    /** Grades a game with an advisor for its rules. */
    public static <S extends GameState<S, M>, M> Review<S, M>
            of(GameRecord<S, M> record, Advisor<S, M> advisor) {
        List<PlayerReview<S, M>> players = record.seats().stream()
                .map(seat -> new PlayerReview<S, M>(seat.name()))
                .collect(Collectors.collectingAndThen(Collectors.toList(),
                        List::copyOf));
        ReplayGrader<S, M> grader = new ReplayGrader<>(advisor, players);
        record.replay(grader);
        S last = record.state();
        List<TurnReview<S, M>> turns = grader.finish(last);
        List<Double> chances = new ArrayList<>();
        for (TurnReview<S, M> turn : turns) {
            if (turn.seat() == 0 || players.size() == 2) {
                chances.add(turn.seat() == 0 ? turn.winChance()
                        : 1 - turn.winChance());
            }
        }
        if (last instanceof LeavingState<?> table && table.hasLeft(0)) {
            chances.add(0.0);
        } else if (last.seat() == 0 || players.size() == 2
                || last.phase() == Phase.OVER) {
            chances.add(last.seat() == 0 ? advisor.winChance(last)
                    : 1 - advisor.winChance(last));
        }
        return new Review<>(players, turns, chances, advisor.isExact(last));
    }

    /** Tells whether the chances are exact; otherwise they are estimates. */
    public boolean isExact() {
        return exact;
    }

    /** Returns the players, by seat. */
    public List<PlayerReview<S, M>> players() {
        return players;
    }

    /**
     * Returns the turns in order. {@link GameRecord#replay} has their rolls
     * and moves.
     */
    public List<TurnReview<S, M>> turns() {
        return turns;
    }

    /**
     * Returns the first player's winning chance over time, from the start to
     * the last state: before every turn or, with three or more players, before
     * each of their own.
     */
    public List<Double> winChances() {
        return chances;
    }
}
