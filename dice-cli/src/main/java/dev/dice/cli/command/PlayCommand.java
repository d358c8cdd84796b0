package dev.dice.cli.command;

import dev.dice.ai.jvm.CachedSolver;
import dev.dice.ai.jvm.Threads;
import dev.dice.app.Controller;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Computers;
import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.Style;
import dev.dice.app.players.Seating;
import dev.dice.app.save.SavedGame;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.view.View;
import dev.dice.cli.bot.BotComputers;
import dev.dice.cli.bot.Bots;
import dev.dice.cli.io.ExitGuard;
import dev.dice.cli.io.Failure;
import dev.dice.cli.io.Folders;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.SystemText;
import dev.dice.cli.play.Farewell;
import dev.dice.cli.play.LinePlay;
import dev.dice.cli.play.TerminalSession;
import dev.dice.cli.save.SaveFile;
import dev.dice.cli.save.Saves;
import dev.dice.cli.screen.FullScreen;
import dev.dice.cli.screen.Screen;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays a game, on the screen or by lines. */
@CommandLine.Command(name = "play",
        description = "Play against the computer or other people.",
        footer = {"  dice play",
                "  dice play --rules farkle --vs clever,gambler,coward "
                        + "--name Ada",
                "  dice play --game new-dice --target 50",
                "  dice play --rules farkle-ten --vs none",
                "  dice play --manual-dice --vs human:Bo",
                "  dice play --vs mine --bot \"mine=python3 bot.py\"",
                "  dice play --resume"})
final class PlayCommand extends BaseCommand {
    /** The table itself gives up on a player after half a minute. */
    private static final int MAX_BOT_SECONDS = 25;

    @Mixin
    private RulesOptions options;
    @Mixin
    private PluginOptions plugins;
    @Mixin
    private BotOptions botOptions;
    @Mixin
    private SeatOptions seats;
    @Mixin
    private ExactOption exact;
    @Option(names = "--seed", paramLabel = "N",
            description = "The same seed and moves give the same game.")
    private Long seed;
    @Option(names = "--pace", paramLabel = "MS",
            description = "The pause between a computer's steps (900).")
    private Integer pace;
    @Option(names = "--tutor", negatable = true,
            description = "Ask before a move that gives away more than a "
                    + "point of winning chance.")
    private Boolean tutor;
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

    /** Null until it is open. */
    private volatile Screen screen;

    @Override
    void run(Host host) {
        Numbers.within("--pace", pace == null ? 0 : pace, 0,
                Assistance.MAX_PACE);
        if (seats.name() != null) {
            Seating.checkedName(seats.name());
        }
        Saves saves = new Saves(Folders.of(host).data());
        Farewell farewell = new Farewell(host, saves,
                plugins.asTyped() + botOptions.asTyped()
                        + (Boolean.TRUE.equals(tutor) ? " --tutor" : "")
                        + (exact.isGiven() ? " --exact" : ""),
                save != null || (resume != null && !resume.isEmpty()));
        Bots bots = botOptions.open(Bots.Sharing.ONE_FOR_ALL, MAX_BOT_SECONDS);
        ExitGuard guard = new ExitGuard(host, () -> {
            closeScreen();
            farewell.sayInHaste();
        });
        try (bots; guard) {
            play(host, saves, farewell, new BotComputers(plugins.roster(),
                    exact.isGiven(), bots, botOptions.commands()));
        } catch (Failure e) {
            // The table passes on only the words for what went wrong.
            throw bots.lastFailure()
                    .map(cause -> new Failure(e.getMessage(), cause)).orElse(e);
        }
    }

    private void closeScreen() {
        if (screen != null) {
            screen.close();
        }
    }

    private void play(Host host, Saves saves, Farewell farewell,
            BotComputers computers) {
        ResumeChoice resumeChoice = new ResumeChoice(saves, computers);
        SavedGame saved = resume == null ? null : resumed(saves, resumeChoice);
        boolean byLines = plain || manualDice
                || (saved != null && (saved.record().rolls() == Rolls.TYPED
                        || saved.record().state().phase() == Phase.OVER));
        boolean onScreen = !byLines && Screen.isAvailable(host);
        Style style = onScreen ? Style.FULL_SCREEN
                : host.terminal() ? Style.LINES : Style.PIPE;
        long firstSeed = seed != null ? seed
                : ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
        CachedSolver solver =
                new CachedSolver(Threads.cores(), Folders.of(host).cache());
        try (TerminalSession session = new TerminalSession(style, saves,
                computers, solver, firstSeed)) {
            // Before the screen opens, which would hide a refusal.
            begin(session.controller(), saves, saved, onScreen, computers);
            List<String> remarks = new ArrayList<>(resumeChoice.remarks());
            session.controller().lastChoice().ifPresent(game -> {
                exact.warning(game.rules(), game.opponents().size() + 1)
                        .ifPresent(remarks::add);
                remarks.addAll(computers.unseated(
                        game.opponents().stream().map(Seating::idOf).toList()));
            });
            if (onScreen) {
                screen = Screen.open(host);
                try {
                    new FullScreen(screen, session, remarks).run();
                } finally {
                    closeScreen();
                }
            } else {
                remarks.forEach(host::warn);
                LinePlay.play(host, session);
            }
            farewell.say(session, onScreen);
        }
    }

    /**
     * The screen remembers the name, the tutor and the pace. Lines start from
     * the defaults, so that a script always plays alike.
     */
    private void begin(Controller controller, Saves saves, SavedGame saved,
            boolean onScreen, Computers computers) {
        GameChoice last = onScreen ? controller.setup().choice() : null;
        Assistance assistance = new Assistance(
                tutor != null ? tutor : onScreen && last.assistance().tutor(),
                pace != null ? pace : onScreen ? last.assistance().pace() : 0);
        String player = seats.name() != null ? seats.name()
                : onScreen ? last.name() : Seating.DEFAULT_NAME;
        if (saved != null) {
            controller.resume(saved, assistance);
        } else if (!onScreen || options.anyGiven() || seats.describeGame()
                || save != null) {
            saves.saveNextAs(save);
            controller.start(seats.choice(options.rules(), player,
                    manualDice ? Rolls.TYPED : Rolls.SEEDED, assistance,
                    computers));
        } else {
            controller.setup().adopt(new GameChoice(last.rules(), player,
                    last.opponents(), last.first(), last.rolls(), assistance));
            if (seed == null && seats.name() == null) {
                controller.showStart();
            }
            if (controller.view() instanceof View.Start start
                    && start.saved().isEmpty()) {
                controller.act(Command.NEW_GAME);
            }
        }
    }

    private SavedGame resumed(Saves saves, ResumeChoice choice) {
        SavedGame saved = resume.isEmpty() ? choice.latest()
                : choice.named(SystemText.path(resume));
        SaveFile file = saves.current();
        return file.closeIfRefused(() -> {
            checkAgainst(saved.record());
            SaveSlot slot = saves.goOn(file, save);
            return new SavedGame(saved.record(), slot, slot == file);
        });
    }

    /** Options may repeat what a saved game says, but not change it. */
    private void checkAgainst(GameRecord<?, ?> record) {
        boolean samePlayers = seats.agreeWith(record.seats());
        boolean sameDice = (seed == null || seed == record.seed())
                && (!manualDice || record.rolls() == Rolls.TYPED);
        if (!samePlayers || !sameDice || !options.agreeWith(record.rules())) {
            throw new IllegalArgumentException(
                    "A resumed game keeps its own rules, players, seed and "
                            + "dice. Drop the options that change them.");
        }
    }
}
