package dev.dice.app.ranking;

import dev.dice.ai.Advisor;
import dev.dice.ai.WinChances;
import dev.dice.ai.greed.PointAdvice;
import dev.dice.ai.greed.TurnOdds;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.board.Decision;
import dev.dice.app.ranking.Choice.BeforeRoll;
import dev.dice.core.Dice;
import dev.dice.core.English;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.HotDice;
import dev.dice.core.greed.Toggle;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Ranks whatever is due in Greed: by the chance to win or, for one who plays
 * alone, by points.
 */
public final class GreedRanking {
    private final Advisor<GreedState, GreedMove> advisor;
    private final Function<GreedState, List<Double>> chances;
    private final GreedState state;
    private final GreedRules rules;
    private final List<String> notes = new ArrayList<>();

    /** Null unless one plays alone. */
    private final PointAdvice alone;

    /** A choice, and the state that it leads to. */
    private record Option(Choice choice, GreedState after) {
        double worth() {
            return choice.points() == null ? choice.winChance()
                    : choice.points();
        }
    }

    private GreedRanking(Advisor<GreedState, GreedMove> advisor,
            GreedState state, Function<GreedState, List<Double>> chances) {
        this.advisor = advisor;
        this.chances = chances;
        this.state = state;
        rules = state.rules();
        alone = state.players() == 1 ? PointAdvice.of(rules) : null;
    }

    /**
     * Ranks the moves, the answers to an offer or, where a roll is due,
     * banking against rolling.
     */
    public static Ranking of(Advisor<GreedState, GreedMove> advisor,
            GreedState state) {
        GreedRanking ranking = new GreedRanking(advisor, state,
                after -> WinChances.of(advisor, after));
        if (state.phase() == Phase.MOVE) {
            return ranking.alone == null ? Ranking.ofMoves(advisor, state)
                    : ranking.movesByPoints();
        }
        return ranking.bestFirst(state.offer().isPresent() ? ranking.answers()
                : ranking.bankOrRoll());
    }

    /**
     * Tells only whether banking beats rolling. That is quicker over many
     * totals and dice, given a source of everyone's chances that remembers.
     */
    public static boolean banks(Advisor<GreedState, GreedMove> advisor,
            GreedState state, Function<GreedState, List<Double>> chances) {
        List<Option> options =
                new GreedRanking(advisor, state, chances).bankOrRoll();
        return options.size() > 1
                && options.get(0).worth() >= options.get(1).worth();
    }

    /** Ranks the moves after a roll, or says why there are none. */
    public static Ranking afterRoll(Advisor<GreedState, GreedMove> advisor,
            GreedState before, Dice roll) {
        GreedState after = before.roll(roll);
        if (after.phase() == Phase.MOVE) {
            return of(advisor, after);
        }
        return new Ranking(List.of(), WinChances.of(advisor, after),
                advisor.isExact(after), List.of(whyNoMove(before, roll)));
    }

    private static String whyNoMove(GreedState before, Dice roll) {
        if (!before.isBust(roll)) {
            return "That roll wins the game at once.";
        }
        return "That roll is a bust: "
                + (before.rules().scoring().best(roll).points() == 0
                        ? "there is nothing to keep."
                        : "the rules allow none of its keeps.");
    }

    private Ranking movesByPoints() {
        List<Option> options = new ArrayList<>();
        for (PointAdvice.Rated rated : alone.rank(state)) {
            options.add(option(rated.move(),
                    AdviceWords.move(state, rated.move()),
                    state.play(rated.move()),
                    rated.move().banks()
                            ? state.turn().pointsWith(rated.move().keep())
                            : 0));
        }
        return bestFirst(options);
    }

    private List<Option> answers() {
        return List.of(
                option(BeforeRoll.FRESH, answer(false),
                        state.withTurn(0, rules.dice()), 0),
                option(BeforeRoll.TAKE, answer(true), state.takeOver(), 0));
    }

    private String answer(boolean takesOver) {
        return AdviceWords.decision(state, Decision.answer(takesOver));
    }

    private List<Option> bankOrRoll() {
        int points = state.turn().points();
        int dice = state.diceToRoll();
        Option roll =
                option(BeforeRoll.ROLL, "roll " + Text.dice(dice), state, 0);
        if (points == 0) {
            return List.of(roll);
        }
        Optional<String> bar = whyNoBank(points, dice);
        if (bar.isPresent()) {
            notes.add("You cannot bank. " + bar.get());
            return List.of(roll);
        }
        if (rules.settings().get(GreedSettings.CONFIRM) == Toggle.ON) {
            notes.add("If you have just kept three or more alike, you must "
                    + "roll.");
        }
        return List.of(option(BeforeRoll.BANK, "bank " + Text.number(points),
                state.afterBank(points, dice), points), roll);
    }

    private Optional<String> whyNoBank(int points, int dice) {
        return dice == rules.dice() && rules.hotDice() != HotDice.OPTIONAL
                ? Optional.of("Hot dice must be rolled.")
                : state.whyNotBank(points).map(English::of);
    }

    /** Takes the points that it banks, or 0 if a roll follows. */
    private Option option(Object move, String words, GreedState after,
            int banked) {
        double chance = after.seat() == state.seat() ? advisor.winChance(after)
                : chances.apply(after).get(state.seat());
        Double points = alone == null ? null
                : Double.valueOf(
                        banked > 0 ? banked : alone.expectedPoints(after));
        boolean exact = advisor.isExact(state) || after.phase() == Phase.OVER;
        String odds = AdviceWords.odds(
                points == null ? AdviceWords.chance(chance, exact) + " to win"
                        : AdviceWords.points(points, banked > 0),
                banked > 0 ? -1 : TurnOdds.bustChance(after));
        return new Option(new Choice(move, chance, points,
                Text.capitalise(words) + ": " + odds + "."), after);
    }

    private Ranking bestFirst(List<Option> options) {
        List<Option> ranked = options.stream()
                .sorted(Comparator.comparingDouble(Option::worth).reversed())
                .toList();
        return new Ranking(ranked.stream().map(Option::choice).toList(),
                chances.apply(ranked.get(0).after()),
                advisor.isExact(state), notes);
    }
}
