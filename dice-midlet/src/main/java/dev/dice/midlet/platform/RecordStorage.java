package dev.dice.midlet.platform;

import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.Storage;
import dev.dice.core.Rules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.microedition.rms.RecordStoreException;

/** The set-up and the one saved game, each in a record store. */
public final class RecordStorage implements Storage {
    @Override
    public String recallSetup() {
        try {
            return Store.SETUP.read();
        } catch (RecordStoreException | IOException e) {
            return "";
        }
    }

    @Override
    public void rememberSetup(String text) {
        Store.SETUP.clear();
        try {
            Store.SETUP.write(text);
        } catch (RecordStoreException | IOException e) {
            // The game matters more than remembering its set-up.
        }
    }

    @Override
    public List<SaveSlot> unfinished() {
        List<SaveSlot> slots = new ArrayList<>();
        if (!Store.GAME.isEmpty()) {
            slots.add(new GameSlot());
        }
        return slots;
    }

    @Override
    public SaveSlot newSlot() {
        Store.GAME.clear();
        return new GameSlot();
    }

    @Override
    public boolean isSmall() {
        return true;
    }

    @Override
    public Optional<String> ownName(Rules<?, ?> rules) {
        return Optional.empty();
    }
}
