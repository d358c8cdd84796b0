package dev.dice.cli.io;

import dev.dice.app.rulefile.PatternHints;
import dev.dice.app.rulefile.RuleEntries;
import dev.dice.app.rulefile.RuleEntry;
import dev.dice.app.rulefile.RuleFileReader;
import dev.dice.core.Game;
import dev.dice.core.Settings;
import dev.dice.core.text.Text;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/** The TOML of a rule file. {@link RuleEntries} says what it means. */
public final class RuleFile {
    /** A key with a value that is not in quotes, up to any comment. */
    private static final Pattern BARE_VALUE = Pattern.compile(
            "(?m)^([^=#\\r\\n]*+=)\\h*+([^\"'#\\s][^\"#\\\\\\r\\n]*+)");

    /** A key of several words, or of faces with commas between. */
    private static final Pattern SPACED_KEY =
            Pattern.compile("(?m)^\\h*+(\\w[\\w\\h,-]*+)=");

    private RuleFile() {
    }

    /**
     * Reads the settings that a file gives a game, and warns if it has none.
     *
     * @throws IllegalArgumentException naming the line and the cause
     */
    public static Settings read(Path file, Game game, Consumer<String> warn) {
        List<RuleEntry> entries = parse(file.toString(), TextFile.read(file,
                RuleFileReader.MAX_BYTES, RuleFileReader.LIMIT));
        // A command that fails leaves the file it was sent to like this.
        if (entries.isEmpty()) {
            warn.accept(
                    file + " holds no setting, so the default rules apply.");
        }
        Settings settings = RuleEntries.settings(game, entries);
        entries.forEach(entry -> PatternHints.ifWordLike(entry.key())
                .ifPresent(note -> warn.accept(entry.place() + ": " + note)));
        return settings;
    }

    /**
     * Returns the entries in such a file's text; its name is for the
     * messages.
     */
    public static List<RuleEntry> parse(String file, String text) {
        TomlParseResult toml = Toml.parse(asToml(text));
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            throw new IllegalArgumentException(
                    RuleEntry.place(file, error.position().line()) + ": "
                            + Text.printable(error.getMessage()) + ". "
                            + RuleFileReader.HOW_TO_WRITE);
        }
        return toml.keySet().stream()
                .sorted(Comparator.comparing(key -> line(toml, key)))
                .map(key -> entry(file, toml, key)).toList();
    }

    /**
     * Turns what people write, and what their editors make of it, into TOML
     * with the same lines.
     */
    private static String asToml(String text) {
        // A web page or word processor brings invisible characters, other
        // spaces and curly quotes.
        String plain = RuleFileReader
                .straightQuotes(String.join("\n", text.lines().toList()))
                .replaceAll("\\p{Cf}", "").replaceAll("\\p{Zs}", " ");
        // With hyphens and quotes, "minimum bank = 1,000" is TOML, and each
        // setting reads its own value.
        String keyed = SPACED_KEY.matcher(plain).replaceAll(
                key -> key.group(1).strip().replaceAll("[\\h,]+", "-") + " =");
        return BARE_VALUE.matcher(keyed).replaceAll("$1 \"$2\"");
    }

    private static RuleEntry entry(String file, TomlParseResult toml,
            String key) {
        String place = RuleEntry.place(file, line(toml, key));
        if (toml.get(List.of(key)) instanceof String value) {
            return new RuleEntry(key, value, place);
        }
        throw new IllegalArgumentException(
                place + ": " + RuleFileReader.NOT_FLAT + Text.quote(key) + ".");
    }

    private static int line(TomlParseResult toml, String key) {
        return toml.inputPositionOf(List.of(key)).line();
    }
}
