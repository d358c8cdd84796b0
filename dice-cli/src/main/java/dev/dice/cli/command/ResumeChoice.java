package dev.dice.cli.command;

import dev.dice.app.platform.Computers;
import dev.dice.app.platform.Style;
import dev.dice.app.save.SavedGame;
import dev.dice.cli.io.Shell;
import dev.dice.cli.save.RecordFile;
import dev.dice.cli.save.SaveFile;
import dev.dice.cli.save.Saves;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the saved game that {@code play --resume} means. */
final class ResumeChoice {
    private final Saves saves;
    private final Computers computers;
    private final List<String> remarks = new ArrayList<>();

    ResumeChoice(Saves saves, Computers computers) {
        this.saves = saves;
        this.computers = computers;
    }

    /** Opens a file. */
    SavedGame named(Path path) {
        SaveFile file = saves.at(path);
        return file.closeIfRefused(() -> {
            GameRecord<?, ?> record = file.open();
            SavedGame.checkPlayable(record, Style.LINES, computers);
            return new SavedGame(record, file, true);
        });
    }

    /**
     * Opens the latest unfinished game or, with none, a game of real dice that
     * has just ended, whose last entry may be a slip.
     */
    SavedGame latest() {
        List<String> reasons = new ArrayList<>();
        Optional<SavedGame> unfinished =
                SavedGame.latest(saves, Style.LINES, computers, reasons);
        if (unfinished.isEmpty() && !reasons.isEmpty()) {
            throw new IllegalArgumentException(reasons.get(0));
        }
        for (String reason : reasons) {
            remarks.add("A later game was passed over. " + reason);
        }
        Optional<Path> ended = saves.last()
                .filter(last -> reasons.isEmpty()
                        && (unfinished.isEmpty()
                                || !saves.current().path().equals(last))
                        && hasRealDice(last));
        if (unfinished.isPresent()) {
            ended.ifPresent(last -> remarks.add("A later game has ended. To "
                    + "undo its last entry: dice play --resume "
                    + Shell.word(last)));
            return unfinished.get();
        }
        return named(ended.orElseThrow(() -> new IllegalArgumentException(
                "There is no unfinished game to resume. Start one with: "
                        + "dice play")));
    }

    private static boolean hasRealDice(Path file) {
        try {
            return RecordFile.read(file).rolls() == Rolls.TYPED;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    /** What the player should know about the games that were not chosen. */
    List<String> remarks() {
        return remarks;
    }
}
