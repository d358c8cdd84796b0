package dev.dice.app;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.players.Seating;
import dev.dice.app.save.Autosave;
import dev.dice.app.save.SavedGame;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.setup.Setup;
import dev.dice.app.setup.SetupText;
import dev.dice.app.table.Preparation;
import dev.dice.app.view.Offer;
import dev.dice.app.view.View;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.core.record.Seat;
import java.util.ArrayList;
import java.util.List;

/**
 * What lasts from game to game: the set-up, the seed, and the advisor. It
 * turns a choice or a save into a game being prepared.
 */
final class Lobby {
    private final Platform platform;
    private long seed;

    /** Null until it is needed, as play by lines has none. */
    private Setup setup;
    private String problem = "";
    private AdvisorSource<?, ?> advisors;

    Lobby(Platform platform, long firstSeed) {
        this.platform = platform;
        seed = firstSeed;
    }

    Setup setup() {
        if (setup == null) {
            setup = SetupText.read(platform.storage().recallSetup(), platform);
        }
        return setup;
    }

    View view() {
        return new View.Setup(setup().rows(), setup.choice().rules(), problem,
                Offer.list(new Offer(Command.START, "Start")));
    }

    /** Takes an action at the set-up, and tells whether it was accepted. */
    boolean change(Action action) {
        problem = "";
        try {
            if (action instanceof Action.ChangeRow turn) {
                setup().change(setup().rows().get(turn.row()),
                        turn.direction());
            } else if (action instanceof Action.FillRow fill) {
                setup().fill(setup().rows().get(fill.row()), fill.text());
            } else if (action instanceof Action.UseRules use) {
                setup().use(use.rules());
            }
        } catch (IllegalArgumentException e) {
            problem = e.getMessage();
        }
        return problem.length() == 0;
    }

    /** The record of a game that has had no step. */
    GameRecord<?, ?> newGame(GameChoice choice) {
        choice.rules().start(choice.opponents().size() + 1);
        List<Seat> listed = Seating.seats(choice.name(), choice.opponents(),
                choice.rules(), platform.computers());
        int starter = choice.starter(seed);
        // Loaded dice belong to a seat, so their players stay where they are.
        return choice.rules() instanceof GreedRules greed
                && greed.hasLoadedDice()
                ? emptyRecord(greed, listed, starter, choice.rolls())
                        : emptyRecord(choice.rules(),
                                Seating.from(listed, starter), 0,
                                choice.rolls());
    }

    private <S extends GameState<S, M>, M> GameRecord<S, M>
            emptyRecord(Rules<S, M> rules, List<Seat> seats, int first,
                    Rolls rolls) {
        // These never move: the preparation builds the real ones.
        List<Player<S, M>> standIns = new ArrayList<>();
        for (Seat seat : seats) {
            standIns.add(seat.isHuman() ? Player.human(seat.name()) : Player.of(
                    seat.name(), seat.strategyId(), (state, chance) -> null));
        }
        return new Recorder<>(rules, standIns, first, seed++, rolls).record();
    }

    /**
     * A screen's set-up remembers the game started last, however that was
     * chosen. A saved one may be anybody's, so only its tutor and pace count.
     */
    Preparation<?, ?> prepare(SavedGame game, GameChoice choice,
            boolean resumed) {
        // A finished game is only being looked at.
        if (platform.style().isScreen()
                && game.record().state().phase() != Phase.OVER) {
            setup().adopt(resumed ? setup().choice().with(choice.assistance())
                    : choice);
            remember();
        }
        return prepare(game.record(),
                new Autosave(platform.storage(), game.slot(), game.inSlot()),
                choice.assistance());
    }

    @SuppressWarnings("unchecked") // equal rules have the same types
    private <S extends GameState<S, M>, M> Preparation<S, M> prepare(
            GameRecord<S, M> record, Autosave autosave, Assistance assistance) {
        if (advisors == null
                || !advisors.serves(record.rules(), record.seats().size())) {
            // A phone has no room for two.
            dropAdvisor();
            advisors = new AdvisorSource<>(platform, record.rules(),
                    record.seats().size());
        }
        return new Preparation<>(platform, (AdvisorSource<S, M>) advisors,
                record, autosave, assistance);
    }

    void remember() {
        platform.storage().rememberSetup(SetupText.write(setup()));
    }

    void receive(SolveResult result) {
        if (advisors != null) {
            advisors.receive(result);
        }
    }

    void dropAdvisor() {
        if (advisors != null) {
            advisors.close();
        }
        advisors = null;
    }
}
