package dev.dice.app.save;

import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.SlotTakenException;
import dev.dice.app.platform.Storage;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.GameState;
import dev.dice.core.record.Recorder;
import dev.dice.core.text.Text;

/**
 * Saves a game after every step. If that fails it remembers why, and tries
 * again at the next.
 */
public final class Autosave {
    private final Storage storage;
    private final boolean small;
    private SaveSlot slot;
    private String remark = "";

    /** Whether the slot holds the game as it stood before the latest step. */
    private boolean current;
    private String problem = "";

    /**
     * Takes an open slot of some storage.
     *
     * @param holdsGame whether the game was read from the slot, which then
     * stays untouched until a step is taken
     */
    public Autosave(Storage storage, SaveSlot slot, boolean holdsGame) {
        this.storage = storage;
        this.slot = slot;
        small = storage.isSmall();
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
    public <S extends GameState<S, M>, M> void follow(Recorder<S, M> recorder) {
        recorder.game().addListener(new DeclarationListener<S, M>() {
            @Override
            public void on(Event<S, M> event) {
                save(recorder, current && !small);
            }

            @Override
            public void onDeclaration(Declaration<S, M> declaration) {
                // Any other may raise the version, in the record's first line.
                save(recorder, current && !small
                        && declaration.fact() instanceof Fact.TookOver);
            }
        });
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
            if (!mayAppend || !slot.append(recorder.lastStepLines())) {
                slot.write(recorder.record().toString());
            }
            problem = "";
            current = true;
        } catch (SlotTakenException e) {
            // Neither side's moves may be lost.
            slot.close(false);
            slot = storage.newSlot();
            remark = Text.printable(e.getMessage())
                    + " This game goes on as a copy.";
            saveWhole(recorder);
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

    /**
     * Returns, once, what the player should know of the latest save; an empty
     * text if nothing.
     */
    public String takeRemark() {
        String taken = remark;
        remark = "";
        return taken;
    }

    /** Gives up the slot. */
    public void close(boolean doneWith) {
        slot.close(doneWith);
    }
}
