package dev.dice.cli.command;

import dev.dice.ai.greed.card.BankPressure;
import dev.dice.ai.greed.card.CardGrade;
import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.app.card.CardMaker;
import dev.dice.app.card.CardSection;
import dev.dice.app.card.CardWords;
import dev.dice.app.games.Games;
import dev.dice.app.houserules.RuleWords;
import dev.dice.cli.io.Host;
import dev.dice.cli.report.TextTable;
import dev.dice.core.greed.GreedRules;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints the strategy card. */
@Command(name = "card",
        description = "Print a page that says how to play Greed under your "
                + "rules, and how close to perfect that is.",
        footer = {"  dice card --rules farkle",
            "  dice card --rules zilch --target 5000 --json"})
final class CardCommand extends ReportCommand {
    @Mixin
    private RulesOptions options;
    @Mixin
    private ExactOption exact;

    private record LineReport(String name, List<Integer> bankAt,
            String afterTwoBusts, String beforeOpening) {
    }

    /** Null is left out of the JSON, or in a list stands for never. */
    private record Report(Double winRate, Double margin, int games,
            boolean exact, boolean byRounds, List<Integer> rows,
            List<Integer> columns, List<List<String>> map,
            List<Integer> keepBonus, List<LineReport> lines,
            List<Integer> groupBonus, List<Integer> groupBankAt,
            List<Integer> finishingLead,
            List<Integer> takeOverAt) {
    }

    @Override
    void run(Host host) {
        CardMaker maker = new CardMaker(options.rules(),
                rules -> exact.advisor(host, rules, 2));
        maker.finish();
        if (json()) {
            host.sayJson(report(maker.card(), maker.grade()));
            return;
        }
        GreedRules rules = maker.card().rules();
        host.sayWrapped("Strategy card: " + Games.title(rules));
        host.sayWrapped(RuleWords.summary(rules));
        host.say("");
        host.sayWrapped(maker.verdict());
        for (CardSection section : maker.sections()) {
            host.say("");
            host.say(section.heading());
            host.sayWrapped(section.text());
            TextTable.lines(section.table(), 1).forEach(host::say);
        }
        host.say("");
        host.say("What scores");
        TextTable.lines(maker.scoring(), 2).forEach(host::say);
    }

    private static Report report(StrategyCard card, CardGrade grade) {
        List<BankPressure> pressures = BankPressure.under(card.rules());
        List<LineReport> lines = new ArrayList<>();
        for (StrategyCard.Line line : card.lines()) {
            lines.add(new LineReport(CardWords.letter(lines.size()),
                    totals(line.bankAt()),
                    instead(line, pressures.indexOf(BankPressure.TWO_BUSTS)),
                    instead(line, pressures.indexOf(BankPressure.UNOPENED))));
        }
        return new Report(grade.isMeasured() ? grade.winRate() : null,
                grade.isMeasured() ? grade.margin() : null, grade.games(),
                grade.isExact(), card.bands().byRounds(), card.bands().rows(),
                card.bands().columns(),
                card.map().stream()
                        .map(row -> row.stream().map(CardWords::letter)
                                .toList())
                        .toList(),
                card.keepBonus(), lines, card.groupBonus(),
                totals(card.groupBankAt()),
                totals(card.finishingLead()), totals(card.takeOverAt()));
    }

    private static String instead(StrategyCard.Line line, int pressure) {
        return pressure < 0 ? null
                : CardWords.letter(line.instead().get(pressure));
    }

    private static List<Integer> totals(List<Integer> points) {
        return points.stream()
                .map(total -> total == StrategyCard.NEVER ? null : total)
                .toList();
    }
}
