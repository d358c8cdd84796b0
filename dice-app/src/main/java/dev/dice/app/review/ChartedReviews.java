package dev.dice.app.review;

import dev.dice.ai.Advisor;
import dev.dice.ai.review.Mistake;
import dev.dice.ai.review.PlayerReview;
import dev.dice.ai.review.Review;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.board.GameParts;
import dev.dice.app.games.Games;
import dev.dice.app.view.ReviewReport;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reviews a game at the table, in figures for a front end that draws. */
public final class ChartedReviews extends TableReviews {
    @Override
    public <S extends GameState<S, M>, M> ReviewReport
            full(GameRecord<S, M> record, Advisor<S, M> advisor) {
        Review<S, M> review = Review.of(record, advisor);
        boolean exact = review.isExact();
        List<ReviewReport.Graded> players = new ArrayList<>();
        for (PlayerReview<S, M> player : review.players()) {
            players.add(new ReviewReport.Graded(player.name(),
                    Text.capitalise(
                            Verdict.words(player.luck(), player.lost(), exact)),
                    player.luck(), Figures.signed(player.luck()), player.lost(),
                    Figures.signed(-player.lost()), slips(player)));
        }
        List<Double> chances = review.winChances();
        List<Double> open = chances.subList(0, Math.max(1, chances.size() - 1));
        S end = record.state();
        return new ReviewReport.Charted(
                (end.phase() == Phase.OVER
                        ? players.get(end.winner()).name() + " won. " : "")
                        + (exact ? "Every chance is exact."
                                : "The chances are estimates."),
                players.get(0).name() + "'s chance to win",
                "It started at " + AdviceWords.chance(chances.get(0), exact)
                        + ", and ran from "
                        + AdviceWords.chance(Collections.min(open), exact)
                        + " to "
                        + AdviceWords.chance(Collections.max(open), exact)
                        + " before the end.",
                chances, players);
    }

    private static <S extends GameState<S, M>, M> List<ReviewReport.Slip>
            slips(PlayerReview<S, M> player) {
        List<ReviewReport.Slip> slips = new ArrayList<>();
        for (Mistake<S, M> mistake : player.mistakes()) {
            S state = mistake.state();
            GameParts<S, M> parts = Games.parts(state.rules());
            slips.add(new ReviewReport.Slip(
                    "Turn " + mistake.turn() + ", " + Steps.stakes(state),
                    Figures.signed(-mistake.lost()),
                    "Chose to " + parts.describe(state, mistake.played()),
                    parts.diceAfter(state, mistake.played()),
                    "Better to " + parts.describe(state, mistake.better()),
                    parts.diceAfter(state, mistake.better())));
        }
        return slips;
    }
}
