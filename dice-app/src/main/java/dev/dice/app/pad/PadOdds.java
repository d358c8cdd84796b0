package dev.dice.app.pad;

import dev.dice.ai.Advisor;
import dev.dice.ai.WinChances;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.ranking.Choice;
import dev.dice.app.ranking.GreedRanking;
import dev.dice.app.ranking.Ranking;
import dev.dice.core.Phase;
import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * What an advisor makes of pads: everyone's chance of winning, and whether to
 * bank or roll. All of it is slow work, and for one thread at a time.
 */
public final class PadOdds {
    /** The chances of more positions than this are worked out afresh. */
    private static final int MAX_KEPT = 2000;

    private final IntFunction<Advisor<GreedState, GreedMove>> advisors;
    private final Map<GreedState, Chances> known = new HashMap<>();

    /**
     * Everyone's chance of winning.
     *
     * @param bySeat 0 for a seat that has left; they add up to 1
     * @param exact false for an estimate
     */
    public record Chances(List<Double> bySeat, boolean exact) {
        /** Returns a seat's chance, which is 0 before it has joined. */
        public double of(int seat) {
            return seat < bySeat.size() ? bySeat.get(seat) : 0;
        }

        /**
         * Writes it to the nearest percent, but no doubt as a certainty. An
         * estimate starts with the sign for "about".
         */
        public String words(int seat) {
            String percent = AdviceWords.percent(of(seat), 0);
            return exact || !Character.isDigit(percent.charAt(0)) ? percent
                    : "\u2248" + percent;
        }
    }

    /**
     * Takes the source of the advisor for so many players still in the game.
     */
    public PadOdds(IntFunction<Advisor<GreedState, GreedMove>> advisors) {
        this.advisors = advisors;
    }

    /** Returns the chances at the start of the turn that is due. */
    public Chances chances(Pad pad) {
        return chances(pad.position());
    }

    private Chances chances(GreedState position) {
        Chances chances = known.get(position);
        if (chances == null) {
            GreedState rest = position.withoutLeavers();
            Advisor<GreedState, GreedMove> advisor =
                    advisors.apply(rest.players());
            boolean exact = position.phase() == Phase.OVER
                    || rest.players() == 1
                    || (position.offer().isEmpty() && advisor.isExact(rest));
            chances = new Chances(WinChances.of(advisor, position), exact);
            if (known.size() == MAX_KEPT) {
                known.clear();
            }
            known.put(position, chances);
        }
        return chances;
    }

    /**
     * Ranks banking a turn's total against rolling the dice left. With a total
     * of 0, it ranks taking over the last bank against starting afresh.
     * The game must not be over.
     *
     * @throws IllegalArgumentException if no turn could stand so
     */
    public Ranking hint(Pad pad, int total, int diceLeft) {
        GreedState start = pad.position().withoutLeavers();
        GreedState state = total == 0 && start.offer().isPresent()
                ? start.withOffer(
                        new Takeover(start.offer().get().points(), diceLeft))
                : start.withTurn(total, diceLeft);
        Ranking ranking =
                GreedRanking.of(advisors.apply(state.players()), state);
        List<Choice> choices = ranking.choices();
        // Alone, choices go by points, but there are none to gain past the end.
        boolean finishes = choices.size() > 1 && state.players() == 1
                && choices.get(1).move() == Choice.BeforeRoll.BANK
                && pad.rules().rounds() == 0
                && pad.state().afterBank(total).isOver();
        return finishes ? new Ranking(choices.subList(1, 2),
                ranking.winChances(), true, ranking.notes()) : ranking;
    }

    /** Tells whether that hint would say to bank, in less time. */
    boolean banks(Pad pad, int total, int diceLeft) {
        GreedState state =
                pad.position().withoutLeavers().withTurn(total, diceLeft);
        return state.players() == 1
                ? hint(pad, total, diceLeft).choices().get(0).move()
                        == Choice.BeforeRoll.BANK
                : GreedRanking.banks(advisors.apply(state.players()), state,
                        after -> chances(after).bySeat());
    }
}
