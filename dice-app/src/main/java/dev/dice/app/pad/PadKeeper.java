package dev.dice.app.pad;

import dev.dice.app.platform.SaveSlot;
import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a pad for a table: takes entries and corrections, undoes and redoes
 * them, says what each did, and saves at every step. What it refuses, with an
 * {@link IllegalArgumentException}, changes nothing.
 */
public final class PadKeeper {
    /** Before so many steps, undoing only takes entries off. */
    private static final int MAX_REMEMBERED = 200;

    private final SaveSlot slot;
    private final List<Change> done = new ArrayList<>();
    private final List<Change> undone = new ArrayList<>();
    private Pad pad;
    private List<Line> news = List.of();
    private String unsaved = "";

    /** A step between two pads, named for the news of its undoing. */
    private record Change(Pad before, Pad after, String name) {
    }

    /** Takes a pad, and the open slot that holds it or is to. */
    public PadKeeper(Pad pad, SaveSlot slot) {
        this.pad = pad;
        this.slot = slot;
    }

    /** Saves a new pad in an empty slot, and keeps it. */
    public static PadKeeper start(Pad pad, SaveSlot slot) {
        PadKeeper keeper = new PadKeeper(pad, slot);
        keeper.save(false);
        return keeper;
    }

    /** Returns the pad as it stands. */
    public Pad pad() {
        return pad;
    }

    /** Returns what the last step did, short of the win. */
    public List<Line> news() {
        return news;
    }

    /** Returns why the pad is not saved; an empty text if it is. */
    public String unsaved() {
        return unsaved;
    }

    /**
     * Writes an entry.
     *
     * @throws QuestionedException if the rules object, and the table does not
     * insist
     */
    public void enter(Entry entry, boolean insists) {
        if (pad.isOver()) {
            throw new IllegalArgumentException("The game is over. Undo or "
                    + "correct an entry to go on with it.");
        }
        question(pad, entry, insists);
        Pad next = pad.with(entry);
        change(new Change(pad, next, PadWords.lastEntry(next)), true);
        news = PadWords.news(next);
    }

    /** Corrects a player's turn in some round, on the same terms. */
    public void fix(int round, int seat, Entry turn, boolean insists) {
        Pad earlier = pad.before(round, seat);
        question(earlier, turn, insists);
        Pad old = pad;
        String whose = PadWords.whose(pad, round, seat);
        change(new Change(old, old.corrected(earlier, turn),
                "the correction of " + whose), false);
        news = List.of(new Line(Tone.NOTABLE, whose + " is now " + turn.word()
                + "." + PadWords.effectOfFix(old, pad, earlier.size())));
    }

    private static void question(Pad before, Entry entry, boolean insists) {
        String objection = before.objection(entry);
        if (!insists && !objection.isEmpty()) {
            throw new QuestionedException(objection);
        }
    }

    private void change(Change change, boolean addsEntry) {
        undone.clear();
        remember(change);
        pad = change.after();
        save(addsEntry);
    }

    private void remember(Change change) {
        done.add(change);
        if (done.size() > MAX_REMEMBERED) {
            done.remove(0);
        }
    }

    /** Tells whether there is a step to take back. */
    public boolean canUndo() {
        return pad.size() > 0;
    }

    /** Takes back the last step or, on a pad just opened, the last entry. */
    public void undo() {
        if (!canUndo()) {
            throw new IllegalArgumentException("There is nothing to undo.");
        }
        Change change = done.isEmpty()
                ? new Change(pad.previous(), pad, PadWords.lastEntry(pad))
                : done.remove(done.size() - 1);
        undone.add(change);
        moveTo(change.before(), "Undone: " + change.name() + ".");
    }

    /** Tells whether a step has been undone, and no other taken since. */
    public boolean canRedo() {
        return !undone.isEmpty();
    }

    /** Takes the step that was undone last again. */
    public void redo() {
        if (!canRedo()) {
            throw new IllegalArgumentException("There is nothing to redo.");
        }
        Change change = undone.remove(undone.size() - 1);
        remember(change);
        moveTo(change.after(), "Redone: " + change.name() + ".");
    }

    private void moveTo(Pad other, String words) {
        pad = other;
        news = List.of(new Line(Tone.NOTABLE, words));
        save(false);
    }

    /** The game goes on when saving fails, and each step tries again. */
    private void save(boolean addsEntry) {
        try {
            if (!addsEntry || !unsaved.isEmpty()
                    || !slot.append(PadRecord.lastLines(pad))) {
                slot.write(PadRecord.write(pad));
            }
            unsaved = "";
        } catch (IllegalArgumentException e) {
            unsaved = e.getMessage();
        }
    }

    /** Lets go of the slot. A finished pad is no longer listed as open. */
    public void close() {
        slot.close(pad.isOver() && unsaved.isEmpty());
    }
}
