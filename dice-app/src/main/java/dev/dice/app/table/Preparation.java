package dev.dice.app.table;

import dev.dice.app.action.Command;
import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.games.Games;
import dev.dice.app.platform.Clock;
import dev.dice.app.platform.Job;
import dev.dice.app.platform.Platform;
import dev.dice.app.players.Opponents;
import dev.dice.app.save.Autosave;
import dev.dice.app.setup.Assistance;
import dev.dice.app.view.Offer;
import dev.dice.app.view.View;
import dev.dice.app.view.Waiting;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.core.record.Seat;
import java.util.ArrayList;
import java.util.List;

/**
 * The slow work before a game's first step: building its players, replaying it
 * if it is saved and, on a phone, building the advisor's tables.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Preparation<S extends GameState<S, M>, M> {
    private final Platform platform;
    private final AdvisorSource<S, M> advisors;
    private final GameRecord<S, M> record;
    private final Autosave autosave;
    private final Assistance assistance;
    private final long started;
    private final Job<Match<S, M>> job;

    /** The id of the player being built, or an empty text. */
    private volatile String building = "";

    /**
     * Starts the work for a game, new or not, whose players are all on
     * offer.
     */
    public Preparation(Platform platform, AdvisorSource<S, M> advisors,
            GameRecord<S, M> record, Autosave autosave, Assistance assistance) {
        this.platform = platform;
        this.advisors = advisors;
        this.record = record;
        this.autosave = autosave;
        this.assistance = assistance;
        started = platform.clock().millis();
        job = Job.start(platform.background(), this::prepare);
    }

    private Match<S, M> prepare() {
        if (platform.computers().buildsAdvisorFirst() && advisors.exists()) {
            advisors.judge();
        }
        List<Player<S, M>> players = new ArrayList<>();
        for (Seat seat : record.seats()) {
            building = seat.strategyId();
            players.add(player(seat).withName(seat.name()));
        }
        building = "";
        Recorder<S, M> recorder = Recorder.resume(record, players);
        if (platform.storage().isSmall()) {
            recorder.forgetEarlierTurns();
        }
        Match<S, M> match = new Match<>(recorder, autosave);
        if (record.rolls() == Rolls.SEEDED
                && !recorder.record().followsSeed()) {
            match.log().remark(
                    "This game's record has been changed: some of its rolls "
                            + "are not those of its seed.");
        }
        return match;
    }

    private Player<S, M> player(Seat seat) {
        if (seat.isHuman()) {
            return Player.human(seat.name());
        }
        return seat.strategyId().equals(Opponents.EXPERT)
                ? Player.of(seat.name(), Opponents.EXPERT,
                        new Expert<>(advisors))
                : platform.computers().player(seat.strategyId(),
                        record.rules());
    }

    /**
     * Returns the table once the work is done, and until then null.
     *
     * @throws GameFailure if the work failed
     */
    public Table<S, M> table() {
        if (!job.isDone()) {
            return null;
        }
        if (job.failure() != null) {
            throw new GameFailure((building.length() > 0
                    ? "The strategy " + building + " could not be built: "
                    : "The game could not be set up: ")
                    + platform.computers().describe(job.failure()));
        }
        // A screen has time to solve while a person reads, in case of a hint.
        boolean wanted = platform.style().isScreen() || assistance.tutor();
        for (Seat seat : record.seats()) {
            wanted |= seat.strategyId().equals(Opponents.EXPERT);
        }
        if (wanted) {
            advisors.solve();
            advisors.lookUp();
        }
        return new Table<>(platform, job.result(), advisors, assistance);
    }

    private boolean isSlow() {
        return platform.clock().millis() >= started + AutoPlay.SLOW_MILLIS;
    }

    /** Returns when a slow plug-in is to be named. */
    public long nextTick() {
        return isSlow() ? Clock.NEVER : started + AutoPlay.SLOW_MILLIS;
    }

    /** Returns the page to show meanwhile. */
    public View view() {
        String id = building;
        boolean named = isSlow() && id.length() > 0 && Opponents.isPlugIn(id);
        return new View.Preparing(
                Games.title(record.rules(), platform.storage()),
                new Waiting("Getting ready", advisors.percentBuilt()),
                named ? "The strategy " + id
                        + " is taking a long time to start." : "",
                Offer.list(new Offer(Command.BACK, "Cancel")));
    }

    /** Lets go of the save, which is as it was. */
    public void close() {
        autosave.close(false);
    }
}
