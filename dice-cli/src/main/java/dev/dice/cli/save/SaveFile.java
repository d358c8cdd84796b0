package dev.dice.cli.save;

import dev.dice.ai.jvm.AtomicFile;
import dev.dice.app.history.StoredGame;
import dev.dice.app.pad.Pad;
import dev.dice.app.platform.SaveSlot;
import dev.dice.app.text.PlainText;
import dev.dice.cli.io.TextFile;
import dev.dice.core.record.GameRecord;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The file that one game is saved to, claimed for as long as it is played. */
public final class SaveFile implements SaveSlot {
    private final Path file;
    private final GameIndex index;
    private final FileClaim claim;
    private final GrowingRecord record;
    private final Consumer<SaveFile> whenClaimed;
    private boolean written;

    SaveFile(Path file, GameIndex index, Consumer<SaveFile> whenClaimed) {
        this.file = file;
        this.index = index;
        this.whenClaimed = whenClaimed;
        claim = new FileClaim(file);
        record = new GrowingRecord(file);
    }

    /** Returns where the record is. */
    public Path path() {
        return file;
    }

    boolean isWritten() {
        return written;
    }

    SaveFile claim() {
        if ((Files.isRegularFile(file) || !Files.exists(file))
                && !claim.take()) {
            throw new IllegalArgumentException(file
                    + " is being played in another window. Quit there first.");
        }
        whenClaimed.accept(this);
        return this;
    }

    @Override
    public GameRecord<?, ?> open() {
        return RecordFile.parse(file, claimText());
    }

    /** Claims the file until it is closed, and reads its pad. */
    public Pad openPad() {
        return RecordFile.parsePad(file, claimText());
    }

    private String claimText() {
        claim();
        String text = RecordFile.text(file);
        try {
            record.holds(text);
        } catch (IOException e) {
            throw TextFile.cannot("read", file, e);
        }
        return text;
    }

    /** Does something with the file, and lets go of it if that is refused. */
    public <T> T closeIfRefused(Supplier<T> use) {
        try {
            return use.get();
        } catch (IllegalArgumentException e) {
            close(false);
            throw e;
        }
    }

    /** Deletes the file, unless another window is playing it. */
    void delete() {
        claim();
        try {
            Files.delete(file);
            index.deleted(file);
        } catch (IOException e) {
            throw TextFile.cannot("delete", file, e);
        } finally {
            claim.release();
        }
    }

    /**
     * Returns its game as an export gives it back, which is without what an
     * editor has put at the ends of lines.
     */
    StoredGame export() {
        return StoredGame.of(index.isUnfinished(file),
                file.toFile().lastModified(),
                PlainText.lines(RecordFile.text(file)).stream()
                        .map(String::stripTrailing)
                        .collect(Collectors.joining("\n")));
    }

    /** Writes a game from an export, unless another window is playing it. */
    void replaceWith(StoredGame game) {
        claim();
        try {
            AtomicFile.write(file,
                    game.record().getBytes(StandardCharsets.UTF_8));
            Files.setLastModifiedTime(file, FileTime.fromMillis(game.played()));
            if (game.isOpen()) {
                index.opened(file);
            } else {
                index.finished(file);
            }
        } catch (IOException e) {
            throw TextFile.cannot("save to", file, e);
        } finally {
            claim.release();
        }
    }

    /** Makes this the game that was played last. */
    void markPlayed() {
        index.played(file);
    }

    @Override
    public void write(String text) {
        try {
            record.write(text);
            wrote();
        } catch (IOException e) {
            throw TextFile.cannot("save to", file, e);
        }
    }

    @Override
    public boolean append(String lines) {
        try {
            boolean appended = record.append(lines);
            if (appended) {
                wrote();
            }
            return appended;
        } catch (IOException e) {
            throw TextFile.cannot("save to", file, e);
        }
    }

    private void wrote() {
        if (!written) {
            AtomicFile.removeDrafts(file);
            markPlayed();
        }
        written = true;
    }

    @Override
    public void close(boolean doneWith) {
        // Of two windows, the one left last has the latest game.
        if (written) {
            markPlayed();
        }
        if (doneWith) {
            index.finished(file);
        }
        claim.release();
    }
}
