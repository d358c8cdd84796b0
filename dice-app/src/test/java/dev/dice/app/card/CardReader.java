package dev.dice.app.card;

import dev.dice.core.Phase;
import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Plays as a person would who has the printed page and knows the rules. It
 * reads the page's words and cells, and never the card behind them.
 */
final class CardReader {
    private final List<CardSection> page;

    CardReader(List<CardSection> page) {
        this.page = page;
    }

    private Optional<CardSection> section(String heading) {
        return page.stream().filter(part -> part.heading().startsWith(heading))
                .findFirst();
    }

    private static long figure(String cell) {
        return cell.equals("never") ? Long.MAX_VALUE
                : Long.parseLong(cell.replace(",", ""));
    }

    private static Optional<String> said(CardSection part, String pattern) {
        Matcher match = Pattern.compile(pattern).matcher(part.text());
        return match.find() ? Optional.of(match.group(1)) : Optional.empty();
    }

    private static String cell(CardSection part, String row, Object column) {
        return part.table().stream().filter(cells -> cells.get(0).equals(row))
                .findFirst().orElseThrow()
                .get(part.table().get(0).indexOf(column.toString()));
    }

    private static String lastReached(List<String> headings, int value) {
        return headings.stream().skip(1).filter(cell -> figure(cell) <= value)
                .reduce((earlier, later) -> later).orElse(headings.get(1));
    }

    private String letter(GreedState state) {
        CardSection map = section("1.").orElseThrow();
        if (state.players() == 1) {
            return said(map, "Alone, always play line (.)").orElseThrow();
        }
        boolean byLead = map.text().startsWith("Your lead");
        int other = state.bestOpponentScore();
        return cell(map,
                lastReached(
                        map.table().stream().map(row -> row.get(0)).toList(),
                        state.score(state.seat()) - (byLead ? other : 0)),
                lastReached(map.table().get(0),
                        byLead ? state.round() : other));
    }

    private String line(GreedState state, CardSection bank) {
        String line = "Line " + letter(state);
        Optional<String> column =
                said(bank, "two busts in a row[^\"]*\"([^\"]*)")
                        .filter(any -> state.busts(state.seat()) == 2)
                        .or(() -> said(bank, "you have opened[^\"]*\"([^\"]*)")
                                .filter(any -> !state.hasOpened(state.seat())));
        return column.map(heading -> "Line " + cell(bank, line, heading))
                .orElse(line);
    }

    private Optional<CardSection> group(Turn turn, Keep keep) {
        return section("With dice to add to")
                .filter(any -> turn.after(keep).group().size() > 0);
    }

    Keep keep(Turn turn) {
        return turn.legalKeeps().stream().max(Comparator
                .comparingLong((Keep keep) -> turn.worth(keep) + figure(cell(
                        group(turn, keep).or(() -> section("2.")).orElseThrow(),
                        "Bonus", turn.diceAfter(keep))))
                .thenComparingInt(turn::worth)
                .thenComparingInt(turn::diceAfter)).orElseThrow();
    }

    /** Returns the richest keep that the rules let be banked. */
    static Optional<Keep> richestBank(GreedState state) {
        return state.turn().legalKeeps().stream().filter(state::mayBank)
                .max(Comparator.comparingInt(state.turn()::worth));
    }

    /** Takes the keep that step 2 led to. */
    boolean banks(GreedState state, Keep keep) {
        Keep all = richestBank(state).orElse(null);
        if (all == null) {
            return false;
        }
        GreedState after = state.play(all.andBank());
        Turn turn = state.turn();
        int left = turn.diceAfter(keep);
        int score = state.score(state.seat()) + turn.pointsWith(all);
        if (state.players() > 1 && after.phase() == Phase.OVER
                && after.winner() == state.seat()) {
            return true;
        }
        CardSection finish = section("At the finish").orElse(null);
        if (finish != null && state.players() > 1 && (state.isFinalRound()
                || said(finish, "would reach ([\\d,]*\\d)")
                        .filter(target -> score >= figure(target))
                        .isPresent())) {
            return score - state.bestOpponentScore()
                    >= figure(cell(finish, "Lead", left));
        }
        CardSection bank = section("3.").orElseThrow();
        int gap = turn.worth(all) - turn.worth(keep);
        long count = turn.pointsWith(keep)
                + (gap < 0 && !bank.text().contains("take the gap off") ? 0
                        : gap * figure(
                                said(bank, "(\\d+) times").orElseThrow()));
        return count >= figure(cell(bank, line(state, bank), left))
                && group(turn, keep)
                        .map(part -> count >= figure(cell(part, "Total", left)))
                        .orElse(true);
    }

    boolean takesOver(GreedState state) {
        CardSection part = section("Take over").orElseThrow();
        Takeover offer = state.offer().orElseThrow();
        return offer.points() >= figure(cell(part, "Total", offer.dice()))
                && (!part.text().contains("less than you need")
                        || state.score(state.seat()) + offer.points()
                                < state.rules().target());
    }
}
