package dev.dice.app.desk;

import dev.dice.app.board.Decision;
import dev.dice.app.newdice.NewDiceParts;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Tone;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.newdice.Round;
import dev.dice.core.text.Text;
import java.util.List;

/**
 * A New Dice Game at the desk. A roll may have thousands of dice, so only its
 * worth is entered.
 */
final class NewDiceDesk implements DeskParts<NewDiceState, Pick> {
    private final NewDiceParts parts = new NewDiceParts();

    @Override
    public boolean takesFaces() {
        return false;
    }

    @Override
    public List<BoardView.TableDie> dice(NewDiceState state, String tapped,
            Pick best) {
        return List.of();
    }

    @Override
    public DeskQuestions questions() {
        return new DeskQuestions(0, false, false, 0, List.of(), false);
    }

    @Override
    public TypedScores standing(NewDiceState state) {
        return new TypedScores(TypedScores.scoresOf(state), state.seat());
    }

    @Override
    public TurnSoFar turn(NewDiceState state) {
        return new TurnSoFar("", 0, Dice.of(), false, List.of());
    }

    @Override
    public String goal(NewDiceState state) {
        return state.phase() == Phase.ROLL
                ? "A roll is worth its commonest face times its count." : "";
    }

    @Override
    public boolean wins(String faces) {
        return false;
    }

    @Override
    public List<Integer> diceLeftToAsk(NewDiceState state, int number) {
        return List.of();
    }

    @Override
    public String numberQuestion(NewDiceState state) {
        return DeskWords.whose(state) + (state.phase() == Phase.MOVE
                ? " pick: " + parts.moveQuestion(state)
                : " roll of " + parts.diceDue(state) + ": what is it worth?");
    }

    @Override
    public String numberLabel(NewDiceState state, String number) {
        return ((state.phase() == Phase.MOVE ? "Pick " : "Enter ") + number)
                .trim();
    }

    @Override
    public ListedMove<NewDiceState, Pick> option(NewDiceState state,
            Decision<Pick> decision, String odds) {
        Pick pick = decision.move();
        String words = Text.capitalise(parts.describe(state, pick));
        return new ListedMove<>(pick, play(state, pick), words,
                new DeskView.Move(words, odds));
    }

    @Override
    public boolean rollsOn(Pick pick) {
        return false;
    }

    @Override
    public Step<NewDiceState> enter(NewDiceState state, int number,
            int diceLeft) {
        if (state.phase() == Phase.MOVE) {
            return play(state, state.parseMove(String.valueOf(number)));
        }
        NewDiceState after = state.roll(standIn(state, number));
        if (state.firstRoll().isEmpty()) {
            return new Step<>(after, Tone.PLAIN, DeskWords.mover(state)
                    + " rolled " + Text.number(number) + ".");
        }
        for (int seat = 0; seat < state.players(); seat++) {
            int earned = after.score(seat) - state.score(seat);
            if (earned > 0) {
                return new Step<>(after, Tone.GOOD,
                        DeskWords.name(state.players(), seat) + " earned "
                                + Text.number(earned) + ".");
            }
        }
        return new Step<>(after, Tone.PLAIN, "Nobody earned anything.");
    }

    /** Finds a roll of the dice that are due with a given worth. */
    private Dice standIn(NewDiceState state, int worth) {
        for (int count = Math.min(worth, state.diceToRoll()); count > 0;
                count--) {
            if (worth % count == 0 && worth / count <= state.die().sides()) {
                Dice roll = spreadAround(state, worth / count, count);
                if (Round.worth(roll) == worth) {
                    return roll;
                }
            }
        }
        throw new IllegalArgumentException("No roll of " + parts.diceDue(state)
                + " is worth " + Text.number(worth) + ".");
    }

    /**
     * Shows a face so many times, and the others as evenly as can be, the
     * lowest first.
     */
    private static Dice spreadAround(NewDiceState state, int face, int count) {
        int[] faces = new int[state.diceToRoll()];
        for (int i = 0; i < faces.length; i++) {
            int other = (i - count) % (state.die().sides() - 1) + 1;
            faces[i] = i < count ? face : other < face ? other : other + 1;
        }
        return Dice.of(state.die(), faces);
    }

    private static Step<NewDiceState> play(NewDiceState state, Pick pick) {
        return new Step<>(state.play(pick), Tone.PLAIN,
                DeskWords.mover(state) + " picked "
                        + (state.picksDice() ? Text.dice(pick.number())
                                : Text.number(pick.number()) + " sides")
                        + ".");
    }

    @Override
    public Step<NewDiceState> roll(NewDiceState state, String faces) {
        throw new IllegalArgumentException("Enter what the roll is worth.");
    }

    @Override
    public Step<NewDiceState> bust(NewDiceState state) {
        throw new IllegalArgumentException("This game has no busts.");
    }

    /** Another mover starts a new round. */
    @Override
    public NewDiceState correct(NewDiceState state, TypedScores standing,
            TurnSoFar turn) {
        int[] scores = TypedNumbers.all(standing.scores());
        int seat = standing.seat();
        state.rules().position(scores);
        PositionFields fields =
                new PositionFields(state.positionText()).with("scores", scores);
        if (seat != state.seat() || state.phase() == Phase.OVER) {
            fields.without("dice", "sides", "roll").with("round", seat + 1);
        }
        return NewDiceState.parse(fields.text());
    }
}
