package dev.dice.midlet.store;

import dev.dice.core.Event;
import dev.dice.core.GameState;
import dev.dice.core.Listener;
import dev.dice.core.record.Recorder;
import java.io.IOException;
import javax.microedition.rms.RecordStoreException;

/**
 * Saves a game to the record store after every step, and removes it when it is
 * over.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class Autosave<S extends GameState<S, M>, M>
        implements Listener<S, M> {
    private final Recorder<S, M> recorder;
    private final Runnable warn;
    private boolean warned;

    /** Takes what to do the first time that saving fails. */
    public Autosave(Recorder<S, M> recorder, Runnable warn) {
        this.recorder = recorder;
        this.warn = warn;
    }

    @Override
    public void on(Event<S, M> event) {
        if (recorder.game().isOver()) {
            Slot.GAME.clear();
        } else {
            save();
        }
    }

    /** Saves the game as it stands. */
    public void save() {
        try {
            Slot.GAME.write(recorder.record().toString());
        } catch (RecordStoreException | IOException e) {
            if (!warned) {
                warn.run();
            }
            warned = true;
        }
    }
}
