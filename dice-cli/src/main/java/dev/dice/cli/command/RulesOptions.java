package dev.dice.cli.command;

import dev.dice.app.games.Games;
import dev.dice.app.rulefile.IdleSettings;
import dev.dice.app.rulefile.PatternHints;
import dev.dice.app.rulefile.RuleNames;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.RuleFile;
import dev.dice.cli.io.SystemText;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Text;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that choose a game and its house rules. */
final class RulesOptions {
    @Option(names = "--game", paramLabel = "GAME",
            description = "greed (the default) or new-dice.")
    private Game game;
    @Option(names = "--rules", paramLabel = "NAME|FILE",
            completionCandidates = Presets.class,
            description = "A preset (see: dice rules --list) or a TOML rule "
                    + "file.")
    private String source;
    @Option(names = "--set", paramLabel = "KEY=VALUE",
            completionCandidates = Keys.class,
            description = "Change one setting, or score a pattern such as "
                    + "aaabb=1500. Repeatable.")
    private List<String> changes = new ArrayList<>();
    @Option(names = "--target", paramLabel = "N",
            description = "Short for --set target=N.")
    private String target;

    /** The keys of --set and --target, in their standard spelling. */
    private final Set<String> named = new HashSet<>();
    private Rules<?, ?> chosen;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    boolean anyGiven() {
        return game != null || changeTheRules();
    }

    boolean changeTheRules() {
        return source != null || target != null || !changes.isEmpty();
    }

    /**
     * Tells whether --set or --target names a setting. Only for options that
     * have given rules.
     */
    boolean names(Setting<?> setting) {
        return named.contains(setting.key());
    }

    Rules<?, ?> rules() {
        return rules(Game.GREED);
    }

    /**
     * Returns the rules chosen, for the given game unless --game names
     * another.
     */
    Rules<?, ?> rules(Game usual) {
        return rules(Games.usualRules(usual));
    }

    /** Takes the rules that hold unless others are chosen. */
    Rules<?, ?> rules(Rules<?, ?> usual) {
        if (chosen == null) {
            chosen = onTopOf(game == null || game == usual.game() ? usual
                    : Games.usualRules(game));
            IdleSettings.notes(chosen, this::names).forEach(host()::warn);
        }
        return chosen;
    }

    /**
     * Tells whether the options say nothing but what some rules say
     * already.
     */
    boolean agreeWith(Rules<?, ?> rules) {
        return (game == null || game == rules.game())
                && onTopOf(rules).equals(rules);
    }

    private Rules<?, ?> onTopOf(Rules<?, ?> base) {
        Settings settings =
                source == null ? base.settings() : start(base.game());
        for (String change : changes) {
            int split = change.indexOf('=');
            if (split < 0) {
                throw new IllegalArgumentException(
                        "--set takes KEY=VALUE, as in --set minimum-bank=300, "
                                + "not " + Text.quote(change) + ".");
            }
            String key = RuleNames.key(change.substring(0, split), base.game());
            if (target != null && key.equals("target")) {
                throw new IllegalArgumentException(
                        "The target is given twice; drop --target or --set "
                                + "target.");
            }
            named.add(key);
            PatternHints.ifWordLike(change.substring(0, split))
                    .ifPresent(host()::warn);
            settings =
                    PatternHints.with(settings, key, change.substring(split + 1)
                            .replaceAll("^\\s*\"(.*)\"\\s*$", "$1"));
        }
        if (target != null) {
            named.add("target");
        }
        return base.with(
                target == null ? settings : settings.with("target", target));
    }

    private Host host() {
        return ((BaseCommand) spec.userObject()).host();
    }

    private Settings start(Game played) {
        boolean preset = RuleNames.isPreset(source);
        if (!preset) {
            boolean isFile = new File(source).isFile();
            if (!isFile && new File(source + ".toml").isFile()) {
                throw new IllegalArgumentException("Unknown preset "
                        + Text.quote(source) + ". Did you mean the file "
                        + source + ".toml?");
            }
            if (isFile || source.matches(".*[./\\\\].*")) {
                return RuleFile.read(SystemText.path(source), played,
                        host()::warn);
            }
        }
        if (played != Game.GREED) {
            throw new IllegalArgumentException("Presets are for Greed. For "
                    + played + ", give --rules a file, or use --set.");
        }
        return RuleNames.preset(source).rules().settings();
    }

    /** What the shell offers after --rules. */
    static final class Presets implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Preset.values()).map(Preset::toString)
                    .iterator();
        }
    }

    /**
     * What the shell offers after --set. Each key comes twice, since a lone
     * match would get a space after its sign.
     */
    static final class Keys implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Game.values())
                    .map(one -> Games.usualRules(one).settings())
                    .flatMap(usual -> usual.list().stream()
                            .flatMap(setting -> Stream.of(setting + "=",
                                    setting + "=" + usual.get(setting))))
                    .distinct().iterator();
        }
    }
}
