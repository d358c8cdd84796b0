package dev.dice.app.desk;

import dev.dice.app.board.Decision;
import dev.dice.app.view.BoardView;
import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.LoadedDie;
import java.util.List;

/**
 * What differs between the games, for a person who asks for advice. Whatever
 * cannot be is refused with an {@link IllegalArgumentException}.
 */
interface DeskParts<S extends GameState<S, M>, M> {
    /** Returns the parts of the game that some rules belong to. */
    @SuppressWarnings("unchecked") // a game has one pair of types
    static <S extends GameState<S, M>, M> DeskParts<S, M>
            of(Rules<S, M> rules) {
        DeskParts<?, ?> parts = rules instanceof GreedRules greed
                ? new GreedDesk(greed) : new NewDiceDesk();
        return (DeskParts<S, M>) parts;
    }

    /** Tells whether rolls can be tapped in face by face, and can bust. */
    boolean takesFaces();

    /**
     * Returns the dice that are due or on the table, with those of a move,
     * which may be null, marked.
     */
    List<BoardView.TableDie> dice(S state, String tapped, M best);

    /** Returns the dice that are due, if they are loaded; else none. */
    default List<LoadedDie> loadedDice(S state) {
        return List.of();
    }

    /** Returns a face as it is written for the die at a position. */
    default String face(S state, int position, char typed) {
        return Dice.parse(String.valueOf(typed)).toString();
    }

    DeskQuestions questions();

    TypedScores standing(S state);

    TurnSoFar turn(S state);

    /** Says what to bear in mind in a game that goes on, if anything. */
    String goal(S state);

    /** Tells whether some faces, which may be none, win at once. */
    boolean wins(String faces);

    /** Asks for the number that {@link #enter} takes. */
    String numberQuestion(S state);

    /** Names the key that enters a number, which is empty until it is typed. */
    String numberLabel(S state, String number);

    /** Lists a decision, with the words for its odds. */
    ListedMove<S, M> option(S state, Decision<M> decision, String odds);

    /** Tells whether a move's player rolls next. */
    boolean rollsOn(M move);

    /**
     * Returns the dice that a bank of some total may have left, if the next
     * player is offered them.
     */
    List<Integer> diceLeftToAsk(S state, int number);

    /** Takes 0 for the dice left, if they were not asked for. */
    Step<S> enter(S state, int number, int diceLeft);

    Step<S> roll(S state, String faces);

    Step<S> bust(S state);

    /**
     * Returns a position with other scores and another mover, and all else
     * kept that can be.
     */
    S correct(S state, TypedScores standing, TurnSoFar turn);
}
