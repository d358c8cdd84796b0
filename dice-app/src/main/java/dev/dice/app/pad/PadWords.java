package dev.dice.app.pad;

import dev.dice.app.greed.TurnGoal;
import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.core.English;
import dev.dice.core.Fact;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** What a pad says: what an entry did, what a player needs, and who has won. */
public final class PadWords {
    private PadWords() {
    }

    /** Returns the win, as in "Ada wins with 10,050!", of a finished pad. */
    public static String result(Pad pad) {
        Pad end = pad;
        while (end.previous().isOver()) {
            end = end.previous();
        }
        int winner = pad.seat();
        return English.of(
                end.last().kind() == Entry.Kind.WIN
                        ? new Fact.WinningRoll(winner)
                        : new Fact.Won(winner, pad.score(winner)),
                pad.names().get(winner)).text();
    }

    /** Returns "Bo's turn". */
    public static String turn(Pad pad) {
        return pad.names().get(pad.seat()) + "'s turn";
    }

    /** Returns "round 3", with the number of any fixed rounds. */
    public static String round(Pad pad) {
        int rounds = pad.rules().rounds();
        return "round " + Text.number(pad.round())
                + (rounds == 0 ? "" : " of " + rounds);
    }

    /** Says what the rules and the scores ask of the turn that is due. */
    public static String needs(Pad pad) {
        GreedRules rules = pad.rules();
        GreedState state = pad.position();
        int score = pad.score(pad.seat());
        List<String> told = new ArrayList<>();
        told.add(TurnGoal.leastBank(state));
        if (rules.rounds() == 0 && !state.isFinalRound()
                && score < rules.target()
                && state.mostTotal()
                        > rules.target() - state.score(pad.seat())) {
            told.add(Text.number(rules.target() - score)
                    + (rules.ending() == Ending.IMMEDIATE ? " more to win."
                            : " more to the target."));
        }
        told.add(TurnGoal.of(state));
        state.offer().ifPresent(offer -> told.add("May take over "
                + Text.number(offer.points()) + "; enter the whole total."));
        told.removeIf(String::isEmpty);
        return Text.join(" ", told);
    }

    /** Names a turn, as in "Bo's round 3". */
    public static String whose(Pad pad, int round, int seat) {
        return pad.everyone().get(seat) + "'s round " + Text.number(round);
    }

    /** Lists the scores, as in "Ada 350, Bo 0". */
    public static String scores(Pad pad) {
        List<String> scores = new ArrayList<>();
        for (String name : pad.names()) {
            scores.add(name + " " + Text.number(pad.score(scores.size())));
        }
        return Text.join(", ", scores);
    }

    /** Joins some news, in the tone of the last of it. */
    public static Line inOneLine(List<Line> news) {
        Line all = Line.NONE;
        for (Line line : news) {
            all = new Line(line.tone(),
                    (all.text() + " " + line.text()).trim());
        }
        return all;
    }

    /** Names a pad's last entry, as in "Bo's 350". */
    static String lastEntry(Pad pad) {
        Entry entry = pad.last();
        return entry.isTurn()
                ? pad.everyone().get(pad.previous().due()) + "'s "
                        + entry.word()
                : entry.name() + (entry.kind() == Entry.Kind.JOIN ? " joining"
                        : " leaving");
    }

    /** Says what a pad's last entry did, short of the win. */
    static List<Line> news(Pad pad) {
        Pad before = pad.previous();
        Entry entry = pad.last();
        int seat = entry.isTurn() ? before.seat() : pad.seatOf(entry.name());
        String name = pad.names().get(seat);
        int score = pad.score(seat);
        List<Line> news = new ArrayList<>();
        news.add(switch (entry.kind()) {
            case BANK -> entry.total() > 0
                    ? said(new Fact.Banked(seat, entry.total(), score), name)
                    : new Line(Tone.BAD,
                            name + " loses " + Text.number(-entry.total())
                                    + " and has " + Text.number(score) + ".");
            case BUST -> new Line(Tone.BAD, name + " busts.");
            case WIN -> new Line(Tone.NOTABLE, name + " has a winning roll.");
            case SKIP -> new Line(Tone.PLAIN, name + " skips a turn.");
            case JOIN -> new Line(Tone.PLAIN,
                    name + (seat < before.names().size()
                            ? " is back, on " + Text.number(score) + "."
                            : " joins, and plays last in each round."));
            case LEAVE -> new Line(Tone.PLAIN, name + " leaves.");
        });
        if (entry.kind() == Entry.Kind.BUST && score < before.score(seat)) {
            news.add(said(
                    new Fact.Penalty(seat, before.score(seat) - score, score),
                    name));
        }
        if (seat == before.seat()) {
            pad.state().newsSince(before.state())
                    .ifPresent(fact -> news.add(said(fact, name)));
        }
        return news;
    }

    private static Line said(Fact fact, String name) {
        return Line.of(English.of(fact, name));
    }

    /**
     * Says what a correction did to the entries after it, with a space before
     * each sentence.
     *
     * @param from how many entries came before the one corrected
     */
    static String effectOfFix(Pad old, Pad fixed, int from) {
        int flagged = 0;
        int uncounted = 0;
        for (Pad was = old, now = fixed; now.size() > from + 1;
                was = was.previous(), now = now.previous()) {
            Entry entry = now.last();
            uncounted += now.previous().isOver() ? 1 : 0;
            flagged += was.previous().objection(entry).isEmpty()
                    && !now.previous().objection(entry).isEmpty() ? 1 : 0;
        }
        return (flagged == 0 ? ""
                : " Now against the rules, but still counted: "
                        + entries(flagged) + ", flagged with !.")
                + (uncounted == 0 ? ""
                        : " Past the end, so kept but not counted: "
                                + entries(uncounted) + ".")
                + (old.isOver() && !fixed.isOver() ? " The game goes on." : "");
    }

    private static String entries(int count) {
        return Text.number(count)
                + (count == 1 ? " later entry" : " later entries");
    }
}
