package dev.dice.app.review;

import dev.dice.app.advice.AdviceWords;
import dev.dice.app.board.Decision;
import dev.dice.core.Declaration;
import dev.dice.core.DeclarationListener;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.GameState;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.Round;
import dev.dice.core.record.GameRecord;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** A game's rolls and moves in short. */
final class StepWords {
    private StepWords() {
    }

    /** Returns the steps of each turn, with one that is still under way. */
    static <S extends GameState<S, M>, M> List<List<String>>
            byTurn(GameRecord<S, M> record) {
        List<List<String>> turns = new ArrayList<>();
        List<String> steps = new ArrayList<>();
        record.replay(new DeclarationListener<S, M>() {
            @Override
            public void on(Event<S, M> event) {
                steps.add(of(event));
                if (event.after().isBetweenTurns()) {
                    endTurn();
                }
            }

            private void endTurn() {
                turns.add(new ArrayList<>(steps));
                steps.clear();
            }

            @Override
            public void onDeclaration(Declaration<S, M> declaration) {
                if (declaration.fact() instanceof Fact.TookOver) {
                    steps.add(AdviceWords.decision(declaration.before(),
                            Decision.answer(true)));
                    return;
                }
                String said = declaration.toString();
                said = said.substring(0, said.length() - 1);
                if (!declaration.before().isBetweenTurns()) {
                    steps.add(said);
                    if (declaration.after().isBetweenTurns()) {
                        endTurn();
                    }
                } else if (!turns.isEmpty()) {
                    turns.get(turns.size() - 1).add("then " + said);
                }
            }
        });
        if (!steps.isEmpty()) {
            turns.add(steps);
        }
        return turns;
    }

    private static <S extends GameState<S, M>, M> String of(Event<S, M> event) {
        if (!(event.before() instanceof GreedState greed)) {
            return event.isRoll()
                    ? event.player(event.seat()) + " rolls "
                            + Text.number(Round.worth(event.roll()))
                    : event.before().notation(event.move());
        }
        if (event.isRoll()) {
            return "[" + event.roll() + "]"
                    + (greed.rules().scoring().wins(event.roll())
                            ? " wins outright"
                            : event.after().isBetweenTurns() ? " bust" : "");
        }
        GreedMove move = (GreedMove) event.move();
        return "keep " + move.keep().from(greed.turn().roll())
                + (move.banks() ? " and bank" : "");
    }

    /** Returns what a player faces when a move or an answer is due. */
    static String position(GameState<?, ?> state) {
        if (state instanceof GreedState greed) {
            return (greed.turn().hasRoll() ? greed.turn().roll() + " with "
                    : "") + stakes(greed);
        }
        return Text.number(state.score(state.seat())) + " to "
                + Text.number(state.score(1 - state.seat()))
                + (state.isBetweenTurns() ? ""
                        : ", " + Text.dice(state.diceToRoll()));
    }

    /** Returns the same without the dice, to go beside a drawing of them. */
    static String stakes(GameState<?, ?> state) {
        if (state instanceof GreedState greed) {
            return greed.offer()
                    .map(offer -> Text.number(offer.points()) + " on offer")
                    .orElse(Text.number(greed.turn().points()) + " at stake");
        }
        return position(state);
    }
}
