package dev.dice.cli.save;

import dev.dice.app.history.ExportFile;
import dev.dice.app.history.Import;
import dev.dice.app.history.StoredGame;
import dev.dice.app.text.PlainText;
import dev.dice.cli.io.TextFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves the records on disk to and from an {@link ExportFile}. */
public final class ExportImport {
    /** A name that {@link Saves} gave: the time, and then the game's id. */
    private static final Pattern OWN_NAME = Pattern.compile(
            "\\d{4}-\\d\\d-\\d\\d-\\d{6}-([a-z0-9-]{1,80})\\.dice");
    /** Holds the key of a file that cannot be read, so that none takes it. */
    private static final String UNREADABLE = "unreadable";

    private final Saves saves;
    private final SavedRecords records;
    /** By their keys in an export. */
    private final Map<String, Path> files = new TreeMap<>();

    ExportImport(Saves saves, SavedRecords records) {
        this.saves = saves;
        this.records = records;
        for (Path file : saves.all().stream().sorted().toList()) {
            Matcher name = OWN_NAME.matcher(file.getFileName().toString());
            if (!name.matches() || files.putIfAbsent(
                    StoredGame.KEY + name.group(1), file) != null) {
                files.put(StoredGame.KEY + UUID.nameUUIDFromBytes(
                        file.toString().getBytes(StandardCharsets.UTF_8)),
                        file);
            }
        }
    }

    private Map<String, String> stored(Consumer<String> unreadable) {
        Map<String, String> texts = new TreeMap<>();
        files.forEach((key, file) -> {
            try {
                texts.put(key, saves.at(file).export().text());
            } catch (IllegalArgumentException e) {
                texts.put(key, UNREADABLE);
                unreadable.accept(e.getMessage());
            }
        });
        texts.put(Import.SUMMARIES, records.kept());
        return texts;
    }

    /**
     * Writes all games to a new file, and returns how many.
     *
     * @param leftOut gets the reason for each that is not text
     */
    public int export(Path file, Consumer<String> leftOut) {
        Map<String, String> texts = stored(leftOut);
        texts.values().removeIf(UNREADABLE::equals);
        String text = ExportFile.write(texts);
        PlainText.checkSize("The history",
                text.getBytes(StandardCharsets.UTF_8).length,
                ExportFile.MAX_BYTES, ExportFile.LIMIT
                        + ", so copy the data folder instead");
        TextFile.create(file, text.lines().toList());
        return texts.size() - 1;
    }

    /**
     * Adds a file's games. If one cannot be written, those before it stay, and
     * another try adds the rest.
     */
    public Import take(Path file) {
        ExportFile export = ExportFile.read(TextFile.read(file,
                ExportFile.MAX_BYTES, ExportFile.LIMIT,
                ExportFile::checkIsExport));
        Import found = new Import(stored(reason -> {
        }), export.gamesOnly());
        found.changes().forEach((key, text) -> {
            if (key.equals(Import.SUMMARIES)) {
                records.keep(text);
                return;
            }
            StoredGame game = new StoredGame(text);
            saves.at(files.containsKey(key) ? files.get(key)
                    : saves.newFile(game.played(),
                            key.substring(StoredGame.KEY.length())))
                    .replaceWith(game);
        });
        return found;
    }
}
