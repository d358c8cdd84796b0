package dev.dice.app.history;

import dev.dice.ai.review.Review;
import dev.dice.app.games.Games;
import dev.dice.app.pad.Entry;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadRecord;
import dev.dice.app.pad.PadTurn;
import dev.dice.core.Fact;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Seat;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * All that the history needs of one record.
 *
 * @param game which was played
 * @param pad whether only the turns' totals were kept
 * @param title such as "Farkle, to 10,000"
 * @param finished whether it is over
 * @param seats the players in order
 */
public record GameSummary(Game game, boolean pad, String title,
        boolean finished, List<SeatSummary> seats) {
    /** Reviewing a game of more turns would hold everything else up. */
    private static final int MOST_TURNS_GRADED = 1000;

    /**
     * Reads the record of a game or a pad.
     *
     * @throws IllegalArgumentException naming the line and the cause
     */
    static GameSummary read(String text) {
        return PadRecord.isPad(text) ? of(PadRecord.read(text))
                : of(GameRecord.read(text));
    }

    private static <S extends GameState<S, M>, M> GameSummary
            of(GameRecord<S, M> record) {
        S last = record.state();
        boolean over = last.phase() == Phase.OVER;
        List<SeatSummary> seats = new ArrayList<>();
        for (Seat seat : record.seats()) {
            seats.add(SeatSummary.of(seat.name(), seat.isHuman(),
                    last.score(seats.size()), over && last.players() > 1
                            && last.winner() == seats.size()));
        }
        record.replay(event -> {
            // Only a turn's last step can bank or bust.
            if (event.after().isBetweenTurns()) {
                count(event.facts(), seats);
            }
        });
        return new GameSummary(record.rules().game(), false,
                Games.title(record.rules()), over, seats);
    }

    /** A skip is no turn, and a total below 0 neither a bank nor a bust. */
    private static GameSummary of(Pad pad) {
        List<SeatSummary> seats = new ArrayList<>();
        for (String name : pad.names()) {
            seats.add(SeatSummary.of(name, true, pad.score(seats.size()),
                    pad.isOver() && pad.names().size() > 1
                            && pad.seat() == seats.size()));
        }
        for (PadTurn turn : pad.turns()) {
            if (turn.counted() && (turn.entry().total() > 0
                    || turn.entry().kind() == Entry.Kind.BUST)) {
                seats.set(turn.seat(),
                        seats.get(turn.seat()).withTurn(turn.entry().total()));
            }
        }
        return new GameSummary(Game.GREED, true, Games.title(pad.rules()),
                pad.isOver(), seats);
    }

    private static void count(List<Fact> facts, List<SeatSummary> seats) {
        for (Fact fact : facts) {
            if (fact instanceof Fact.Banked banked) {
                seats.set(fact.seat(),
                        seats.get(fact.seat()).withTurn(banked.points()));
            } else if (fact instanceof Fact.Bust) {
                seats.set(fact.seat(), seats.get(fact.seat()).withTurn(0));
            }
        }
    }

    /**
     * Tells whether a review would add to a person's figures. Only whole games
     * against somebody are comparable, and only known dice can be reviewed.
     */
    boolean awaitsGrade() {
        boolean wanted = false;
        int turns = 0;
        for (SeatSummary seat : seats) {
            wanted |= seat.person() && seat.lost() < 0;
            turns += seat.turns();
        }
        return wanted && finished && !pad && seats.size() > 1
                && turns <= MOST_TURNS_GRADED;
    }

    GameSummary graded(Review<?, ?> review) {
        List<SeatSummary> graded = new ArrayList<>();
        for (SeatSummary seat : seats) {
            graded.add(
                    seat.withLost(review.players().get(graded.size()).lost()));
        }
        return new GameSummary(game, pad, title, finished, graded);
    }

    /** Returns a line such as "Ada 10,050 (won), Bo 8,200". */
    public String scores() {
        List<String> scores = new ArrayList<>();
        for (SeatSummary seat : seats) {
            scores.add(seat.name() + " " + Text.number(seat.score())
                    + (seat.won() ? " (won)" : ""));
        }
        return Text.join(", ", scores);
    }
}
