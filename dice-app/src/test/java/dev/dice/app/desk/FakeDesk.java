package dev.dice.app.desk;

import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.parallel.Workers;
import dev.dice.app.AlteredComputers;
import dev.dice.app.platform.Background;
import dev.dice.app.platform.Computers;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.platform.Style;
import dev.dice.core.GameState;
import dev.dice.core.record.Positions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A desk for tests, whose slow work waits in a queue and whose solves end only
 * when told.
 */
final class FakeDesk implements Background {

    private static final Computers COMPUTERS =
            AlteredComputers.sharingEstimates();

    private final Deque<Runnable> work = new ArrayDeque<>();
    private final List<SolveRequest> requests = new ArrayList<>();
    private final AdviceDesk desk;
    private int cancelled;

    FakeDesk() {
        desk = new AdviceDesk(
                new Platform(Style.BROWSER, null, null, this, COMPUTERS, null));
    }

    /** Starts a game with a position's rules, scores and mover. */
    static FakeDesk at(String position) {
        return new FakeDesk().start(Positions.read(position));
    }

    FakeDesk start(GameState<?, ?> state) {
        return act(new DeskAction.Start(state.rules(),
                "" + state.rules().target(), standing(state)));
    }

    @SuppressWarnings("unchecked") // a state fits its own rules
    private static <S extends GameState<S, M>, M> TypedScores
            standing(GameState<S, M> state) {
        return DeskParts.of(state.rules()).standing((S) state);
    }

    /**
     * Takes words parted by spaces: digits, a key's name, "#" and a move's
     * index, or "/" and the dice left.
     */
    FakeDesk tap(String words) {
        for (String word : words.split(" ")) {
            if (word.startsWith("#")) {
                act(new DeskAction.Made(Integer.parseInt(word.substring(1))));
            } else if (word.startsWith("/")) {
                act(new DeskAction.Left(Integer.parseInt(word.substring(1))));
            } else if (word.matches("\\d*")) {
                word.chars().forEach(c -> act(new DeskAction.Digit(c - '0')));
            } else {
                act(DeskAction.Key.valueOf(word));
            }
        }
        return this;
    }

    FakeDesk act(DeskAction action) {
        desk.act(action);
        return settle();
    }

    FakeDesk settle() {
        while (!work.isEmpty()) {
            work.remove().run();
            desk.tick();
        }
        return this;
    }

    FakeDesk endSolve() {
        SolveRequest request = requests.get(requests.size() - 1);
        desk.receive(SolveResult.end(request,
                GameSolvers.solve(Positions.read(request.position()).rules(),
                        Workers.ONE, share -> {
                        })));
        return settle();
    }

    static FakeDesk restored(String saved) {
        FakeDesk next = new FakeDesk();
        next.desk.restore(saved);
        return next.settle();
    }

    /** Returns where the game stands, from the last step of its saved text. */
    String position() {
        List<String> lines = desk.save().lines().toList();
        return lines.get(lines.size() - 2).split("\\|", -1)[0];
    }

    /** Returns the news, the prompt and the goal on one line. */
    String words() {
        return (view().news().text() + " " + view().entry().prompt() + " "
                + view().entry().goal()).trim();
    }

    AdviceDesk desk() {
        return desk;
    }

    DeskView view() {
        return desk.view();
    }

    List<SolveRequest> requests() {
        return requests;
    }

    int cancelled() {
        return cancelled;
    }

    @Override
    public void run(Runnable job) {
        work.add(job);
    }

    @Override
    public void solve(SolveRequest request) {
        requests.add(request);
    }

    @Override
    public void cancelSolve() {
        cancelled++;
    }
}
