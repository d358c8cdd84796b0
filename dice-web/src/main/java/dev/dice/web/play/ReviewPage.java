package dev.dice.web.play;

import dev.dice.app.action.Command;
import dev.dice.app.view.ReviewReport;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.Tone;
import dev.dice.app.view.View;
import dev.dice.core.text.Text;
import dev.dice.web.dom.ChartFigure;
import dev.dice.web.dom.DiceRow;
import dev.dice.web.dom.Element;
import dev.dice.web.dom.SolveBar;
import dev.dice.web.shell.Page;
import java.util.List;

/**
 * A finished game's review: the chart, luck against skill, and the
 * mistakes.
 */
public final class ReviewPage implements Page {
    /** The least figure that fills its bar. */
    private static final double LEAST_SCALE = 0.01;
    /** A player's further mistakes are folded away. */
    private static final int MISTAKES_SHOWN = 3;

    private final BrowserSession session;
    private final SolveBar solveBar;
    private ReviewReport drawn;
    private boolean asked;

    /** Takes the session whose game it reviews. */
    public ReviewPage(BrowserSession session) {
        this.session = session;
        solveBar = new SolveBar("review-solve", session::act);
    }

    @Override
    public void show(String id) {
        asked = false;
        if (session.open(id)) {
            session.watch(this::draw);
        }
    }

    @Override
    public void hide() {
        session.watch(null);
    }

    private void draw(View view) {
        Element.byId("review-report").show(view instanceof View.Review);
        Element result = Element.byId("review-result");
        if (view instanceof View.Review review) {
            ReviewReport.Charted report =
                    (ReviewReport.Charted) review.report();
            result.text(review.title() + ". " + report.result());
            solveBar.draw(review.estimating(), review.offers());
            if (!report.equals(drawn)) {
                draw(report);
            }
        } else if (view instanceof TableView table
                && table.stage() != Stage.OVER) {
            session.controller().act(Command.PAUSE);
            result.text("This game is not over yet.");
        } else if (view instanceof TableView && !asked) {
            asked = true;
            session.act(Command.REVIEW);
        } else {
            result.text(view instanceof TableView table
                    && !table.waiting().isBusy() && !table.notes().isEmpty()
                            ? table.notes().get(0).text()
                            : "Going through the game...");
        }
    }

    private void draw(ReviewReport.Charted report) {
        drawn = report;
        Element.byId("review-explanation").text(report.explanation());
        ChartFigure.label("review", report.chart());
        String points = ChartFigure.points(report.chart().lines().get(0));
        Element.byId("review-line").attribute("points", points);
        int size = ChartFigure.SIZE;
        Element.byId("review-area").attribute("points",
                points + size + "," + size + " 0," + size);
        double largest = report.players().stream().mapToDouble(
                player -> Math.max(Math.abs(player.luck()), player.lost()))
                .reduce(LEAST_SCALE, Math::max);
        Element.byId("review-players").list(report.players(), "review-player",
                (card, player) -> {
                    card.find("h3").text(player.name());
                    card.find(".verdict").text(player.verdict());
                    bar(card.find(".luck"), player.luck() / largest,
                            player.luckText());
                    bar(card.find(".skill"), -player.lost() / largest,
                            player.lostText());
                });
        Element.byId("review-mistakes").list(report.players(), "review-slips",
                ReviewPage::drawMistakes);
    }

    private static void bar(Element row, double share, String text) {
        row.mark("tone", share < 0 ? Tone.BAD : Tone.GOOD)
                .share(Math.abs(share) / 2).find("b").text(text);
    }

    private static void drawMistakes(Element section,
            ReviewReport.Graded player) {
        List<ReviewReport.DrawnMistake> mistakes = player.mistakes();
        int shown = Math.min(MISTAKES_SHOWN, mistakes.size());
        section.find("h3").text(player.name() + ": " + (mistakes.isEmpty()
                ? "no mistakes" : Text.count(mistakes.size(), "mistake")));
        section.find(".first").list(mistakes.subList(0, shown), "review-slip",
                ReviewPage::drawMistake);
        section.find("details").show(shown < mistakes.size()).find("summary")
                .text("Show " + (mistakes.size() - shown) + " more");
        section.find(".rest").list(mistakes.subList(shown, mistakes.size()),
                "review-slip", ReviewPage::drawMistake);
    }

    private static void drawMistake(Element item,
            ReviewReport.DrawnMistake mistake) {
        item.find(".when").text(mistake.when());
        item.find(".cost").text(mistake.cost());
        item.find(".played p").text(mistake.played());
        item.find(".better p").text(mistake.better());
        DiceRow.draw(item.find(".played .dice"), mistake.playedDice());
        DiceRow.draw(item.find(".better .dice"), mistake.betterDice());
    }
}
