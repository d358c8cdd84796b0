package dev.dice.cli.io;

import dev.dice.app.rulefile.RuleEntries;
import dev.dice.app.rulefile.RuleEntry;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/** The TOML of a rule file. {@link RuleEntries} says what it means. */
public final class RuleFile {
    private static final int MAX_BYTES = 64 * 1024;

    /** A key with a value that is not in quotes, up to any comment. */
    private static final Pattern BARE_VALUE = Pattern.compile(
            "(?m)^([^=#\\r\\n]*+=)\\h*+([^\"'#\\s][^\"#\\\\\\r\\n]*+)");

    /** A key of several words. */
    private static final Pattern SPACED_KEY =
            Pattern.compile("(?m)^\\h*+(\\w[\\w\\h-]*+)=");

    private RuleFile() {
    }

    /**
     * Reads the settings that a file gives a game, and warns if it has none.
     *
     * @throws IllegalArgumentException naming the line and the cause
     */
    public static Settings read(Path file, Game game, Consumer<String> warn) {
        List<RuleEntry> entries = parse(file.toString(), TextFile.read(file,
                MAX_BYTES, "A rule file has at most 64 KB"));
        // A command that fails leaves the file it was sent to like this.
        if (entries.isEmpty()) {
            warn.accept(
                    file + " holds no setting, so the default rules apply.");
        }
        return RuleEntries.settings(game, entries);
    }

    /**
     * Returns the entries in such a file's text; its name is for the
     * messages.
     */
    public static List<RuleEntry> parse(String file, String text) {
        TomlParseResult toml = Toml.parse(asToml(text));
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            throw new IllegalArgumentException(place(file,
                    error.position().line()) + ": "
                    + Text.printable(error.getMessage())
                    + ". Write one setting a line, as in: minimum-bank = 300");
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
        String plain = String.join("\n", text.lines().toList())
                .replaceAll("\\p{Cf}", "").replaceAll("\\p{Zs}", " ")
                .replaceAll("[\u201c\u201d\u201e]", "\"")
                .replaceAll("[\u2018\u2019]", "'");
        // With hyphens and quotes, "minimum bank = 1,000" is TOML, and each
        // setting reads its own value.
        String keyed = SPACED_KEY.matcher(plain).replaceAll(
                key -> key.group(1).strip().replaceAll("\\h+", "-") + " =");
        return BARE_VALUE.matcher(keyed).replaceAll("$1 \"$2\"");
    }

    private static RuleEntry entry(String file, TomlParseResult toml,
            String key) {
        String place = place(file, line(toml, key));
        if (toml.get(List.of(key)) instanceof String value) {
            return new RuleEntry(key, value, place);
        }
        throw new IllegalArgumentException(
                place + ": A rule file has no sections or dotted keys; remove "
                        + Text.quote(key) + ".");
    }

    private static int line(TomlParseResult toml, String key) {
        return toml.inputPositionOf(List.of(key)).line();
    }

    private static String place(String file, int line) {
        return Text.printable(file) + ", line " + line;
    }

    /**
     * Returns the lines of a file that holds these rules, with a comment on
     * each.
     */
    public static List<String> write(Rules<?, ?> rules) {
        List<String> lines = new ArrayList<>();
        lines.add("# House rules for " + rules.game().title()
                + ". Use them with: dice play --game " + rules.game()
                + " --rules FILE");
        if (rules.game() == Game.GREED) {
            lines.add("# Points are multiples of 50, and 0 turns a rule off.");
        }
        for (Setting<?> setting : rules.settings().list()) {
            Object value = rules.settings().get(setting);
            lines.addAll(List.of("", "# " + setting.meaning(),
                    setting.key() + " = " + (value instanceof Integer ? value
                            : "\"" + value + "\"")));
        }
        return lines;
    }
}
