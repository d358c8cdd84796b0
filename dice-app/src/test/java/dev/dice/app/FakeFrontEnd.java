package dev.dice.app;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.parallel.Workers;
import dev.dice.ai.roster.Roster;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Background;
import dev.dice.app.platform.Clock;
import dev.dice.app.platform.Computers;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.platform.Style;
import dev.dice.app.players.PhoneComputers;
import dev.dice.app.review.ChartedReviews;
import dev.dice.app.review.WrittenReviews;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.solving.PortableComputers;
import dev.dice.app.solving.RosterComputers;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.core.Rules;
import dev.dice.core.record.Positions;
import dev.dice.core.record.Rolls;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A front end for tests: its clock moves only when told, and its slow work
 * waits in a queue until it is run.
 */
public final class FakeFrontEnd implements Background {
    /** More steps than any test takes, so that a stuck game fails at once. */
    private static final int ENDLESS = 2000;
    private static final Computers COMPUTERS =
            new RosterComputers(Roster.load(), false);

    /**
     * A larger solve would take seconds, so it fails and estimates stand
     * in.
     */
    private static final int MAX_SOLVED = 3100;
    private static final Map<String, double[][]> SOLVED = new HashMap<>();

    private final Deque<Runnable> work = new ArrayDeque<>();
    private final List<SolveRequest> requests = new ArrayList<>();
    private final Set<String> cached = new HashSet<>();
    private final FakeStorage storage;
    private final Platform platform;
    private final Controller controller;
    private SolveRequest solving;
    private boolean holdsSolves;
    private long now;
    private int actionsTaken;

    /** Opens one with an empty store. */
    public FakeFrontEnd(Style style) {
        this(style, new FakeStorage(), style == Style.KEYPAD ? phoneComputers()
                : style == Style.BROWSER ? new PortableComputers() : COMPUTERS);
    }

    /** Opens one over a store, with players of the test's own. */
    public FakeFrontEnd(Style style, FakeStorage storage, Computers computers) {
        this.storage = storage;
        if (style == Style.KEYPAD) {
            storage.shrink();
        }
        platform = new Platform(style, () -> now, storage, this, computers,
                style == Style.KEYPAD ? null : style == Style.BROWSER
                        ? new ChartedReviews() : new WrittenReviews());
        controller = new Controller(platform, 1);
    }

    private static Computers phoneComputers() {
        return new PhoneComputers(name -> {
            throw new IOException("no table");
        });
    }

    /** Closes this one, and opens another over the same store. */
    public FakeFrontEnd relaunch() {
        controller.close();
        FakeFrontEnd next = new FakeFrontEnd(platform.style(), storage,
                platform.computers());
        next.controller.showStart();
        return next;
    }

    /**
     * Starts a game against opponents parted by spaces, and runs it until a
     * person is needed.
     */
    public FakeFrontEnd start(Rules<?, ?> rules, String opponents, Rolls rolls,
            boolean tutor) {
        controller.start(
                new GameChoice(rules, "Ann", List.of(opponents.split(" ")),
                        rolls, new Assistance(tutor, Assistance.USUAL_PACE)));
        return settle();
    }

    /** Starts a game of real dice against Bo, and enters some lines. */
    public static FakeFrontEnd typed(Style style, String rules, String lines) {
        return new FakeFrontEnd(style)
                .start(greed(rules), "human:Bo", Rolls.TYPED, false)
                .enter(lines);
    }

    /** Enters lines parted by semicolons. */
    public FakeFrontEnd enter(String lines) {
        for (String line : lines.split(";")) {
            act(new Action.Enter(line.trim()));
        }
        return this;
    }

    /** Takes actions, each followed by all that needs no person. */
    public FakeFrontEnd act(Action... actions) {
        for (Action action : actions) {
            assertTrue(++actionsTaken < ENDLESS, "The game gets nowhere.");
            controller.act(action);
            settle();
        }
        return this;
    }

    /** Runs until a person is needed. */
    public FakeFrontEnd settle() {
        boolean moved = true;
        for (int steps = 0; moved; steps++) {
            assertTrue(steps < ENDLESS, "The controller never rests.");
            moved = advance();
        }
        return this;
    }

    /**
     * Does the next piece of work, or moves the clock to the next tick; false
     * if there is neither.
     */
    public boolean advance() {
        if (!work.isEmpty()) {
            work.remove().run();
            controller.tick();
        } else if (solving != null && !holdsSolves) {
            SolveRequest request = solving;
            solving = null;
            controller.receive(SolveResult.end(request, table(request)));
        } else if (controller.nextTick() != Clock.NEVER) {
            waitForTick();
        } else {
            return false;
        }
        return true;
    }

    private double[][] table(SolveRequest request) {
        Rules<?, ?> rules = Positions.read(request.position()).rules();
        if (request.cachedOnly() ? !cached.contains(request.position())
                : rules.target() > MAX_SOLVED) {
            return null;
        }
        return SOLVED.computeIfAbsent(request.position(),
                text -> GameSolvers.solve(rules, Workers.ONE, share -> {
                }));
    }

    /** Lets a look-up find the table for some rules. */
    public FakeFrontEnd cache(Rules<?, ?> rules) {
        cached.add(Positions.write(rules.start(2)));
        return this;
    }

    /** Moves the clock to the next tick, and leaves any work undone. */
    public void waitForTick() {
        now = Math.max(now, controller.nextTick());
        controller.tick();
    }

    /** Lets time pass with no tick. */
    public void sleep(long millis) {
        now += millis;
    }

    /** Keeps solves from ending, or lets them. */
    public void holdSolves(boolean hold) {
        holdsSolves = hold;
    }

    /** Tells whether a solve has been asked for, and has not ended. */
    public boolean isSolving() {
        return solving != null;
    }

    /**
     * Plays to the end by the first command on offer that is enabled, banking
     * where it may.
     */
    public FakeFrontEnd playToEnd() {
        while (table().stage() != Stage.OVER) {
            move();
        }
        return this;
    }

    /** Makes one such move. */
    public FakeFrontEnd move() {
        List<Command> open = table().offers().stream().filter(Offer::enabled)
                .map(Offer::command).toList();
        TableView before = table();
        act(open.contains(Command.YES) ? Command.YES
                : table().board() instanceof BoardView.NewDice
                        ? new Action.Enter("6") : open.contains(Command.BANK)
                                ? Command.BANK : Command.ROLL);
        assertNotEquals(before, controller.view());
        return this;
    }

    /** Returns the table, which must be showing. */
    public TableView table() {
        return assertInstanceOf(TableView.class, controller.view());
    }

    /**
     * Returns the table's goal, prompt, notes and offers on one line, with
     * disabled offers in parentheses.
     */
    public String words() {
        TableView table = table();
        return Stream
                .of(Stream.of(table.goal(), table.prompt().text()),
                        table.notes().stream().map(Line::text),
                        table.offers().stream()
                                .map(offer -> offer.enabled()
                                        ? "[" + offer.label() + "]"
                                        : "(" + offer.label() + ")"))
                .flatMap(part -> part).filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** Returns the table's log on one line. */
    public String log() {
        return table().log().stream().map(line -> line.line().text())
                .collect(Collectors.joining(" "));
    }

    /** Returns the controller. */
    public Controller controller() {
        return controller;
    }

    /** Returns what the controller was given. */
    public Platform platform() {
        return platform;
    }

    /** Returns the store. */
    public FakeStorage storage() {
        return storage;
    }

    /** Returns every solve asked for. */
    public List<SolveRequest> requests() {
        return requests;
    }

    /** Returns the time. */
    public long now() {
        return now;
    }

    @Override
    public void run(Runnable job) {
        work.add(job);
    }

    @Override
    public void solve(SolveRequest request) {
        requests.add(request);
        solving = request;
    }

    @Override
    public void cancelSolve() {
        solving = null;
    }
}
