package dev.dice.app.card;

import dev.dice.ai.greed.card.BankPressure;
import dev.dice.ai.greed.card.MapBands;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.app.card.CardSection.Part;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.HotDice;
import dev.dice.core.greed.Overshoot;
import dev.dice.core.greed.Toggle;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Words a {@link StrategyCard} as the steps that its player takes. */
public final class CardWords {
    private static final String DICE_LEFT = "Dice left";
    private static final int SMALLEST_GROUP = 3;
    private static final int EXAMPLE_TURN = 300;
    private static final int EXAMPLE_LEFT = 50;

    private final StrategyCard card;
    private final GreedRules rules;

    private CardWords(StrategyCard card) {
        this.card = card;
        rules = card.rules();
    }

    /** Returns the page's parts in order. */
    public static List<CardSection> sections(StrategyCard card) {
        CardWords words = new CardWords(card);
        List<CardSection> sections = new ArrayList<>();
        sections.add(words.map());
        sections.add(words.keep());
        List<List<String>> examples = KeepExamples.table(card);
        if (examples.size() > 1) {
            sections.add(new CardSection(Part.ASIDE, "Step 2, worked out",
                    "What to keep of these scoring dice, by how many were "
                            + "rolled.", examples));
        }
        sections.add(words.bank());
        if (!card.groupBankAt().isEmpty()) {
            sections.add(words.group());
        }
        if (!card.finishingLead().isEmpty()) {
            sections.add(words.finish());
        }
        if (!card.takeOverAt().isEmpty()) {
            sections.add(words.takeOver());
        }
        return sections;
    }

    /** Returns the name of a line. */
    public static String letter(int line) {
        return String.valueOf((char) ('A' + line));
    }

    private CardSection map() {
        MapBands bands = card.bands();
        List<List<String>> table = new ArrayList<>();
        table.add(figures(bands.byRounds() ? "Your lead" : "You",
                bands.columns()));
        for (int row = 0; row < card.map().size(); row++) {
            List<String> cells = new ArrayList<>();
            cells.add(Text.number(bands.rows().get(row)));
            for (int line : card.map().get(row)) {
                cells.add(letter(line));
            }
            table.add(cells);
        }
        return new CardSection(Part.MAP, "1. Before your turn, find your line",
                howToReadMap(), table);
    }

    private String howToReadMap() {
        boolean byRounds = card.bands().byRounds();
        String text = byRounds
                ? "Your lead over the best other score is down the side, and "
                        + "the round along the top."
                : "Your score is down the side, and the best other score "
                        + "along the top.";
        text += " Take the last figure that has been reached";
        text += byRounds || rules.afterThirdBust(0) < 0 ? ", or else the first."
                : ".";
        if (card.lines().size() > 1) {
            text += " A is the safest line, and "
                    + letter(card.lines().size() - 1) + " the boldest.";
        }
        if (rules.minPlayers() == 1) {
            text += " Alone, always play line " + letter(card.soloLine()) + ".";
        }
        return text;
    }

    private CardSection keep() {
        return new CardSection(Part.KEEP, "2. After each roll, choose a keep",
                "To the points of each keep add the bonus for the dice that "
                        + "it leaves; hot dice leave " + rules.dice()
                        + ". Choose the highest sum; of equals, the most "
                        + "points, then the most dice left. A bonus is never "
                        + "scored.",
                List.of(diceHeadings(), figures("Bonus", card.keepBonus())));
    }

    private CardSection bank() {
        List<BankPressure> pressures =
                switchesLines() ? BankPressure.under(rules) : List.of();
        List<String> headings = diceHeadings();
        String text = "Count your turn's points with that keep. If it leaves "
                + "points that you could bank, add those "
                + StrategyCard.EXTRA_WEIGHT + " times" + (mayBarKeeps()
                        ? "; if you may bank only less than it scores, take "
                                + "the gap off as many times." : ".")
                + " So " + EXAMPLE_TURN + ", with " + EXAMPLE_LEFT
                + " points not kept, counts as "
                + (EXAMPLE_TURN + StrategyCard.EXTRA_WEIGHT * EXAMPLE_LEFT)
                + ". Bank all that you may if the count reaches your line's "
                + "figure for the dice that the keep leaves, or if that wins "
                + "the game. Otherwise, or if you may not bank, roll on with "
                + "the keep.";
        if (rules.settings().get(GreedSettings.OVERSHOOT) == Overshoot.BUST) {
            text += " To finish, bank the keep that hits the target exactly; "
                    + "one that passes it does not count as a keep.";
        }
        for (BankPressure pressure : pressures) {
            boolean busts = pressure == BankPressure.TWO_BUSTS;
            String heading = busts ? "2 busts" : "Not open";
            headings.add(heading);
            text += (busts ? " After two busts in a row"
                    : (pressures.size() > 1 ? " Else, until" : " Until")
                            + " you have opened")
                    + ", your line is the one that \"" + heading
                    + "\" gives for the letter from step 1.";
        }
        List<List<String>> table = new ArrayList<>();
        table.add(headings);
        for (StrategyCard.Line line : card.lines()) {
            List<String> cells =
                    figures("Line " + letter(table.size() - 1), line.bankAt());
            for (BankPressure pressure : pressures) {
                cells.add(letter(card.instead(line, pressure)));
            }
            table.add(cells);
        }
        return new CardSection(Part.BANK, "3. Bank or roll?", text, table);
    }

    private boolean switchesLines() {
        for (int line = 0; line < card.lines().size(); line++) {
            for (int other : card.lines().get(line).instead()) {
                if (other != line) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean mayBarKeeps() {
        return rules.settings().get(GreedSettings.CONFIRM) == Toggle.ON
                || rules.hotDice() != HotDice.OPTIONAL;
    }

    private CardSection group() {
        // A group takes three dice, and hot dice end it.
        int cells = 1 + rules.dice() - SMALLEST_GROUP;
        return new CardSection(Part.ASIDE, "With dice to add to",
                "If a keep leaves you three or more alike that later dice "
                        + "may add to, use this bonus in step 2. Step 3's "
                        + "count must then reach this total too.",
                List.of(diceHeadings().subList(0, cells),
                        figures("Bonus", card.groupBonus()).subList(0, cells),
                        figures("Total", card.groupBankAt()).subList(0,
                                cells)));
    }

    private CardSection finish() {
        return new CardSection(Part.ASIDE, "At the finish",
                (rules.rounds() > 0 ? "In the last round, unless you are alone,"
                        : "On your last turn, or when your bank would reach "
                                + Text.number(rules.target()) + ",")
                        + " use this in place of step 3. Bank all that you may "
                        + "if that wins the game, or puts you this far ahead "
                        + "of everyone. Go by the dice that your keep leaves.",
                List.of(diceHeadings(), figures("Lead", card.finishingLead())));
    }

    private CardSection takeOver() {
        return new CardSection(Part.ASIDE, "Take over, or start afresh?",
                "Take over a turn that has at least this much at stake"
                        + (rules.mostTotal(0) > rules.target() ? "."
                                : ", if that is less than you need."),
                List.of(diceHeadings(), figures("Total", card.takeOverAt())));
    }

    private List<String> diceHeadings() {
        List<String> cells = new ArrayList<>();
        cells.add(DICE_LEFT);
        for (int dice = 1; dice <= rules.dice(); dice++) {
            cells.add(String.valueOf(dice));
        }
        return cells;
    }

    private static List<String> figures(String heading, List<Integer> points) {
        List<String> cells = new ArrayList<>();
        cells.add(heading);
        for (int figure : points) {
            cells.add(figure == StrategyCard.NEVER ? "never"
                    : Text.number(figure));
        }
        return cells;
    }
}
