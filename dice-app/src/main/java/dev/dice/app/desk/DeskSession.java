package dev.dice.app.desk;

import dev.dice.app.advice.AdvisorSource;
import dev.dice.app.platform.Platform;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.Pips;
import dev.dice.app.view.SeatView;
import dev.dice.app.view.Tone;
import dev.dice.app.view.Waiting;
import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** One followed game with its advice: what each key does, and what is shown. */
final class DeskSession<S extends GameState<S, M>, M> {

    private static final int HIGHEST_DIGIT = 9;

    private final FollowedGame<S, M> game;
    private final DeskParts<S, M> parts;
    private final AdvisorSource<S, M> source;
    private final PositionAdvice<S, M> advice;

    DeskSession(Platform platform, FollowedGame<S, M> game,
            AdvisorSource<S, M> source) {
        this.game = game;
        this.source = source;
        parts = game.parts();
        advice = new PositionAdvice<>(platform, source, parts);
        advice.follow(game.state());
    }

    FollowedGame<S, M> game() {
        return game;
    }

    PositionAdvice<S, M> advice() {
        return advice;
    }

    /**
     * Ignores an action that means nothing now, and refuses a wrong one with
     * an {@link IllegalArgumentException}.
     */
    void act(DeskAction action) {
        if (action instanceof DeskAction.Digit typed) {
            if (typed.digit() >= 0 && typed.digit() <= HIGHEST_DIGIT) {
                type((char) ('0' + typed.digit()));
            }
        } else if (action instanceof DeskAction.Joker && game.isByFaces()) {
            type(Dice.JOKER.charAt(0));
        } else if (action instanceof DeskAction.Made made && made.move() >= 0
                && made.move() < moves().size()) {
            game.add(advice.options().get(made.move()).step());
        } else if (action instanceof DeskAction.Left left
                && diceLeft().contains(left.dice())) {
            enter(left.dice());
        } else if (action instanceof DeskAction.Correct wanted) {
            game.correct(wanted);
        } else if (action instanceof DeskAction.Key key && isEnabled(key)) {
            press(key);
        }
        advice.follow(game.state());
    }

    private void type(char typed) {
        if (!takesDigits()) {
            return;
        }
        if (awaitsKeep()) {
            // A face that the die lacks must be refused before the move is
            // made.
            parts.face(best().step().state(), 0, typed);
            game.add(best().step());
        }
        game.type(typed);
    }

    /** The die that the keypad's next tap is for, which may follow a keep. */
    private LoadedDie nextDie() {
        boolean afterKeep = awaitsKeep() && takesDigits();
        List<LoadedDie> dice = parts
                .loadedDice(afterKeep ? best().step().state() : game.state());
        return dice.isEmpty() || !game.isByFaces() ? LoadedDie.FAIR
                : dice.get(game.digits().length());
    }

    private void press(DeskAction.Key key) {
        switch (key) {
            case ERASE -> game.erase();
            case UNDO -> game.undo();
            case SWITCH -> game.switchEntry();
            case BUST -> game.add(parts.bust(game.state()));
            default -> goOn();
        }
    }

    private void goOn() {
        if (number().isEmpty()) {
            game.add(best().step());
        } else if (diceLeft().isEmpty()) {
            enter(0);
        } else {
            throw new IllegalArgumentException("Tap how many dice were left.");
        }
    }

    private void enter(int diceLeft) {
        game.add(
                parts.enter(game.state(), TypedNumbers.of(number()), diceLeft));
    }

    private List<Integer> diceLeft() {
        return number().isEmpty() ? List.of()
                : parts.diceLeftToAsk(game.state(), TypedNumbers.of(number()));
    }

    /** A total includes whatever was taken over, so it needs no answer. */
    private boolean awaitsAnswer() {
        return game.isByFaces() && parts.turn(game.state()).offered();
    }

    private boolean isOver() {
        return game.state().phase() == Phase.OVER;
    }

    private boolean awaitsKeep() {
        return game.isByFaces() && game.state().phase() == Phase.MOVE;
    }

    /**
     * Moves are shown for dice that were entered, and for the user's own
     * picks.
     */
    private boolean isAdvised() {
        return parts.takesFaces() ? game.isByFaces()
                : game.state().seat() == DeskWords.USER;
    }

    private List<DeskView.Move> moves() {
        return !isAdvised() ? List.of()
                : advice.options().stream().map(ListedMove::words).toList();
    }

    private ListedMove<S, M> best() {
        return isAdvised() ? advice.best() : null;
    }

    private String number() {
        return game.isByFaces() || game.digits().isEmpty() ? ""
                : Text.number(TypedNumbers.of(game.digits()));
    }

    /**
     * The next roll's first face stands for the best move, but never for a
     * bank, nor for advice that has changed since it was read.
     */
    private boolean takesDigits() {
        return !isOver() && !awaitsAnswer() && (!awaitsKeep() || (best() != null
                && parts.rollsOn(best().move()) && !advice.isRevised()));
    }

    private boolean isEnabled(DeskAction.Key key) {
        return switch (key) {
            case ERASE -> game.mayErase();
            case UNDO -> game.mayUndo();
            case SWITCH -> parts.takesFaces() && !isOver();
            // Beside advice to bank, nobody could tell whose bust was meant.
            case BUST -> parts.takesFaces() && takesDigits();
            case GO_ON -> best() != null || !number().isEmpty();
        };
    }

    private String label(DeskAction.Key key) {
        return switch (key) {
            case SWITCH -> game.isByFaces() ? "Enter total" : "Enter dice";
            case GO_ON -> goOnLabel();
            default -> Text.capitalise(Text.key(key.name()));
        };
    }

    private String goOnLabel() {
        if (best() != null && number().isEmpty()) {
            return best().label();
        } else if (!diceLeft().isEmpty()) {
            return "Dice left?";
        }
        return game.isByFaces() || isOver() ? "Go on"
                : parts.numberLabel(game.state(), number());
    }

    private String prompt() {
        S state = game.state();
        if (isOver()) {
            return parts.wins(game.last().faces())
                    ? DeskWords.mover(state) + " won!"
                    : DeskWords.mover(state)
                            + (state.players() == 1 ? " scored " : " won with ")
                            + Text.number(state.score(state.winner())) + "!";
        } else if (!game.isByFaces()) {
            return parts.numberQuestion(state);
        }
        String points = parts.turn(state).points();
        if (awaitsAnswer()) {
            return DeskWords.whose(state) + " choice: take over " + points
                    + "?";
        }
        return DeskWords.whose(state)
                + (awaitsKeep() ? " move"
                        : " roll: tap " + Text.dice(state.diceToRoll()))
                + (points.isEmpty() ? "." : ", with " + points + " at stake.");
    }

    /** A roll that won stays in view. */
    private List<BoardView.TableDie> dice() {
        if (parts.wins(game.last().faces())) {
            List<BoardView.TableDie> dice = new ArrayList<>();
            Dice roll = Dice.parse(game.last().faces());
            for (int i = 0; i < roll.size(); i++) {
                dice.add(new BoardView.TableDie(Pips.shown(roll, i),
                        BoardView.Fate.KEPT));
            }
            return dice;
        }
        return game.isByFaces() && !isOver() ? parts.dice(game.state(),
                game.digits(), best() == null ? null : best().move())
                : List.of();
    }

    private Line news(String refusal) {
        String fault = refusal.isEmpty() ? advice.failure() : refusal;
        if (!fault.isEmpty()) {
            return new Line(Tone.BAD, fault);
        }
        if (advice.isRevised() && isAdvised()) {
            return new Line(Tone.NOTABLE, "Solving has changed the best move.");
        } else if (awaitsKeep() && best() != null
                && game.last().news().text().isEmpty()) {
            return new Line(Tone.PLAIN,
                    takesDigits() ? "Tap the move made, or the next roll."
                            : "Tap the move that was made.");
        }
        return game.last().news();
    }

    DeskView view(String refusal) {
        S state = game.state();
        List<SeatView> seats = new ArrayList<>();
        for (int seat = 0; seat < state.players(); seat++) {
            seats.add(new SeatView(DeskWords.name(state.players(), seat),
                    state.score(seat), true, seat == state.seat()));
        }
        List<DeskView.KeyView> keys = new ArrayList<>();
        for (DeskAction.Key key : DeskAction.Key.values()) {
            if (parts.takesFaces() || (key != DeskAction.Key.BUST
                    && key != DeskAction.Key.SWITCH)) {
                keys.add(new DeskView.KeyView(key, label(key), isEnabled(key)));
            }
        }
        DeskView.Entry entry =
                new DeskView.Entry(prompt(), isOver() ? "" : parts.goal(state),
                        game.isByFaces() ? DeskView.Keypad.FACES
                                : DeskView.Keypad.DIGITS,
                        takesDigits(), nextDie(), dice(), number(), diceLeft());
        return new DeskView(state.rules(), seats, game.standing(),
                parts.turn(state), news(refusal), entry, moves(),
                advice.outlook(),
                source.isSolving() ? source.solving() : Waiting.NONE,
                source.estimating(), isOver() ? List.of() : source.offers(),
                keys, isOver());
    }
}
