package dev.dice.cli.command;

import dev.dice.ai.greed.TurnOdds;
import dev.dice.ai.newdice.odds.RollOdds;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.help.WinningRolls;
import dev.dice.app.rulefile.IgnoredSettings;
import dev.dice.cli.io.Host;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Prints the odds of a Greed turn, or of a roll in A New Dice Game. */
@Command(name = "odds",
        description = "Show the odds of a Greed turn, or of a roll such as 8d5 "
                + "in A New Dice Game.",
        footer = {"  dice odds --rules farkle", "  dice odds 8d5"})
final class OddsCommand extends ReportCommand {
    private static final Pattern ROLL =
            Pattern.compile("(?i)([\\d,]*)\\s*d\\s*([\\d,]+)");
    private static final int MAX_BARS = 40;
    private static final int BAR_WIDTH = 50;
    private static final int BAR_DECIMALS = 3;
    private static final int TIE_DECIMALS = 4;
    private static final int WIN_DECIMALS = 4;

    /**
     * The chart lumps together the top worths that have less chance than
     * this.
     */
    private static final double TAIL = 1e-4;

    @Mixin
    private RulesOptions options;
    @Parameters(paramLabel = "NdK",
            description = "N dice of K sides, up to 200d1000.")
    private List<String> roll = new ArrayList<>();

    private record TurnReport(List<Double> bust, double expectedTurnScore,
            List<Integer> bankFrom, List<Double> win) {
    }

    private record Bar(int score, double probability) {
    }

    private record RollReport(double mean, double tie, List<Bar> distribution) {
    }

    @Override
    void run(Host host) {
        Rules<?, ?> rules =
                options.rules(roll.isEmpty() ? Game.GREED : Game.NEW_DICE);
        IgnoredSettings ignored = new IgnoredSettings(rules, options::names);
        if (rules instanceof GreedRules greed) {
            if (!roll.isEmpty()) {
                throw new IllegalArgumentException(
                        "A roll such as 8d5 belongs to A New Dice Game; drop "
                                + "it, or --game greed.");
            }
            turn(host, greed);
            ignored.byTurnOdds().forEach(host::warn);
            return;
        }
        Matcher parts = ROLL.matcher(String.join(" ", roll).strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "Give the dice and their sides, as in: dice odds 8d5");
        }
        RollOdds odds = RollOdds.of(
                parts.group(1).isEmpty() ? 1 : Fields.number(parts.group(1)),
                Fields.number(parts.group(2)));
        if (json()) {
            host.sayJson(new RollReport(odds.mean(), odds.tie(),
                    odds.distribution().entrySet().stream().map(
                            entry -> new Bar(entry.getKey(), entry.getValue()))
                            .toList()));
        } else {
            chart(host, odds.distribution());
            host.sayf("%nMean %.4f. Two rolls tie %s of the time.", odds.mean(),
                    AdviceWords.percent(odds.tie(), TIE_DECIMALS));
        }
        ignored.byRollOdds().forEach(host::warn);
    }

    private void turn(Host host, GreedRules rules) {
        TurnOdds odds = TurnOdds.of(rules);
        List<Integer> counts =
                IntStream.rangeClosed(1, rules.dice()).boxed().toList();
        List<Double> wins = counts.stream()
                .map(dice -> WinningRolls.chance(rules, dice))
                .toList();
        if (json()) {
            List<Double> busts = counts.stream()
                    .map(dice -> TurnOdds.bustChance(rules, dice)).toList();
            List<Integer> bankFrom = counts.stream()
                    .map(dice -> odds.bankFrom(dice).orElse(null)).toList();
            host.sayJson(new TurnReport(busts, odds.mean(), bankFrom, wins));
            return;
        }
        boolean mayWin = !rules.scoring().winningRolls().isEmpty();
        host.say("Dice left     Bust   Bank from"
                + (mayWin ? "   Wins at once" : ""));
        for (int dice : counts) {
            String win = AdviceWords.percent(wins.get(dice - 1), WIN_DECIMALS);
            host.sayf("%9d %8s %11s %14s", dice,
                    AdviceWords.percent(TurnOdds.bustChance(rules, dice), 2),
                    odds.bankFrom(dice).map(Text::number).orElse("never"),
                    mayWin ? win : "");
        }
        host.sayf(
                "%nPlayed for the most points, a turn scores %.2f on average.",
                odds.mean());
        if (rules.firstTurn(0).isLoaded()) {
            host.sayWrapped("These are the odds of player 1, with "
                    + rules.loadout(0).names()
                    + ". Fewer dice are the last of those " + rules.dice()
                    + "; for any others, see: dice advise");
        }
        if (mayWin) {
            host.say("There, a roll that wins counts only as banking the "
                    + "points at stake.");
        }
    }

    private static void chart(Host host, SortedMap<Integer, Double> chances) {
        int first = chances.firstKey();
        int last = chances.lastKey();
        for (double tail = chances.get(last);
                last - first >= MAX_BARS && tail < TAIL;
                tail += chances.get(last)) {
            last = chances.headMap(last).lastKey();
        }
        int width = (last - first) / MAX_BARS + 1;
        double[] bars = new double[(last - first) / width + 1];
        chances.forEach((worth, chance) -> bars[Math.min(bars.length - 1,
                (worth - first) / width)] += chance);
        double tallest = Arrays.stream(bars).max().orElseThrow();
        for (int i = 0; i < bars.length; i++) {
            int from = first + i * width;
            String label =
                    from + (i == bars.length - 1 && from < chances.lastKey()
                            ? "+" : width == 1 ? "" : "-" + (from + width - 1));
            if (bars[i] > 0) {
                int length = (int) Math.round(bars[i] / tallest * BAR_WIDTH);
                host.sayf("%11s %8s %s", label,
                        AdviceWords.percent(bars[i], BAR_DECIMALS),
                        "#".repeat(length));
            }
        }
    }
}
