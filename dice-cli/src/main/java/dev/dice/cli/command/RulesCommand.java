package dev.dice.cli.command;

import dev.dice.app.rulefile.PresetList;
import dev.dice.app.rulefile.RuleFileWriter;
import dev.dice.app.rulefile.RuleNames;
import dev.dice.app.rulefile.RuleSheet;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Shell;
import dev.dice.cli.io.TextFile;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.Preset;
import dev.dice.core.plain.PlainState;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Explains, lists and prints house rules. */
@Command(name = "rules", description = "Explain the chosen rules.",
        footer = {"  dice rules --rules zilch", "  dice rules --list",
                "  dice rules --set aaabb=1500 --set 111111=win",
                "  dice rules --rules farkle --toml --save ours.toml"})
final class RulesCommand extends ReportCommand {
    @Mixin
    private RulesOptions options;
    @Option(names = "--list",
            description = "Name the presets, with their sources.")
    private boolean list;
    @Option(names = "--dice", description = "Name the loaded dice, with their "
            + "weights.")
    private boolean dice;

    @Option(names = "--toml", description = "Print a rule file to edit.")
    private boolean toml;
    @Option(names = "--save", paramLabel = "FILE",
            description = "Write that rule file to a new file, as UTF-8.")
    private Path save;

    @Override
    void run(Host host) {
        if ((toml || save != null) && (list || json())) {
            throw new IllegalArgumentException((toml ? "--toml" : "--save")
                    + " goes with neither --list nor --json.");
        }
        if (dice && (list || toml || save != null || options.anyGiven())) {
            throw new IllegalArgumentException(
                    "--dice lists the catalogue, and goes only with --json.");
        }
        Rules<?, ?> rules = options.rules();
        if (dice) {
            DiceCatalogue.print(host, json());
        } else if (list) {
            listPresets(host);
        } else if (save != null) {
            TextFile.create(save, RuleFileWriter.lines(rules));
            host.say("Saved. Play by it with: dice play"
                    + (rules.game() == Game.GREED ? ""
                            : " --game " + rules.game())
                    + " --rules "
                    + Shell.word(RuleNames.isPreset(save.toString())
                            ? Path.of(".").resolve(save) : save));
        } else if (toml) {
            RuleFileWriter.lines(rules).forEach(host::say);
        } else if (json()) {
            host.sayJson(PlainState.of(rules.settings()));
        } else {
            RuleSheet.lines(rules, Host.WIDTH).forEach(host::say);
        }
    }

    private void listPresets(Host host) {
        if (options.changeTheRules()) {
            throw new IllegalArgumentException(
                    "--list names every preset, so it takes no --rules, --set "
                            + "or --target.");
        }
        if (options.rules().game() != Game.GREED) {
            throw new IllegalArgumentException("Only Greed has presets.");
        }
        if (json()) {
            Map<String, Object> presets = new LinkedHashMap<>();
            for (Preset preset : Preset.values()) {
                presets.put(preset.toString(),
                        PlainState.of(preset.settings()));
            }
            host.sayJson(presets);
        } else {
            PresetList.lines().forEach(host::say);
        }
    }
}
