package dev.dice.ai.greed.estimate;

import dev.dice.ai.greed.model.Challenger;
import dev.dice.ai.greed.model.Stakes;
import java.util.ArrayList;
import java.util.List;

/**
 * Every seat's chance at the start of a turn, in a game of two or three whose
 * players stand on a grid. Seats count from the mover.
 *
 * <p>
 * The cells that differ only in the last seat's standing make a <em>line</em>.
 * That seat has just played, so a line holds all that one turn can lead to.
 * Before a line's start lie the cells for totals past the target, in which the
 * game is over or in its last round.
 */
final class GridTable {
    /** Totals are told apart up to so many tables' rows past the target. */
    private static final int TABLES_PAST_TARGET = 2;

    private final GridSeats seats;
    private final int players;
    private final Grid pastTarget;

    /** By seat and cell. */
    private final double[][] chances;

    GridTable(GridSeats seats, int players) {
        this.seats = seats;
        this.players = players;
        ScoringPace pace = seats.pace();
        pastTarget = pace.grid(0,
                seats.answers(0, players) == 0 ? 0
                        : TABLES_PAST_TARGET * pace.model().tableRows(),
                players == 2 ? pace.effort().spacing() : 1);
        int lines = seats.places(players);
        for (int seat = 1; seat < players; seat++) {
            lines *= seats.size();
        }
        chances =
                new double[players][lines * (pastTarget.size() + seats.size())];
        for (int line = 0; line < lines; line++) {
            fillPastTarget(line);
        }
    }

    private void fillPastTarget(int line) {
        int[] standings = new int[players];
        int place = line;
        for (int seat = players - 2; seat >= 0; seat--) {
            standings[seat] = place % seats.size();
            place /= seats.size();
        }
        int places = seats.places(players);
        int answers = seats.answers((place + places - 1) % places, players);
        List<Challenger> challengers = new ArrayList<>();
        for (int seat = 0; seat < answers; seat++) {
            challengers.add(seats.challenger(place + seat, standings[seat]));
        }
        LastRound round = new LastRound(challengers);
        for (int i = 0; i < pastTarget.size(); i++) {
            double[] shares = round.shares(pastTarget.point(i), -1);
            int cell = cell(place, standings, 0) - 1 - i;
            for (int seat = 0; seat < answers; seat++) {
                chances[seat][cell] = shares[seat];
            }
            chances[players - 1][cell] = shares[answers];
        }
    }

    GridSeats seats() {
        return seats;
    }

    int players() {
        return players;
    }

    /** Returns one seat's chances, by cell. */
    double[] chances(int seat) {
        return chances[seat];
    }

    /**
     * Returns the cell for the mover's place in the round and the standings,
     * of which the mover's is given.
     */
    int cell(int place, int[] standings, int mover) {
        int line = place;
        for (int seat = 0; seat < players - 1; seat++) {
            line = line * seats.size() + standings[(mover + seat) % players];
        }
        return line * (pastTarget.size() + seats.size()) + pastTarget.size()
                + standings[(mover + players - 1) % players];
    }

    /** Returns the start of the line that a cell's turn leads to. */
    int lineAfter(int place, int[] standings, int mover) {
        return cell((place + 1) % seats.places(players), standings, mover + 1)
                - standings[mover];
    }

    /** Returns the cells before a line's start. */
    int cellsPastTarget() {
        return pastTarget.size();
    }

    /**
     * Returns where a bank that leaves some distance lies, from the first of
     * those cells.
     */
    double afterBank(int distance) {
        return distance > 0 ? pastTarget.size() + seats.grid().locate(distance)
                : pastTarget.size() - 1 - pastTarget.locate(-distance);
    }

    /** Returns the stakes of a cell's turn. */
    Stakes stakes(int place, int[] standings) {
        int line = lineAfter(place, standings, 0);
        double[] own = chances[players - 1];
        int distance = seats.distance(standings[0]);
        return EstimatedStakes.of(seats, standings[0],
                Grid.read(own, line, seats.afterBust(standings[0])),
                (total, diceLeft) -> Grid.read(own, line - cellsPastTarget(),
                        afterBank(distance - total)));
    }
}
