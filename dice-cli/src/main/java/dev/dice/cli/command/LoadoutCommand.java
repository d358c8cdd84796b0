package dev.dice.cli.command;

import dev.dice.ai.jvm.ThreadWorkers;
import dev.dice.ai.jvm.Threads;
import dev.dice.ai.loadout.LoadoutSearch;
import dev.dice.ai.loadout.RatedLoadout;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.games.Games;
import dev.dice.app.houserules.RuleChanges;
import dev.dice.app.loadout.LoadoutWords;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Progress;
import dev.dice.cli.io.Shell;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Ranks the sets of dice that a collection allows. */
@Command(name = "loadout",
        description = "Find the best dice to bring, among those that you own. "
                + "The rules are kingdom-come by default.",
        footer = {"  dice loadout --own \"2 x odd, lucky, devils-head\"",
                "  dice loadout --own \"odd, pie, j1:1:1:1:1:1\" --against "
                        + "weighted",
                "  dice rules --dice"})
final class LoadoutCommand extends ReportCommand {
    @Mixin
    private RulesOptions options;

    @Option(names = "--own", paramLabel = "DICE", required = true,
            description = "Your dice: names or weights, with counts. Fair "
                    + "dice fill up a set.")
    private List<String> own;

    @Option(names = "--against", paramLabel = "DICE",
            description = "The opponent's dice (fair).")
    private String against;

    private record Ranked(List<String> dice, double expectedTurnScore,
            double winProbability, boolean exact) {
    }

    private record Report(List<Ranked> loadouts) {
    }

    @Override
    void run(Host host) {
        GreedRules rules = rules();
        List<LoadedDie> owned = Loadout.parseDice(String.join(",", own),
                LoadoutSearch.MAX_OWNED);
        if (owned.isEmpty()) {
            throw new IllegalArgumentException(
                    "Name a die or more, as in: --own \"2 x odd, "
                            + "devils-head\"");
        }
        List<RatedLoadout> ranked;
        try (Progress progress = Progress.on(host, "Ranking (Ctrl-C stops)");
                ThreadWorkers workers = new ThreadWorkers(Threads.cores())) {
            ranked = new LoadoutSearch(rules, workers, progress).rank(owned,
                    LoadoutSearch.Depth.THOROUGH);
        }
        if (json()) {
            host.sayJson(new Report(ranked.stream()
                    .map(one -> report(one, rules.dice())).toList()));
        } else {
            print(host, rules, ranked);
        }
    }

    private static Ranked report(RatedLoadout one, int dice) {
        List<String> names = IntStream.range(0, dice)
                .mapToObj(place -> one.loadout().die(place).name()).toList();
        return new Ranked(names, one.expectedTurnScore(), one.winChance(),
                one.exact());
    }

    private GreedRules rules() {
        Rules<?, ?> chosen = options.rules(Preset.KINGDOM_COME.rules());
        if (!(chosen instanceof GreedRules rules)) {
            throw new IllegalArgumentException("Only Greed has loaded dice.");
        }
        return against == null ? rules : rules.with(GreedSettings.loadout(1),
                Loadout.of(Loadout.parseDice(against, rules.dice())));
    }

    private static void print(Host host, GreedRules rules,
            List<RatedLoadout> ranked) {
        host.sayWrapped(Games.name(rules) + ". " + LoadoutWords.game(rules));
        host.sayf("%n  To win           A turn  Dice");
        for (RatedLoadout one : ranked) {
            host.sayf("%8s %-8s %7s  %s",
                    AdviceWords.percent(one.winChance(), one.exact() ? 2 : 1),
                    one.exact() ? "exact" : "estimate",
                    Text.number(Math.round(one.expectedTurnScore())),
                    LoadoutWords.dice(one.loadout(), rules.dice()));
        }
        host.sayf("%nTo play with the best, or with advise in place of play:");
        host.say("  dice play" + options(rules.with(GreedSettings.loadout(0),
                ranked.get(0).loadout())));
    }

    private static String options(GreedRules rules) {
        RuleChanges changes = RuleChanges.of(rules);
        StringBuilder options = new StringBuilder(" --rules " + changes.key());
        for (Setting<?> setting : changes.changed()) {
            Object value = rules.settings().get(setting);
            options.append(" --set ").append(Shell.word(setting + "="
                    + (value instanceof Loadout dice ? dice.names() : value)));
        }
        return options.toString();
    }
}
