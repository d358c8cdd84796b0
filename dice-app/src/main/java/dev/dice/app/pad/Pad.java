package dev.dice.app.pad;

import dev.dice.core.English;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.PadState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A score pad: its rules, its players and its entries, with the game that the
 * engine makes of them. Immutable. Each pad holds the one before its last
 * entry, so that an entry and its undoing take no time.
 */
public final class Pad {
    /** Far more than any evening, and little enough for a small heap. */
    static final int MAX_ENTRIES = 100_000;

    private final GreedRules rules;
    private final TableOrder table;
    private final PadState state;
    private final int size;

    // Both are null before the first entry.
    private final Pad previous;
    private final Entry last;

    private Pad(GreedRules rules, TableOrder table, PadState state,
            Pad previous, Entry last) {
        this.rules = rules;
        this.table = table;
        this.state = state;
        this.previous = previous;
        this.last = last;
        size = previous == null ? 0 : previous.size + 1;
    }

    /**
     * Returns an empty pad, on which the first name starts.
     *
     * @throws IllegalArgumentException unless the rules are Greed's with fair
     * dice, and there are one to twelve good names, no two alike
     */
    public static Pad start(Rules<?, ?> rules, List<String> names) {
        GreedRules greed = checkedRules(rules);
        return new Pad(greed, TableOrder.start(names),
                PadState.start(greed, names.size()), null, null);
    }

    /**
     * Returns rules that a pad can be kept under.
     *
     * @throws IllegalArgumentException with the reason, for any others
     */
    public static GreedRules checkedRules(Rules<?, ?> rules) {
        if (!(rules instanceof GreedRules greed)) {
            throw new IllegalArgumentException("The pad keeps score for Greed, "
                    + "not for " + rules.game().title() + ".");
        } else if (greed.hasLoadedDice()) {
            throw new IllegalArgumentException("The pad is for fair dice, as "
                    + "it never learns which dice are left. Choose rules "
                    + "without a loadout.");
        }
        return greed;
    }

    /**
     * Returns this pad with one more entry, whatever the rules say of it. After
     * the end it is kept, but not counted.
     *
     * @throws IllegalArgumentException if that player cannot join or leave, or
     * the pad is full
     */
    public Pad with(Entry typed) {
        if (size == MAX_ENTRIES) {
            throw new IllegalArgumentException("A pad holds at most "
                    + Text.number(MAX_ENTRIES) + " entries.");
        }
        Entry entry = table.spelt(typed);
        return new Pad(rules, table.after(entry),
                isOver() ? state : after(entry), this, entry);
    }

    private PadState after(Entry entry) {
        int named = table.names().indexOf(entry.name());
        return switch (entry.kind()) {
            case BANK -> state.afterBank(entry.total());
            case BUST -> state.afterBust();
            case WIN -> state.afterWinningRoll();
            case SKIP -> state.afterSkip();
            case JOIN -> named < 0 ? state.afterJoining()
                    : state.afterReturning(named);
            case LEAVE -> state.afterLeaving(named);
        };
    }

    /**
     * Says why the rules would refuse an entry now; empty if they would not.
     */
    String objection(Entry entry) {
        if (isOver()) {
            return "";
        } else if (entry.kind() == Entry.Kind.BANK) {
            return state.whyNotBank(entry.total()).map(English::of).orElse("");
        }
        return entry.kind() == Entry.Kind.WIN
                && rules.scoring().winningRolls().isEmpty()
                        ? "Under these rules no roll can win outright." : "";
    }

    /**
     * Returns the pad as it was before a player's turn in some round.
     *
     * @throws IllegalArgumentException if there is no such turn
     */
    Pad before(int round, int seat) {
        for (Pad pad = this; pad.previous != null; pad = pad.previous) {
            if (pad.last.isTurn() && pad.previous.round() == round
                    && pad.previous.due() == seat) {
                return pad.previous;
            }
        }
        throw new IllegalArgumentException(everyone().get(seat)
                + " has no entry in round " + Text.number(round) + ".");
    }

    /** Replaces the turn that followed an earlier pad, and replays the rest. */
    Pad corrected(Pad earlier, Entry turn) {
        Pad pad = earlier.with(turn);
        for (Pad step : steps().subList(earlier.size + 2, size + 1)) {
            pad = pad.with(step.last);
        }
        return pad;
    }

    /** Returns the pad after each of its entries, from the empty one on. */
    List<Pad> steps() {
        List<Pad> steps = new ArrayList<>();
        for (Pad pad = this; pad != null; pad = pad.previous) {
            steps.add(pad);
        }
        Collections.reverse(steps);
        return steps;
    }

    /** Returns every turn in order, those that are not counted too. */
    public List<PadTurn> turns() {
        List<PadTurn> turns = new ArrayList<>();
        for (Pad pad : steps()) {
            if (pad.last != null && pad.last.isTurn()) {
                Pad before = pad.previous;
                turns.add(new PadTurn(before.round(), before.due(), pad.last,
                        pad.score(before.due()) - before.score(before.due()),
                        !before.isOver(),
                        before.objection(pad.last)));
            }
        }
        return turns;
    }

    /**
     * Returns an empty pad for those still at the table, or for all if only one
     * is. They keep their order, starting at a seat.
     */
    public Pad rematch(int starter) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < everyone().size(); i++) {
            int seat = (starter + i) % everyone().size();
            if (i == 0 || playsRematch(seat)) {
                names.add(everyone().get(seat));
            }
        }
        return start(rules, names);
    }

    /** Tells whether a seat would be in a {@link #rematch}. */
    public boolean playsRematch(int seat) {
        return table.order().isOver() || !table.order().hasLeft(seat);
    }

    /** Returns the rules. */
    public GreedRules rules() {
        return rules;
    }

    /** Returns the players by seat, those who have left included. */
    public List<String> names() {
        return everyone().subList(0, state.players());
    }

    /** Returns the names, and then those whose joining is not counted. */
    public List<String> everyone() {
        return table.names();
    }

    /**
     * Finds a player's seat, whatever the letter case.
     *
     * @throws IllegalArgumentException if there is no such player
     */
    public int seatOf(String name) {
        return table.seatOf(name);
    }

    /** Returns a seat's score. */
    public int score(int seat) {
        return seat < state.players() ? state.score(seat) : 0;
    }

    /** Returns the scores by seat. */
    public List<Integer> scores() {
        List<Integer> scores = new ArrayList<>();
        while (scores.size() < state.players()) {
            scores.add(score(scores.size()));
        }
        return scores;
    }

    /** Tells whether a seat takes no part in the game as it stands. */
    public boolean isOut(int seat) {
        return seat >= state.players() || state.hasLeft(seat);
    }

    /** Tells whether somebody has won. */
    public boolean isOver() {
        return state.isOver();
    }

    /** Returns whose turn it is or, once the game is over, who has won. */
    public int seat() {
        return state.seat();
    }

    /** Returns the round that the next turn would be in, from 1. */
    public int round() {
        return table.round();
    }

    /** Tells whether the turn that is due may take over the last bank. */
    public boolean hasOffer() {
        return position().offer().isPresent();
    }

    /** Counts the entries. */
    public int size() {
        return size;
    }

    /** The seat that the next turn would belong to, even after the end. */
    int due() {
        return table.order().seat();
    }

    /** The turn that is due, as an advisor can judge it. */
    GreedState position() {
        return PadOffer.withOffer(this, state.position());
    }

    PadState state() {
        return state;
    }

    /** Null before the first entry. */
    Pad previous() {
        return previous;
    }

    /** Null before the first entry. */
    Entry last() {
        return last;
    }
}
