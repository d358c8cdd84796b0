package dev.dice.app.save;

import dev.dice.app.platform.SaveSlot;
import dev.dice.core.record.Recorder;
import dev.dice.core.text.Text;

/**
 * Saves a game after every step. If that fails it remembers why, and tries
 * again at the next.
 */
public final class Autosave {
    private final SaveSlot slot;
    private final boolean small;

    /** Whether the slot holds the game as it stood before the latest step. */
    private boolean current;
    private String problem = "";

    /**
     * Takes an open slot.
     *
     * @param small whether to save the latest turns alone
     * @param holdsGame whether the game was read from the slot, which then
     * stays untouched until a step is taken
     */
    public Autosave(SaveSlot slot, boolean small, boolean holdsGame) {
        this.slot = slot;
        this.small = small;
        current = holdsGame;
    }

    /**
     * Saves a game that has just been set up or resumed, unless the slot has
     * it.
     */
    public void begin(Recorder<?, ?> recorder) {
        if (!current) {
            saveWhole(recorder);
        }
    }

    /**
     * Saves each of a game's steps from now on, by adding it where possible:
     * writing all of a long game each time would cost ever more.
     */
    public void follow(Recorder<?, ?> recorder) {
        recorder.game().addListener(event -> save(recorder, current && !small));
    }

    /** Saves the game afresh, as after an undo. */
    public void saveWhole(Recorder<?, ?> recorder) {
        save(recorder, false);
    }

    private void save(Recorder<?, ?> recorder, boolean mayAppend) {
        if (small && recorder.game().isOver()) {
            // Nothing reads a finished game there, and a failed write would
            // leave the step before it to be continued.
            slot.close(true);
            problem = "";
            return;
        } else if (small) {
            recorder.forgetEarlierTurns();
        }
        try {
            if (!mayAppend || !slot.append(recorder.lastStep())) {
                slot.write(recorder.record().toString());
            }
            problem = "";
            current = true;
        } catch (IllegalArgumentException e) {
            problem = Text.printable(e.getMessage());
            current = false;
        }
    }

    /**
     * Returns why the game as it stands is not saved; an empty text if it
     * is.
     */
    public String problem() {
        return problem;
    }

    /** Gives up the slot. */
    public void close(boolean doneWith) {
        slot.close(doneWith);
    }
}
