package dev.dice.cli.command;

import dev.dice.ai.internal.Pace;
import dev.dice.ai.table.Seating;
import dev.dice.ai.table.Setup;
import dev.dice.cli.io.Folders;
import dev.dice.cli.io.Host;
import dev.dice.cli.play.LinePlay;
import dev.dice.cli.play.Lobby;
import dev.dice.cli.play.Session;
import dev.dice.cli.save.SaveFile;
import dev.dice.cli.save.Saves;
import dev.dice.cli.screen.Screen;
import dev.dice.cli.screen.ScreenGames;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import dev.dice.core.record.Seat;
import java.nio.file.Path;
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
            "  dice play --game new-dice --target 50",
            "  dice play --manual-dice --vs human:Bo", "  dice play --resume"})
final class PlayCommand extends BaseCommand {
    private static final int MAX_PACE = 10_000;

    @Mixin
    private RulesOptions options;
    @Mixin
    private PluginOptions plugins;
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
    @Option(names = "--manual-dice",
            description = "Roll real dice, the computer's too, and type them "
                    + "in.")
    private boolean manualDice;
    @Option(names = "--save", paramLabel = "FILE",
            description = "Save to this file, not the data folder.")
    private Path save;
    @Option(names = "--resume", arity = "0..1", paramLabel = "FILE",
            description = "Continue this game, or the last unfinished one.")
    private String resume;
    @Option(names = "--plain",
            description = "Play by lines, even on a terminal.")
    private boolean plain;

    @Override
    void run(Host host) {
        Numbers.within("--pace", pace, 0, MAX_PACE);
        Saves saves = new Saves(Folders.data(host));
        Lobby lobby = new Lobby(plugins.roster(), solver(host), saves,
                name == null ? Seating.DEFAULT_NAME : name, seed, tutor);
        // Before the screen opens, so that a bad option is reported plainly.
        Session<?, ?> session = null;
        if (resume != null) {
            session = resumed(lobby, saves);
        } else if (options.anyGiven() || opponents != null || manualDice
                || save != null) {
            session = start(lobby);
        }
        String again = plugins.asTyped() + (tutor ? " --tutor" : "");
        boolean byLines = plain || (session != null
                && (session.hasTypedRolls() || session.game().isOver()));
        Optional<Screen> screen =
                byLines ? Optional.empty() : Screen.open(host);
        if (screen.isPresent()) {
            session = new ScreenGames(screen.get(), lobby, pace, host)
                    .run(session, seed == null && name == null, again);
        } else if (session == null) {
            session = start(lobby);
        }
        if (session != null) {
            LinePlay.play(host, session, again);
        }
    }

    private Session<?, ?> start(Lobby lobby) {
        return lobby.start(options.rules(),
                opponents == null ? List.of(Setup.DEFAULT_OPPONENT) : opponents,
                manualDice ? Rolls.TYPED : Rolls.SEEDED, save);
    }

    private Session<?, ?> resumed(Lobby lobby, Saves saves) {
        SaveFile file = resume.isEmpty() ? saves.lastUnfinished()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no unfinished game to resume. Start one "
                                + "with: dice play"))
                : saves.open(Path.of(resume));
        try {
            GameRecord<?, ?> record = file.read();
            checkAgainst(record);
            if (save != null && !Saves.isSame(save, file)) {
                file.close();
                file = saves.create(save);
            }
            return lobby.resume(record, file);
        } catch (IllegalArgumentException e) {
            file.close();
            throw e;
        }
    }

    /** Options may repeat what a saved game says, but not change it. */
    private void checkAgainst(GameRecord<?, ?> record) {
        List<Seat> seats = record.seats();
        boolean samePlayers = (name == null
                || name.strip().equals(seats.get(0).name()))
                && (opponents == null || Seating.describes(opponents, seats));
        boolean sameDice = (seed == null || seed == record.seed())
                && (!manualDice || record.rolls() == Rolls.TYPED);
        if (!samePlayers || !sameDice || !options.agreeWith(record.rules())) {
            throw new IllegalArgumentException(
                    "A resumed game keeps its own rules, players, seed and "
                            + "dice. Drop the options that change them.");
        }
    }

}
