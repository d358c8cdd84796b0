package dev.dice.app.review;

import dev.dice.ai.Advisor;
import dev.dice.ai.review.PlayerReview;
import dev.dice.ai.review.Review;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.view.ReviewReport;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Reviews a game at the table, in figures for a front end that draws. */
public final class ChartedReviews extends TableReviews {
    @Override
    public <S extends GameState<S, M>, M> ReviewReport
            full(GameRecord<S, M> record, Advisor<S, M> advisor) {
        if (SoloReview.suits(record)) {
            return inPoints(record);
        }
        Review<S, M> review = Review.of(record, advisor);
        boolean exact = review.isExact();
        List<ReviewReport.Graded> players = new ArrayList<>();
        for (PlayerReview<S, M> player : review.players()) {
            players.add(new ReviewReport.Graded(player.name(),
                    Text.capitalise(
                            Verdict.words(player.luck(), player.lost(), exact)),
                    player.luck(), Figures.signed(player.luck()), player.lost(),
                    Figures.signed(-player.lost()),
                    player.mistakes().stream()
                            .map(mistake -> Misstep.of(mistake)
                                    .drawn(Figures.signed(-mistake.lost())))
                            .toList()));
        }
        ChartedSeat seat = ChartedSeat.of(record, review);
        List<Double> chances = seat.chances();
        List<Double> open = chances.subList(0, Math.max(1, chances.size() - 1));
        return new ReviewReport.Charted(
                outcome(record) + (exact ? "Every chance is exact."
                        : "The chances are estimates."),
                seat.name() + "'s chance to win",
                "It started at " + AdviceWords.chance(chances.get(0), exact)
                        + ", and ran from "
                        + AdviceWords.chance(Collections.min(open), exact)
                        + " to "
                        + AdviceWords.chance(Collections.max(open), exact)
                        + " before the end.",
                List.of("100%", "50%", "0%"), chances,
                "What the dice and each player's choices did to their "
                        + "chance to win, added up over the game. Going "
                        + "from 40% to 45% counts as 5%.",
                players);
    }

    private static String outcome(GameRecord<?, ?> record) {
        return record.state().phase() == Phase.OVER
                ? ReviewText.outcome(record) + " " : "";
    }

    private static <S extends GameState<S, M>, M> ReviewReport
            inPoints(GameRecord<S, M> record) {
        SoloReview<S, M> solo = SoloReview.of(record);
        String name = record.seats().get(0).name();
        List<Integer> scores = Stream
                .concat(Stream.of(0),
                        solo.turns().stream().map(SoloReview.GradedTurn::score))
                .toList();
        int least = Collections.min(scores);
        int most = Math.max(least + 2, Collections.max(scores));
        return new ReviewReport.Charted(outcome(record).trim(),
                name + "'s score",
                "It came to " + Text.number(record.state().score(0)) + " in "
                        + Text.count(solo.turns().size(), "turn") + ".",
                Stream.of(most, (most + least) / 2, least).map(Text::number)
                        .toList(),
                scores.stream()
                        .map(score -> (double) (score - least) / (most - least))
                        .toList(),
                "The points that the dice and the choices added or cost, "
                        + "against average dice and the best play.",
                List.of(new ReviewReport.Graded(name,
                        Text.capitalise(
                                Verdict.inPoints(solo.luck(), solo.lost())),
                        solo.luck(), Figures.signedPoints(solo.luck()),
                        solo.lost(), Figures.signedPoints(-solo.lost()),
                        solo.missteps().stream()
                                .map(misstep -> misstep.drawn(
                                        Figures.signedPoints(-misstep.lost())))
                                .toList())));
    }
}
