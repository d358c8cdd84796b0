package dev.dice.app.card;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.card.CardFitter;
import dev.dice.ai.greed.card.CardGrade;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.help.ScoringTable;
import dev.dice.app.solving.PortableComputers;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.function.Function;

/**
 * Makes a card and then measures it, in steps so short that a browser can draw
 * between them.
 */
public final class CardMaker {
    /** After so many games there is a figure, which the rest sharpen. */
    private static final int FIRST_FIGURE = 50;

    private final GreedRules rules;
    private final CardFitter fitter;
    private final Advisor<GreedState, GreedMove> advisor;
    private StrategyCard card;
    private CardGrade grade;

    /**
     * Will measure by estimates, which need no solved game.
     *
     * @throws IllegalArgumentException naming the cause, if the rules can have
     * no card
     */
    public CardMaker(Rules<?, ?> rules) {
        this(rules, new PortableComputers()::estimate);
    }

    /** Will measure by an advisor, asked for once the rules are accepted. */
    public CardMaker(Rules<?, ?> rules,
            Function<GreedRules, Advisor<GreedState, GreedMove>> advisors) {
        if (!(rules instanceof GreedRules greed)) {
            throw new IllegalArgumentException(
                    "There is a strategy card only for Greed, not for "
                            + rules.game().title() + ".");
        }
        this.rules = greed;
        fitter = new CardFitter(greed);
        advisor = advisors.apply(greed);
    }

    /** Tells whether the card has been made, if not yet measured. */
    public boolean hasCard() {
        return card != null;
    }

    /** Tells whether it has been measured too. */
    public boolean isDone() {
        return hasCard() && grade.isDone();
    }

    /** Does all the work that is left. */
    public void finish() {
        while (!isDone()) {
            step();
        }
    }

    /** Does a little of it, and tells whether more is left. */
    public boolean step() {
        if (isDone()) {
            return false;
        } else if (hasCard()) {
            grade.step();
        } else if (!fitter.isDone()) {
            fitter.step();
        } else {
            card = fitter.card();
            grade = new CardGrade(card, advisor);
        }
        return !isDone();
    }

    /** Returns the card's numbers. */
    public StrategyCard card() {
        return card;
    }

    /** Returns its measurement. */
    public CardGrade grade() {
        return grade;
    }

    /** Returns the steps to follow. */
    public List<CardSection> sections() {
        return CardWords.sections(card);
    }

    /** Returns the scoring table: a label and its points in each row. */
    public List<List<String>> scoring() {
        return ScoringTable.rows(rules.scoring()).stream()
                .map(row -> List.of(row.label(), row.points())).toList();
    }

    /** Says how close to perfect the card is, or what is being done. */
    public String verdict() {
        if (!isDone() && (!hasCard() || grade.games() < FIRST_FIGURE)) {
            return hasCard() ? "Measuring how good it is..."
                    : "Working out the card for these rules...";
        } else if (!grade.isMeasured()) {
            return "Games under these rules take too long to measure how "
                    + "good this card is.";
        }
        return "This card wins "
                + AdviceWords.chance(grade.winRate(), grade.isExact())
                + " of games for two against perfect play, where 50% is the "
                + "most. That is measured over " + Text.number(grade.games())
                + " games, to within " + AdviceWords.percent(grade.margin())
                + ", by the " + (grade.isExact() ? "exact" : "estimated")
                + " chance that each move gives away.";
    }
}
