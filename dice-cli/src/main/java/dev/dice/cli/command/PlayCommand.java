package dev.dice.cli.command;

import dev.dice.ai.internal.Pace;
import dev.dice.ai.internal.Seating;
import dev.dice.ai.roster.Roster;
import dev.dice.ai.table.Setup;
import dev.dice.cli.io.Host;
import dev.dice.cli.play.LinePlay;
import dev.dice.cli.play.Lobby;
import dev.dice.cli.play.Session;
import dev.dice.cli.screen.Screen;
import dev.dice.cli.screen.ScreenGames;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays a game, on the screen or by lines. */
@Command(name = "play",
        description = "Play against the computer or other people.",
        footer = {"  dice play",
            "  dice play --rules farkle --vs clever,gambler,coward --name Ada",
            "  dice play --game new-dice --target 50"})
final class PlayCommand extends BaseCommand {
    private static final int MAX_PACE = 10_000;

    @Mixin
    private RulesOptions options;
    @Option(names = "--vs", paramLabel = "A,B,C", split = ",",
            hideParamSyntax = true,
            description = "The opponents: random, coward, gambler, clever (the "
                    + "default), max-score, expert, human or human:NAME.")
    private List<String> opponents;
    @Option(names = "--name", paramLabel = "NAME", description = "Your name.")
    private String name;
    @Option(names = "--seed", paramLabel = "N",
            description = "The same seed and moves give the same game.")
    private Long seed;
    @Option(names = "--pace", paramLabel = "MS",
            description = "The pause between a computer's steps (900).")
    private int pace = Pace.NORMAL;
    @Option(names = "--tutor",
            description = "Speak up when a move gives away more than a point "
                    + "of winning chance.")
    private boolean tutor;
    @Option(names = "--plain",
            description = "Play by lines, even on a terminal.")
    private boolean plain;

    @Override
    void run(Host host) {
        Numbers.within("--pace", pace, 0, MAX_PACE);
        Lobby lobby = new Lobby(Roster.load(), solver(host),
                name == null ? Seating.DEFAULT_NAME : name, seed, tutor);
        boolean chosen = options.anyGiven() || opponents != null;
        // Before the screen opens, so that a bad option is reported plainly.
        Session<?, ?> session = chosen ? start(lobby) : null;
        Optional<Screen> screen = plain ? Optional.empty() : Screen.open(host);
        if (screen.isPresent()) {
            new ScreenGames(screen.get(), lobby, pace).run(session)
                    .forEach(host::say);
        } else {
            if (session == null) {
                session = start(lobby);
            }
            LinePlay.play(host, session);
        }
    }

    private Session<?, ?> start(Lobby lobby) {
        return lobby.start(options.rules(), opponents == null
                ? List.of(Setup.DEFAULT_OPPONENT) : opponents);
    }
}
