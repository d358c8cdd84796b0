package dev.dice.app.players;

import dev.dice.app.platform.Computers;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.record.Seat;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Names and seats the players of a new game. An opponent is an id, with an
 * optional name after a colon.
 */
public final class Seating {
    /** A person's name, unless they give one. */
    public static final String DEFAULT_NAME = "Player";

    /** Leaves room for a number within the longest name allowed. */
    private static final int MAX_NUMBERED = 37;

    /** Characters that are drawn as nothing, besides spaces. */
    private static final String BLANKS =
            "\u115f\u1160\u180e\u2800\u3164\ufe0f\uffa0";

    private Seating() {
    }

    /**
     * Seats a person and their opponents, with no two names alike.
     *
     * @throws IllegalArgumentException if an id or a name is wrong
     */
    public static List<Seat> seats(String name, List<String> opponents,
            Rules<?, ?> rules, Computers computers) {
        List<Seat> seats = new ArrayList<>();
        List<String> taken = new ArrayList<>();
        taken.add(checkedName(name));
        seats.add(new Seat(taken.get(0), Player.HUMAN));
        for (String opponent : opponents) {
            String id = find(idOf(opponent), rules, computers);
            String usual = id.equals(Player.HUMAN) ? DEFAULT_NAME
                    : Text.capitalise(id);
            String unused = unusedName(
                    checkedName(nameOf(opponent).orElse(usual)), taken);
            taken.add(unused);
            seats.add(new Seat(unused, id));
        }
        return seats;
    }

    /** Returns the same seats round the table, starting at one of them. */
    public static List<Seat> from(List<Seat> seats, int first) {
        List<Seat> turned = new ArrayList<>();
        for (int i = 0; i < seats.size(); i++) {
            turned.add(seats.get((first + i) % seats.size()));
        }
        return turned;
    }

    private static String find(String id, Rules<?, ?> rules,
            Computers computers) {
        try {
            return Text.key(id).equals(Player.HUMAN) ? Player.HUMAN
                    : computers.find(id, rules);
        } catch (IllegalArgumentException e) {
            // A listed player may refuse the rules; any other may be a person.
            throw computers.ids(rules.game()).indexOf(Text.key(id)) >= 0 ? e
                    : new IllegalArgumentException(
                            e.getMessage() + " A person is human:NAME.");
        }
    }

    /**
     * Returns a name without the spaces around it.
     *
     * @throws IllegalArgumentException if the engine refuses it, or nothing of
     * it can be seen
     */
    public static String checkedName(String typed) {
        String name = Player.human(typed).name();
        if (appearance(name).length() == 0) {
            throw new IllegalArgumentException(
                    "A name needs a character that can be seen.");
        }
        return name;
    }

    /** What tells two names apart at a glance. */
    private static String appearance(String name) {
        String plain = Text.plainSpaces(name);
        for (int i = 0; i < BLANKS.length(); i++) {
            plain = plain.replace(BLANKS.charAt(i), ' ');
        }
        return Text.key(plain);
    }

    /**
     * Returns "Clever", or "Clever 2" if a name that looks the same is
     * taken.
     */
    public static String unusedName(String wanted, List<String> taken) {
        List<String> looks = new ArrayList<>();
        for (String name : taken) {
            looks.add(appearance(name));
        }
        String stem = wanted;
        while (stem.length() > MAX_NUMBERED || endsInHalfAPair(stem)) {
            stem = stem.substring(0, stem.length() - 1);
        }
        String name = wanted;
        for (int number = 2; looks.indexOf(appearance(name)) >= 0; number++) {
            name = stem + " " + number;
        }
        return name;
    }

    private static boolean endsInHalfAPair(String text) {
        char last = text.length() == 0 ? ' ' : text.charAt(text.length() - 1);
        return last >= '\ud800' && last <= '\udbff';
    }

    /**
     * Tells whether opponents, as {@link #seats} takes them, are those of a
     * record.
     */
    public static boolean describes(List<String> opponents, List<Seat> seats) {
        boolean same = opponents.size() == seats.size() - 1;
        List<String> taken = new ArrayList<>();
        for (int i = 0; same && i < opponents.size(); i++) {
            taken.add(seats.get(i).name());
            Seat seat = seats.get(i + 1);
            String name = nameOf(opponents.get(i)).orElse(seat.name());
            same = Text.key(idOf(opponents.get(i))).equals(seat.strategyId())
                    && (name.equals(seat.name())
                            || unusedName(name, taken).equals(seat.name()));
        }
        return same;
    }

    /** Returns an opponent's id, as typed. */
    public static String idOf(String opponent) {
        int colon = opponent.indexOf(':');
        return colon < 0 ? opponent : opponent.substring(0, colon);
    }

    /** Returns an opponent's name, if one is given. */
    public static Optional<String> nameOf(String opponent) {
        int colon = opponent.indexOf(':');
        return colon < 0 ? Optional.empty()
                : Optional.of(opponent.substring(colon + 1).trim());
    }
}
