package dev.dice.app.setup;

import dev.dice.app.players.Seating;
import dev.dice.core.Rules;
import dev.dice.core.SplitMix64;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import dev.dice.core.record.Seat;
import java.util.ArrayList;
import java.util.List;

/**
 * All that is chosen before a game.
 *
 * @param rules the game and its house rules
 * @param name the first person's name
 * @param opponents their opponents: ids, each with an optional name after a
 * colon
 * @param first who starts: 0 for that person, 1 and up for an opponent, or
 * {@link #BY_LOT}
 * @param rolls whether the dice are real
 * @param assistance the tutor and the pace, which a record does not hold
 */
public record GameChoice(Rules<?, ?> rules, String name, List<String> opponents,
        int first, Rolls rolls, Assistance assistance) {

    /** The seed chooses who starts. */
    public static final int BY_LOT = -1;

    /** Lets the first person start. */
    public GameChoice(Rules<?, ?> rules, String name, List<String> opponents,
            Rolls rolls, Assistance assistance) {
        this(rules, name, opponents, 0, rolls, assistance);
    }

    /** Returns this choice with another starter. */
    public GameChoice withFirst(int starter) {
        return new GameChoice(rules, name, opponents, starter, rolls,
                assistance);
    }

    /** Returns this choice with another tutor and pace. */
    public GameChoice with(Assistance other) {
        return new GameChoice(rules, name, opponents, first, rolls, other);
    }

    /** Returns who starts, by their place in the order listed. */
    public int starter(long seed) {
        return first == BY_LOT
                ? new SplitMix64(seed).below(opponents.size() + 1) : first;
    }

    /** Returns the choice that would start a game like a recorded one. */
    public static GameChoice like(GameRecord<?, ?> record,
            Assistance assistance) {
        List<Seat> seats = record.seats();
        int person = 0;
        for (int i = seats.size() - 1; i >= 0; i--) {
            person = seats.get(i).isHuman() ? i : person;
        }
        int starter =
                record.start().turns() == 0 ? record.start().state().seat() : 0;
        List<String> opponents = new ArrayList<>();
        for (int i = 1; i < seats.size(); i++) {
            Seat seat = seats.get((person + i) % seats.size());
            opponents.add(seat.strategyId() + ":" + seat.name());
        }
        return new GameChoice(record.rules(),
                seats.get(person).isHuman() ? seats.get(person).name()
                        : Seating.DEFAULT_NAME,
                opponents, (seats.size() + starter - person) % seats.size(),
                record.rolls(), assistance);
    }
}
