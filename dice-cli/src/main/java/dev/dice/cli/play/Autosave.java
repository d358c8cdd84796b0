package dev.dice.cli.play;

import dev.dice.cli.io.Shell;
import dev.dice.cli.io.TextFile;
import dev.dice.cli.save.SaveFile;
import dev.dice.core.record.GameRecord;
import dev.dice.core.text.Text;
import java.io.IOException;
import java.util.function.Consumer;

/**
 * Saves a game after every step. If that fails it says so once, and keeps
 * trying.
 */
final class Autosave {
    private final SaveFile file;
    private Consumer<String> warn;
    private boolean warned;
    private boolean current;

    Autosave(SaveFile file) {
        this.file = file;
    }

    void warnThrough(Consumer<String> sink) {
        warn = sink;
    }

    void save(GameRecord<?, ?> record) {
        try {
            file.write(record);
            current = true;
        } catch (IOException e) {
            if (!warned) {
                warn.accept(Text.printable("Cannot save to " + file.path()
                        + ": " + TextFile.reason(e) + ". The game goes on."));
            }
            warned = true;
            current = false;
        }
    }

    /**
     * The file's name after a space, as a shell would take it, if the player
     * chose it.
     */
    String givenName() {
        return file.isNamed() ? " " + Shell.word(file.path()) : "";
    }

    boolean isCurrent() {
        return current;
    }

    void close() {
        file.close();
    }
}
