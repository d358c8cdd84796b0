package dev.dice.app.ranking;

import dev.dice.ai.Advisor;
import dev.dice.ai.WinChances;
import dev.dice.app.advice.AdviceWords;
import dev.dice.core.GameState;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The advice for one position.
 *
 * @param choices best first; none after a roll that leaves no move
 * @param winChances by seat, if the best choice is made
 * @param exact whether the chances are exact
 * @param notes sentences to go under the choices
 */
public record Ranking(List<Choice> choices, List<Double> winChances,
        boolean exact, List<String> notes) {
    /** Ranks the moves that are due. */
    public static <S extends GameState<S, M>, M> Ranking
            ofMoves(Advisor<S, M> advisor, S state) {
        boolean exact = advisor.isExact(state);
        List<Choice> choices = advisor.rank(state).stream()
                .map(rated -> new Choice(rated.move(), rated.winChance(), null,
                        AdviceWords.rated(state, rated, exact)))
                .toList();
        List<String> notes = new ArrayList<>();
        if (state instanceof NewDiceState round
                && choices.size() <= round.maxPick() - round.minPick()) {
            notes.add("Picks up to " + Text.number(round.maxPick())
                    + " were weighed; of those with like chances, one is "
                    + "listed.");
        }
        return new Ranking(choices, WinChances.of(advisor, state), exact,
                notes);
    }

    /** Returns the choices, numbered, and then the notes. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Choice choice : choices) {
            lines.add(String.format(Locale.ROOT, "%2d. %s", lines.size() + 1,
                    choice.words()));
        }
        boolean showsChances = !choices.isEmpty() && winChances.size() > 1;
        if (showsChances && winChances.size() > 2) {
            lines.add("Everyone's chances: " + String.join(", ",
                    winChances.stream()
                            .map(chance -> AdviceWords.chance(chance, exact))
                            .toList())
                    + ".");
        }
        if (showsChances && !exact) {
            lines.add("These chances are estimates; this game is not solved "
                    + "exactly.");
        }
        lines.addAll(notes);
        return lines;
    }
}
