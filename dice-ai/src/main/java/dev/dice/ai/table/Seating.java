package dev.dice.ai.table;

import dev.dice.core.Player;
import dev.dice.core.record.Seat;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Seats and names the players of a new game or a saved one. Each front end
 * supplies the computer players, by id.
 */
public final class Seating {
    /** The first person's name, unless they give one. */
    public static final String DEFAULT_NAME = "Player";

    /** The id of the player who follows an advisor. */
    public static final String EXPERT = "expert";

    private Seating() {
    }

    /**
     * Seats a person and their opponents.
     *
     * @param opponents ids, each with an optional name after a colon
     */
    public static <S, M> List<Player<S, M>> newGame(String name,
            List<String> opponents, Function<String, Player<S, M>> computers) {
        List<Player<S, M>> players = new ArrayList<>();
        players.add(Player.human(name));
        for (String opponent : opponents) {
            Player<S, M> player = player(idOf(opponent), computers);
            String usual = unusedName(player.isHuman() ? DEFAULT_NAME
                    : Text.capitalise(player.strategyId()), players);
            players.add(player.withName(nameOf(opponent).orElse(usual)));
        }
        return players;
    }

    /** Seats the players of a record again. */
    public static <S, M> List<Player<S, M>> savedGame(List<Seat> seats,
            Function<String, Player<S, M>> computers) {
        List<Player<S, M>> players = new ArrayList<>();
        for (Seat seat : seats) {
            players.add(
                    player(seat.strategyId(), computers).withName(seat.name()));
        }
        return players;
    }

    private static <S, M> Player<S, M> player(String id,
            Function<String, Player<S, M>> computers) {
        return Text.key(id).equals(Player.HUMAN) ? Player.human(DEFAULT_NAME)
                : computers.apply(id);
    }

    /**
     * Tells whether opponents, as {@link #newGame} takes them, are those of a
     * record.
     */
    public static boolean describes(List<String> opponents, List<Seat> seats) {
        boolean same = opponents.size() == seats.size() - 1;
        for (int i = 0; same && i < opponents.size(); i++) {
            Seat seat = seats.get(i + 1);
            same = Text.key(idOf(opponents.get(i))).equals(seat.strategyId())
                    && nameOf(opponents.get(i)).orElse(seat.name())
                            .equals(seat.name());
        }
        return same;
    }

    private static String idOf(String opponent) {
        int colon = opponent.indexOf(':');
        return colon < 0 ? opponent : opponent.substring(0, colon);
    }

    private static Optional<String> nameOf(String opponent) {
        int colon = opponent.indexOf(':');
        return colon < 0 ? Optional.empty()
                : Optional.of(opponent.substring(colon + 1).trim());
    }

    /** Returns "Clever", or "Clever 2" if a player has that name already. */
    public static String unusedName(String wanted,
            List<? extends Player<?, ?>> players) {
        List<String> taken = new ArrayList<>();
        for (Player<?, ?> player : players) {
            taken.add(player.name());
        }
        String name = wanted;
        for (int number = 2; taken.indexOf(name) >= 0; number++) {
            name = wanted + " " + number;
        }
        return name;
    }
}
