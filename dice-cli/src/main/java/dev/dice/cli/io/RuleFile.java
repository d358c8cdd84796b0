package dev.dice.cli.io;

import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/**
 * House rules as a TOML file: settings by key, and an optional {@code preset}
 * to start from.
 */
public final class RuleFile {
    private static final int MAX_BYTES = 64 * 1024;
    private static final String PRESET = "preset";

    /** A key with a value that is not in quotes, up to any comment. */
    private static final Pattern BARE_VALUE = Pattern.compile(
            "(?m)^([^=#\\r\\n]*+=)\\h*+([^\"'#\\s][^\"#\\\\\\r\\n]*+)");

    /** A key of two words. */
    private static final Pattern SPACED_KEY =
            Pattern.compile("(?m)^(\\h*+\\w++)\\h(?=\\w)");

    private RuleFile() {
    }

    /**
     * Reads a file's settings on top of a game's defaults, and warns if it is
     * empty.
     *
     * @throws IllegalArgumentException naming the line and the cause
     */
    public static Settings read(Path file, Rules<?, ?> defaults,
            Consumer<String> warn) {
        String text =
                TextFile.read(file, MAX_BYTES, "A rule file has at most 64 KB");
        // A command that fails leaves the file it was sent to like this.
        if (text.isBlank()) {
            warn.accept(file + " is empty, so the default rules apply.");
        }
        return parse(file.toString(), text, defaults);
    }

    /** Reads such a file's text; its name is for the messages. */
    public static Settings parse(String file, String text,
            Rules<?, ?> defaults) {
        // TOML takes neither a lone carriage return nor the no-break space of
        // text from a web page.
        String plain =
                String.join("\n", text.replace('\u00a0', ' ').lines().toList());
        // People write "minimum bank = 1,000". With a hyphen and quotes that is
        // TOML, and each setting reads its own value.
        String keyed = SPACED_KEY.matcher(plain).replaceAll("$1-");
        TomlParseResult toml =
                Toml.parse(BARE_VALUE.matcher(keyed).replaceAll("$1 \"$2\""));
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            throw at(file, error.position().line(), error.getMessage()
                    + ". Write one setting a line, as in: minimum-bank = 300");
        }
        List<String> keys = new ArrayList<>(toml.keySet());
        keys.sort(Comparator
                .comparing((String key) -> !Text.key(key).equals(PRESET))
                .thenComparing(key -> line(toml, key)));
        Settings settings = defaults.settings();
        Set<String> seen = new HashSet<>();
        for (String key : keys) {
            try {
                if (!(toml.get(List.of(key)) instanceof String value)) {
                    throw new IllegalArgumentException(
                            "A rule file has no sections or dotted keys; "
                                    + "remove "
                                    + Text.quote(key) + ".");
                }
                String name =
                        Mixups.findKey(key, keysOf(defaults), defaults.game());
                if (!seen.add(name)) {
                    throw new IllegalArgumentException(
                            name + " is set twice; keep one.");
                }
                settings = name.equals(PRESET)
                        ? Preset.named(value).rules().settings()
                        : settings.with(name, value);
            } catch (IllegalArgumentException e) {
                throw at(file, line(toml, key), e.getMessage());
            }
        }
        return settings;
    }

    private static List<String> keysOf(Rules<?, ?> rules) {
        Stream<String> keys =
                rules.settings().list().stream().map(Setting::key);
        return (rules.game() == Game.GREED
                ? Stream.concat(Stream.of(PRESET), keys) : keys).toList();
    }

    private static int line(TomlParseResult toml, String key) {
        return toml.inputPositionOf(List.of(key)).line();
    }

    private static IllegalArgumentException at(String file, int line,
            String cause) {
        return new IllegalArgumentException(
                Text.printable(file + ", line " + line + ": " + cause));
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
