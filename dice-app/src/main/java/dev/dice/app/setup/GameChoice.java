package dev.dice.app.setup;

import dev.dice.app.players.Seating;
import dev.dice.core.Rules;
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
 * @param rolls whether the dice are real
 * @param assistance the tutor and the pace, which a record does not hold
 */
public record GameChoice(Rules<?, ?> rules, String name, List<String> opponents,
        Rolls rolls, Assistance assistance) {
    /**
     * Returns the choice that would start a game like a recorded one, with its
     * first person playing first.
     */
    public static GameChoice like(GameRecord<?, ?> record,
            Assistance assistance) {
        List<Seat> seats = record.seats();
        int person = 0;
        for (int i = seats.size() - 1; i >= 0; i--) {
            person = seats.get(i).isHuman() ? i : person;
        }
        List<String> opponents = new ArrayList<>();
        for (int i = 1; i < seats.size(); i++) {
            Seat seat = seats.get((person + i) % seats.size());
            opponents.add(seat.strategyId() + ":" + seat.name());
        }
        return new GameChoice(record.rules(),
                seats.get(person).isHuman() ? seats.get(person).name()
                        : Seating.DEFAULT_NAME,
                opponents, record.rolls(), assistance);
    }
}
