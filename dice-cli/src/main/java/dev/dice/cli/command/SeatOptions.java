package dev.dice.cli.command;

import dev.dice.app.games.Games;
import dev.dice.app.platform.Computers;
import dev.dice.app.players.Opponents;
import dev.dice.app.players.Seating;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.core.Rules;
import dev.dice.core.record.Rolls;
import dev.dice.core.record.Seat;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** Who plays, and who starts. */
final class SeatOptions {

    private static final String NOBODY = "none";
    private static final String BY_LOT = "random";

    @Option(names = "--vs", paramLabel = "A,B,C", split = ",",
            hideParamSyntax = true,
            description = "The opponents: random, coward, gambler, clever "
                    + "(the default), max-score, expert, bank-350, human or "
                    + "human:NAME. With none, you play fixed rounds alone.")
    private List<String> opponents;

    @Option(names = "--name", paramLabel = "NAME", description = "Your name.")
    private String name;

    @Option(names = "--first", paramLabel = "NAME|random",
            description = "Who starts; you, by default.")
    private String first;

    /** Null unless it is given. */
    String name() {
        return name;
    }

    /** Whether they say more than the player's own name. */
    boolean describeGame() {
        return opponents != null || first != null;
    }

    private List<String> opponents() {
        if (opponents == null) {
            return List.of(Opponents.USUAL);
        }
        return opponents.size() == 1
                && Text.key(opponents.get(0)).equals(NOBODY) ? List.of()
                        : opponents;
    }

    GameChoice choice(Rules<?, ?> rules, String player, Rolls rolls,
            Assistance assistance, Computers computers) {
        if (opponents().isEmpty() && Games.minPlayers(rules) > 1) {
            throw new IllegalArgumentException(
                    "Only Greed with fixed rounds can be played alone, as "
                            + "with --rules farkle-ten or --set rounds=10.");
        }
        return new GameChoice(rules, player, opponents(),
                first == null ? 0
                        : starter(Seating.seats(player, opponents(),
                                rules, computers)),
                rolls, assistance);
    }

    /** The computer player Random is told from a draw by its capital. */
    private int starter(List<Seat> seats) {
        List<String> names = seats.stream().map(Seat::name).toList();
        String typed = first.strip();
        if (!typed.equals(BY_LOT) && names.contains(typed)) {
            return names.indexOf(typed);
        } else if (Text.key(typed).equals(BY_LOT)) {
            return GameChoice.BY_LOT;
        }
        List<String> keys = names.stream().map(Text::key).toList();
        int seat =
                keys.contains(Text.key(typed)) ? keys.indexOf(Text.key(typed))
                        : seats.stream().map(Seat::strategyId).toList()
                                .indexOf(Text.key(typed));
        if (seat < 0) {
            throw new IllegalArgumentException("Nobody at this table is called "
                    + Text.quote(typed) + ". --first takes "
                    + String.join(", ", names) + " or random.");
        }
        return seat;
    }

    /**
     * Whether they only repeat what a record says, whoever started its
     * game.
     */
    boolean agreeWith(List<Seat> seats) {
        return (first == null || starter(seats) <= 0)
                && IntStream.range(0, seats.size())
                        .filter(seat -> seat == 0 || seats.get(seat).isHuman())
                        .mapToObj(seat -> Seating.from(seats, seat))
                        .anyMatch(this::describe);
    }

    private boolean describe(List<Seat> listed) {
        return (name == null || name.strip().equals(listed.get(0).name()))
                && (opponents == null
                        || Seating.describes(opponents(), listed));
    }
}
