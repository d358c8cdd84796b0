package dev.dice.core.greed;

import dev.dice.core.Settings;
import java.util.List;

/** Changes who sits at the table, in the middle of a game. */
final class Reseating {
    private Reseating() {
    }

    /** Counts the seats that have not left. */
    static int remaining(Standings standings) {
        return standings.players() - Integer.bitCount(standings.gone());
    }

    static Standings leave(Standings standings, int seat) {
        if (standings.hasLeft(seat)) {
            throw new IllegalArgumentException("That player has left already.");
        } else if (standings.players() == 1) {
            throw new IllegalArgumentException("The only player cannot leave.");
        }
        return standings.afterLeaving(seat);
    }

    /** Adds a seat after the last, on 0. */
    static Standings join(Standings standings) {
        int[] seats = new int[standings.players() + 1];
        for (int seat = 0; seat < seats.length; seat++) {
            seats[seat] = seat;
        }
        return of(standings, standings.rules(), seats);
    }

    static Standings withoutLeavers(Standings standings) {
        int[] seats = new int[remaining(standings)];
        int count = 0;
        for (int seat = 0; seat < standings.players(); seat++) {
            if (!standings.hasLeft(seat)) {
                seats[count++] = seat;
            }
        }
        return of(standings, withDiceOf(standings.rules(), seats), seats);
    }

    /** Moves each player's loaded dice to their new seat. */
    private static GreedRules withDiceOf(GreedRules rules, int[] seats) {
        Settings settings = rules.settings();
        for (int i = 0; i < Math.min(seats.length, LoadoutRule.SEATS); i++) {
            if (!rules.loadout(seats[i]).equals(rules.loadout(i))) {
                settings = settings.with(LoadoutRule.setting(i),
                        rules.loadout(seats[i]).isFair() ? Loadout.of(List.of())
                                : rules.loadout(seats[i]));
            }
        }
        return rules.with(settings);
    }

    /**
     * Takes the old number of each new seat, rising. A number past the last is
     * a newcomer.
     */
    private static Standings of(Standings old, GreedRules rules, int[] seats) {
        int[] scores = new int[seats.length];
        int[] busts = new int[seats.length];
        int[] places = new int[seats.length];
        int opened = 0;
        int gone = 0;
        int current = 0;
        int starter = 0;
        for (int i = 0; i < seats.length; i++) {
            int seat = seats[i];
            boolean isNew = seat == old.players();
            scores[i] = isNew ? 0 : old.score(seat);
            places[i] = isNew ? seat : old.order().reachedEarlier(seat);
            busts[i] = old.busts(seat);
            opened |= old.hasOpened(seat) ? 1 << i : 0;
            gone |= old.hasLeft(seat) ? 1 << i : 0;
            current += seat < old.seat() ? 1 : 0;
            starter += seat < old.order().starter() ? 1 : 0;
        }
        starter %= seats.length;
        RoundOrder order = old.rules().rounds() == 0 || old.isOver()
                ? new RoundOrder(starter, 1, 0)
                : RoundOrder.of(starter, old.order().round(), scores, places);
        return new Standings(rules, scores, opened, 0,
                old.isOver() ? gone | Standings.OVER : gone, current, order)
                .withBusts(busts);
    }
}
