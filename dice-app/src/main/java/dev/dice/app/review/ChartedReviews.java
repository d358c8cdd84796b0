package dev.dice.app.review;

import dev.dice.ai.Advisor;
import dev.dice.ai.review.PlayerReview;
import dev.dice.ai.review.Review;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.platform.Reviewer;
import dev.dice.app.text.Prose;
import dev.dice.app.view.ChartView;
import dev.dice.app.view.ReviewReport;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;

/** Reviews a game at the table, in figures for a front end that draws. */
public final class ChartedReviews implements Reviewer {
    /** A page wraps its lines, so no name is shortened. */
    @Override
    public <S extends GameState<S, M>, M> List<String>
            summary(GameRecord<S, M> record, Advisor<S, M> advisor) {
        return ((ReviewReport.Charted) full(record, advisor)).players().stream()
                .map(player -> player.name() + ": "
                        + Prose.uncapitalise(player.verdict()))
                .toList();
    }

    @Override
    public <S extends GameState<S, M>, M> ReviewReport
            full(GameRecord<S, M> record, Advisor<S, M> advisor) {
        if (SoloReview.suits(record)) {
            return inPoints(record);
        }
        Review<S, M> review = Review.of(record, advisor);
        boolean exact = review.isExact();
        return new ReviewReport.Charted(
                outcome(record) + (exact ? "Every chance is exact."
                        : "The chances are estimates."),
                chart(ChartedSeat.of(record, review), exact),
                "What the dice and each player's choices did to their chance "
                        + "to win, added up over the game. Going from 40% to "
                        + "45% counts as 5%.",
                review.players().stream().map(player -> graded(player, exact))
                        .toList());
    }

    private static String outcome(GameRecord<?, ?> record) {
        return record.state().phase() == Phase.OVER
                ? ReviewText.outcome(record) + " " : "";
    }

    private static ChartView chart(ChartedSeat seat, boolean exact) {
        List<Double> chances = seat.chances();
        List<Double> open = chances.subList(0, Math.max(1, chances.size() - 1));
        return ChartView.ofChances(seat.name() + "'s chance to win",
                "It started at " + AdviceWords.chance(chances.get(0), exact)
                        + ", and ran from "
                        + AdviceWords.chance(Collections.min(open), exact)
                        + " to "
                        + AdviceWords.chance(Collections.max(open), exact)
                        + " before the end.",
                List.of(chances), exact);
    }

    private static <S extends GameState<S, M>, M> ReviewReport.Graded
            graded(PlayerReview<S, M> player, boolean exact) {
        return graded(player.name(),
                Verdict.words(player.luck(), player.lost(), exact),
                player.luck(), player.lost(),
                player.mistakes().stream().map(CostlyChoice::of).toList(),
                Figures::signed);
    }

    private static ReviewReport.Graded graded(String name, String verdict,
            double luck, double lost,
            List<? extends CostlyChoice<?, ?>> choices,
            DoubleFunction<String> signed) {
        return new ReviewReport.Graded(name, Text.capitalise(verdict), luck,
                signed.apply(luck), lost, signed.apply(-lost),
                choices.stream()
                        .map(one -> one.drawn(signed.apply(-one.lost())))
                        .toList());
    }

    private static <S extends GameState<S, M>, M> ReviewReport
            inPoints(GameRecord<S, M> record) {
        SoloReview<S, M> solo = SoloReview.of(record);
        String name = record.seats().get(0).name();
        List<Integer> scores = new ArrayList<>(List.of(0));
        solo.turns().forEach(turn -> scores.add(turn.score()));
        return new ReviewReport.Charted(outcome(record).trim(),
                ChartView.ofScores(name, scores, solo.turns().size()),
                "The points that the dice and the choices added or cost, "
                        + "against average dice and the best play.",
                List.of(graded(name, Verdict.inPoints(solo.luck(), solo.lost()),
                        solo.luck(), solo.lost(), solo.costlyChoices(),
                        Figures::signedPoints)));
    }
}
