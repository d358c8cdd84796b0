package dev.dice.app.desk;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.PointAdvice;
import dev.dice.ai.greed.TurnOdds;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.ranking.GreedWords;
import dev.dice.app.view.Tone;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Rates what only Greed has: an offer to take over a turn, and playing
 * alone.
 */
final class GreedRatings {
    private final GreedDesk parts;

    /** Made when one who plays alone first asks. */
    private PointAdvice points;

    GreedRatings(GreedDesk parts) {
        this.parts = parts;
    }

    Rating<GreedState, GreedMove> rate(
            Supplier<Advisor<GreedState, GreedMove>> source, GreedState state) {
        if (state.players() == 1) {
            return byPoints(state);
        }
        Advisor<GreedState, GreedMove> advisor = source.get();
        Rating<GreedState, GreedMove> rating = Rating.of(parts, advisor, state);
        return state.offer().isEmpty() ? rating
                : new Rating<>(answers(advisor, state), rating.outlook());
    }

    private static List<Option<GreedState, GreedMove>>
            answers(Advisor<GreedState, GreedMove> advisor, GreedState state) {
        GreedState taken = state.takeOver();
        GreedState fresh = state.withTurn(0, state.rules().dice());
        String total = Text.number(taken.turn().points());
        String mover = DeskWords.mover(state);
        Option<GreedState, GreedMove> take = answer(advisor,
                new Step<>(taken, Tone.NOTABLE,
                        mover + " took over " + total + "."),
                "Take over " + total, GreedWords.answer(state, true));
        Option<GreedState, GreedMove> leave = answer(advisor,
                new Step<>(fresh, Tone.PLAIN, mover + " started afresh."),
                "Start afresh", GreedWords.answer(state, false));
        return advisor.winChance(taken) > advisor.winChance(fresh)
                ? List.of(take, leave) : List.of(leave, take);
    }

    private static Option<GreedState, GreedMove> answer(
            Advisor<GreedState, GreedMove> advisor, Step<GreedState> step,
            String label, String words) {
        GreedState after = step.state();
        return new Option<>(null, step, label,
                new DeskView.Move(Text.capitalise(words),
                        Rating.odds(
                                AdviceWords.chance(advisor.winChance(after),
                                        advisor.isExact(after)) + " to win",
                                TurnOdds.bustChance(after))));
    }

    private Rating<GreedState, GreedMove> byPoints(GreedState state) {
        if (points == null) {
            points = PointAdvice.of(state.rules());
        }
        List<Option<GreedState, GreedMove>> options = new ArrayList<>();
        for (PointAdvice.Rated rated : points.rank(state)) {
            options.add(Rating.option(parts, state, rated.move(),
                    GreedWords.points(rated.points(), rated.move().banks())));
        }
        return new Rating<>(options, "This turn: "
                + GreedWords.points(points.expected(state), false));
    }
}
