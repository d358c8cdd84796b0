package dev.dice.app;

import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.SlotTakenException;
import dev.dice.app.platform.Storage;
import dev.dice.core.Rules;
import dev.dice.core.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Saves in memory, which a test can read, fill and break. */
public final class FakeStorage implements Storage {
    private final List<Slot> slots = new ArrayList<>();
    private String setup = "";
    private boolean small;
    private boolean full;
    private long written;

    /** Makes it hold one small game, as a phone does. */
    public void shrink() {
        small = true;
    }

    /** Makes every write fail, or work again. */
    public void fill(boolean isFull) {
        full = isFull;
    }

    /** Adds an unfinished game, as the latest. */
    public void put(String record) {
        Slot slot = (Slot) newSlot();
        slot.text = record;
        slot.held = false;
    }

    /** Returns the latest game's text. */
    public String latest() {
        return slots.get(0).text;
    }

    /** Lets another window write to the latest game's slot. */
    public void writeElsewhere() {
        slots.get(0).taken = true;
    }

    /** Returns how many slots are claimed, and so closed to other windows. */
    public long held() {
        return slots.stream().filter(slot -> slot.held).count();
    }

    /** Returns how many characters have been written in all. */
    public long written() {
        return written;
    }

    @Override
    public Optional<String> ownName(Rules<?, ?> rules) {
        return Optional.empty();
    }

    @Override
    public String recallSetup() {
        return setup;
    }

    @Override
    public void rememberSetup(String text) {
        setup = text;
    }

    @Override
    public List<SaveSlot> unfinished() {
        return slots.stream().filter(slot -> !slot.doneWith)
                .map(SaveSlot.class::cast).toList();
    }

    @Override
    public SaveSlot newSlot() {
        if (small) {
            slots.clear();
        }
        slots.add(0, new Slot());
        return slots.get(0);
    }

    @Override
    public boolean isSmall() {
        return small;
    }

    private final class Slot implements SaveSlot {
        private String text = "";
        private boolean doneWith;
        private boolean held = true;
        private boolean taken;

        @Override
        public GameRecord<?, ?> open() {
            held = true;
            return GameRecord.read(text);
        }

        @Override
        public void write(String record) {
            count(record);
            text = record;
        }

        @Override
        public boolean append(String lines) {
            count(lines);
            text = text.substring(0, text.lastIndexOf("\nend")) + lines
                    + "\nend\n";
            return true;
        }

        private void count(String more) {
            if (full) {
                throw new IllegalArgumentException("The store is full.");
            } else if (taken) {
                throw new SlotTakenException("Another window has this game.");
            }
            written += more.length();
        }

        @Override
        public void close(boolean done) {
            doneWith = done;
            held = false;
        }
    }
}
