package dev.dice.app.pad;

import dev.dice.app.players.Seating;
import dev.dice.core.greed.PadState;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * Who sits where, and whose turn it is in which round. No score changes that,
 * so it also places the entries that a correction has left past the end.
 *
 * @param names by seat, those who have left included
 * @param order a game in which every turn is skipped, and so nobody wins
 * @param round from 1
 */
record TableOrder(List<String> names, PadState order, int round) {

    static TableOrder start(List<String> typed) {
        PadState order = PadState.start(Preset.BASIC.rules(), typed.size());
        List<String> names = new ArrayList<>();
        for (String name : typed) {
            names.add(unused(Seating.checkedName(name), names));
        }
        return new TableOrder(List.copyOf(names), order, 1);
    }

    private static String unused(String name, List<String> names) {
        if (isTaken(name, names)) {
            throw new IllegalArgumentException("There is a player called "
                    + name + " already. Add an initial, or use another name.");
        }
        return name;
    }

    private static boolean isTaken(String name, List<String> names) {
        return !Seating.unusedName(name, names).equals(name);
    }

    int seatOf(String typed) {
        return names.indexOf(Names.find("player", typed, names));
    }

    /** Spells the name in an entry as the pad does. */
    Entry spelt(Entry entry) {
        if (entry.isTurn()) {
            return entry;
        }
        String name = Seating.checkedName(entry.name());
        return new Entry(entry.kind(), 0,
                entry.kind() == Entry.Kind.JOIN && !isTaken(name, names) ? name
                        : names.get(seatOf(name)));
    }

    /** Takes an entry that has been {@link #spelt}. */
    TableOrder after(Entry entry) {
        if (order.isOver()) {
            throw new IllegalArgumentException(
                    "Nothing can follow once all but one have left.");
        }
        int seat = entry.isTurn() ? order.seat() : names.indexOf(entry.name());
        if (entry.kind() == Entry.Kind.JOIN) {
            return joined(entry.name(), seat);
        }
        PadState next =
                entry.isTurn() ? order.afterSkip() : order.afterLeaving(seat);
        return new TableOrder(names, next,
                seat == order.seat() && next.seat() <= seat ? round + 1
                        : round);
    }

    private TableOrder joined(String name, int seat) {
        if (seat >= 0 && order.hasLeft(seat)) {
            return new TableOrder(names, order.afterReturning(seat), round);
        }
        List<String> more = new ArrayList<>(names);
        more.add(unused(name, names));
        return new TableOrder(List.copyOf(more), order.afterJoining(), round);
    }
}
