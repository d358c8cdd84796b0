package dev.dice.web.play;

import dev.dice.app.action.Command;
import dev.dice.app.view.ReviewReport;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.Tone;
import dev.dice.app.view.View;
import dev.dice.core.text.Text;
import dev.dice.web.dom.ChartLine;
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
    private static final int PERCENT = 100;

    /** A player's further mistakes are folded away. */
    private static final int SLIPS_SHOWN = 3;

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
        Element.byId("review-chart-title").text(report.chartTitle());
        Element.byId("review-chart-words").text(report.chartInWords());
        Element.byId("review-explanation").text(report.explanation());
        for (int i = 0; i < report.scale().size(); i++) {
            Element.byId("review-scale").child(i).text(report.scale().get(i));
        }
        String points = ChartLine.points(report.chances());
        Element.byId("review-line").attribute("points", points);
        Element.byId("review-area").attribute("points", points + ChartLine.SIZE
                + "," + ChartLine.SIZE + " 0," + ChartLine.SIZE);
        double largest = report.players().stream().mapToDouble(
                player -> Math.max(Math.abs(player.luck()), player.lost()))
                .reduce(1.0 / PERCENT, Math::max);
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
                ReviewPage::drawSlips);
    }

    private static void bar(Element row, double share, String text) {
        row.mark("tone", share < 0 ? Tone.BAD : Tone.GOOD)
                .style("--share", (int) (Math.abs(share) * PERCENT / 2) + "%")
                .find("b").text(text);
    }

    private static void drawSlips(Element section, ReviewReport.Graded player) {
        List<ReviewReport.Slip> slips = player.slips();
        int shown = Math.min(SLIPS_SHOWN, slips.size());
        section.find("h3").text(player.name() + ": " + (slips.isEmpty()
                ? "no mistakes" : Text.count(slips.size(), "mistake")));
        section.find(".first").list(slips.subList(0, shown), "review-slip",
                ReviewPage::drawSlip);
        section.find("details").show(shown < slips.size()).find("summary")
                .text("Show " + (slips.size() - shown) + " more");
        section.find(".rest").list(slips.subList(shown, slips.size()),
                "review-slip", ReviewPage::drawSlip);
    }

    private static void drawSlip(Element item, ReviewReport.Slip slip) {
        item.find(".when").text(slip.when());
        item.find(".cost").text(slip.cost());
        item.find(".played p").text(slip.played());
        item.find(".better p").text(slip.better());
        DiceRow.draw(item.find(".played .dice"), slip.playedDice());
        DiceRow.draw(item.find(".better .dice"), slip.betterDice());
    }
}
