package dev.dice.core.plain;

import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.Phase;
import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys that Greed adds to a plain state. */
final class PlainGreed {
    /** What a move does to the game, or to the mover's hopes of it. */
    private enum Outcome {
        ROLLS, BANKS, WINS, LOSES
    }

    private PlainGreed() {
    }

    static void addTo(Map<String, Object> plain, GreedState state) {
        plain.put("opened", PlainLists.of(state.players(), state::hasOpened));
        plain.put("busts", PlainLists.of(state.players(), state::busts));
        plain.put("round", state.round());
        if (state.rules().roundOrderMatters()) {
            plain.put("first", PlainLists.of(state.players(),
                    state::placeInRound).indexOf(0));
        }
        plain.put("lastTurn", state.isFinalRound());
        if (state.hasLoadedDice()) {
            plain.put("loadouts", PlainLists.of(state.players(),
                    seat -> loadout(state.rules(), seat)));
        }
        plain.put("turn", turn(state));
        plain.put("moves", state.offer().map(offer -> answers(state, offer))
                .orElseGet(() -> moves(state)));
    }

    private static List<Map<String, Object>> loadout(GreedRules rules,
            int seat) {
        return PlainLists.of(rules.dice(),
                place -> die(rules.loadout(seat).die(place)));
    }

    private static Map<String, Object> die(LoadedDie die) {
        Map<String, Object> plain = new LinkedHashMap<>();
        plain.put("weights", PlainLists.of(Die.SIX_SIDED.sides(),
                i -> die.weight(i + 1)));
        plain.put("joker", die.joker());
        return plain;
    }

    private static Map<String, Object> turn(GreedState state) {
        Turn turn = state.turn();
        Map<String, Object> plain = new LinkedHashMap<>();
        plain.put("points", turn.points());
        plain.put("roll",
                PlainLists.faces(turn.hasRoll() ? turn.roll() : Dice.of()));
        plain.put("dice", turn.dice());
        plain.put("group", PlainLists.faces(turn.group()));
        if (state.hasLoadedDice()) {
            plain.put("inHand",
                    PlainLists.of(turn.dice(), turn::placeInLoadout));
        }
        return plain;
    }

    private static List<Map<String, Object>> answers(GreedState state,
            Takeover offer) {
        return new ArrayList<>(List.of(
                move(Takeover.TAKE, offer.points(), offer.dice(),
                        Outcome.ROLLS),
                move(Takeover.FRESH, 0, state.diceToRoll(), Outcome.ROLLS)));
    }

    /** The best keep comes first, so that a bot can break ties as ours do. */
    private static List<Map<String, Object>> moves(GreedState state) {
        Turn turn = state.turn();
        List<GreedMove> moves = state.distinctMoves();
        moves.sort(Comparator.comparingInt(move -> rank(turn, move)));
        return PlainLists.of(moves.size(), i -> move(state, moves.get(i)));
    }

    private static int rank(Turn turn, GreedMove move) {
        return move.keep().equals(turn.bestKeep())
                ? Integer.MIN_VALUE + (move.banks() ? 1 : 0)
                : -turn.worth(move.keep());
    }

    private static Map<String, Object> move(GreedState state, GreedMove move) {
        Turn turn = state.turn();
        Map<String, Object> plain = move(state.notation(move),
                turn.worth(move.keep()), turn.diceAfter(move.keep()),
                move.banks() ? outcomeOfBank(state, move) : Outcome.ROLLS);
        if (state.hasLoadedDice()) {
            List<Integer> kept = PlainLists.of(turn.dice(), i -> i);
            kept.removeIf(position -> !move.keep().contains(position));
            plain.put("kept", kept);
        }
        return plain;
    }

    private static Outcome outcomeOfBank(GreedState state, GreedMove bank) {
        GreedState after = state.play(bank);
        if (after.phase() == Phase.OVER) {
            return after.winner() == state.seat() ? Outcome.WINS
                    : Outcome.LOSES;
        }
        // Others may have a turn to come, but the mover has had their last.
        return state.isFinalRound()
                && after.score(state.seat()) <= state.bestOpponentScore()
                        ? Outcome.LOSES : Outcome.BANKS;
    }

    private static Map<String, Object> move(String notation, int points,
            int diceLeft, Outcome outcome) {
        Map<String, Object> plain = new LinkedHashMap<>();
        plain.put("move", notation);
        plain.put("points", points);
        plain.put("diceLeft", diceLeft);
        plain.put("banks", outcome != Outcome.ROLLS);
        plain.put("wins", outcome == Outcome.WINS);
        plain.put("loses", outcome == Outcome.LOSES);
        return plain;
    }
}
