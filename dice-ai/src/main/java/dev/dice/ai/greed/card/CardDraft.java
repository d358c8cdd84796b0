package dev.dice.ai.greed.card;

import dev.dice.ai.greed.model.PointStakes;
import dev.dice.ai.greed.model.TurnGraph;
import dev.dice.ai.greed.model.TurnModel;
import dev.dice.ai.greed.model.TurnTable;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedRules;
import java.util.ArrayList;
import java.util.List;

/**
 * A card while it is being fitted. Totals are rungs of {@link RoundNumbers},
 * and arrays by dice start at one die.
 */
final class CardDraft {
    /** Each line starts at this many times the totals that score most. */
    private static final double[] BOLDNESS = {0.7, 1, 1.5, 2.5, 5, 1000};
    static final int LINES = BOLDNESS.length;

    /** The line that starts as the play for the most points. */
    static final int PLAIN_LINE = 1;

    /** The line that the totals with a group to extend start from. */
    private static final int GROUP_LINE = 3;

    private final GreedRules rules;
    private final TurnGraph graph;
    private final RoundNumbers ladder;
    private final MapBands bands;
    private final int[][] lines;
    private final int[] bonus;
    private final int[] leads;

    /** Both null unless dice kept earlier can be extended. */
    private final int[] groupBonus;
    private final int[] groupBankAt;
    private final int[] takeovers;

    /** By square: its line. */
    private final int[] map;

    /** By pressure and line: the line to use in its place. */
    private final int[][] instead;

    /** Starts from the play for the most points, known for so many totals. */
    CardDraft(TurnModel model, int totals) {
        rules = model.rules();
        graph = model.graph();
        int least = Math.max(1, model.leastBank(true));
        TurnTable points =
                new TurnTable(model, new PointStakes(least), 0, totals);
        double usual = points.roll(0, 0);
        ladder = new RoundNumbers(rules.pointStep(), usual);
        bands = MapBands.of(rules, (int) (usual * rules.pointStep()));
        int dice = rules.dice();
        lines = new int[LINES][dice];
        bonus = new int[dice];
        leads = new int[dice];
        groupBankAt = graph.size() > dice ? new int[dice] : null;
        groupBonus = graph.size() > dice ? new int[dice] : null;
        takeovers = new int[dice];
        int midway = Math.min(totals - 1, 1 + (int) usual / 2);
        for (int node = 0; node < dice; node++) {
            int bankAt = least;
            while (bankAt < totals - 1 && points.roll(bankAt, node) > bankAt) {
                bankAt++;
            }
            for (int line = 0; line < LINES; line++) {
                lines[line][node] = Math.max(lowest(line, node),
                        ladder.rung(bankAt * BOLDNESS[line]));
            }
            leads[node] = Math.min(RoundNumbers.TOP - 1, ladder.rung(bankAt));
            bonus[node] = bonusFor(points, midway, node);
            if (groupBankAt != null) {
                groupBankAt[node] = lines[GROUP_LINE][node];
                groupBonus[node] = groupBonusFor(points, midway, node + 1);
            }
            takeovers[node] = 1;
            while (takeovers[node] < RoundNumbers.TOP && points.roll(
                    Math.min(totals - 1, ladder.units(takeovers[node])),
                    node) <= usual) {
                takeovers[node]++;
            }
        }
        map = new int[bands.rows().size() * bands.columns().size()];
        instead = new int[BankPressure.under(rules).size()][LINES];
        for (int[] row : instead) {
            for (int line = 0; line < LINES; line++) {
                row[line] = line;
            }
        }
    }

    /** Returns the rung for what a node is worth beyond two plain dice. */
    private int bonusFor(TurnTable points, int total, int node) {
        return Math.min(RoundNumbers.TOP - 1, ladder
                .rung(points.roll(total, node) - points.roll(total, 1) - 1));
    }

    /** Returns the mean of those for the groups that leave so many dice. */
    private int groupBonusFor(TurnTable points, int total, int dice) {
        int sum = 0;
        int groups = 0;
        for (int node = rules.dice(); node < graph.size(); node++) {
            if (graph.node(node).dice() == dice) {
                sum += bonusFor(points, total, node);
                groups++;
            }
        }
        return sum / Math.max(1, groups);
    }

    /**
     * Returns the lowest rung that keeps the table in order: no bolder line
     * banks sooner, nor do more dice, but for one, which may bring hot dice.
     */
    int lowest(int line, int node) {
        return Math.max(
                line == 0 ? ladder.rung(Math.max(1,
                        TurnModel.units(rules, rules.leastBank(true))))
                        : lines[line - 1][node],
                node < 2 ? 0 : lines[line][node - 1]);
    }

    /** Returns the highest rung that does. */
    int highest(int line, int node) {
        return Math.min(
                line == LINES - 1 ? RoundNumbers.TOP : lines[line + 1][node],
                node == 0 || node == leads.length - 1 ? RoundNumbers.TOP
                        : lines[line][node + 1]);
    }

    MapBands bands() {
        return bands;
    }

    int[] map() {
        return map;
    }

    int[][] instead() {
        return instead;
    }

    int[] bankAt(int line) {
        return lines[line];
    }

    int[] groupBonus() {
        return groupBonus;
    }

    int[] groupBankAt() {
        return groupBankAt;
    }

    int[] leads() {
        return leads;
    }

    int[] bonus() {
        return bonus;
    }

    /** Tells whether a player's last bank can ever be answered. */
    boolean hasFinish() {
        return rules.ending() != Ending.IMMEDIATE || rules.rounds() > 0;
    }

    /** Returns a line's totals in units, by node of the turn's graph. */
    int[] bankAtByNode(int line) {
        int[] units = new int[graph.size()];
        for (int node = 0; node < units.length; node++) {
            int byDice = graph.node(node).dice() - 1;
            units[node] = ladder.units(Math.max(lines[line][byDice],
                    node == byDice ? 0 : groupBankAt[byDice]));
        }
        return units;
    }

    /** Returns the bonuses likewise. */
    int[] bonusByNode() {
        int[] units = new int[graph.size()];
        for (int node = 0; node < units.length; node++) {
            int byDice = graph.node(node).dice() - 1;
            units[node] = ladder
                    .units((node == byDice ? bonus : groupBonus)[byDice]);
        }
        return units;
    }

    /** Converts rungs to units. */
    int[] units(int[] rungs) {
        int[] units = new int[rungs.length];
        for (int i = 0; i < units.length; i++) {
            units[i] = ladder.units(rungs[i]);
        }
        return units;
    }

    private List<Integer> points(int[] rungs) {
        List<Integer> points = new ArrayList<>();
        for (int units : units(rungs)) {
            points.add(units == StrategyCard.NEVER ? units
                    : units * rules.pointStep());
        }
        return List.copyOf(points);
    }

    /** Returns the card, without the lines that nothing leads to. */
    StrategyCard toCard() {
        List<Integer> used = usedLines();
        List<List<Integer>> rows = new ArrayList<>();
        for (int square = 0; square < map.length; square++) {
            if (square % bands.columns().size() == 0) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(used.indexOf(map[square]));
        }
        List<StrategyCard.Line> printed = new ArrayList<>();
        for (int line : used) {
            List<Integer> others = new ArrayList<>();
            for (int[] row : instead) {
                others.add(used.indexOf(row[line]));
            }
            printed.add(new StrategyCard.Line(points(lines[line]), others));
        }
        return new StrategyCard(rules, bands, rows, printed, points(bonus),
                groupBonus == null ? List.of() : points(groupBonus),
                groupBankAt == null ? List.of() : points(groupBankAt),
                hasFinish() ? points(leads) : List.of(),
                rules.offersTakeovers() ? points(takeovers) : List.of());
    }

    /** A pressure never leads to a bolder line, so one pass down finds all. */
    private List<Integer> usedLines() {
        boolean[] isUsed = new boolean[LINES];
        for (int line : map) {
            isUsed[line] = true;
        }
        List<Integer> used = new ArrayList<>();
        for (int line = LINES - 1; line >= 0; line--) {
            if (isUsed[line]) {
                used.add(0, line);
                for (int[] row : instead) {
                    isUsed[row[line]] = true;
                }
            }
        }
        return used;
    }
}
