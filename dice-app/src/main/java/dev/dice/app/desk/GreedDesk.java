package dev.dice.app.desk;

import dev.dice.app.greed.GreedParts;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Turn;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Greed at the desk: a turn is entered roll by roll, or as its total. */
final class GreedDesk implements DeskParts<GreedState, GreedMove> {

    @Override
    public boolean takesFaces() {
        return true;
    }

    @Override
    public List<BoardView.TableDie> dice(GreedState state, String tapped,
            GreedMove best) {
        Dice roll = state.turn().hasRoll() ? state.turn().roll()
                : Dice.parse(tapped);
        List<BoardView.TableDie> dice = new ArrayList<>();
        for (int i = 0; i < state.diceToRoll(); i++) {
            dice.add(i < roll.size()
                    ? new BoardView.TableDie(roll.face(i), fate(best, i))
                    : new BoardView.TableDie(0, BoardView.Fate.UNROLLED));
        }
        return dice;
    }

    private static BoardView.Fate fate(GreedMove best, int position) {
        if (best == null) {
            return BoardView.Fate.UNDECIDED;
        } else if (best.keep().contains(position)) {
            return BoardView.Fate.KEPT;
        }
        return best.banks() ? BoardView.Fate.LEFT : BoardView.Fate.TO_ROLL;
    }

    @Override
    public DeskView.TurnView turn(GreedState state) {
        return new DeskView.TurnView(state.turn().points(), state.diceToRoll(),
                state.rules().dice(),
                state.phase() == Phase.OVER ? "" : goal(state));
    }

    private static String goal(GreedState state) {
        String goal = new GreedParts().goal(state);
        if (goal.isEmpty()
                && state.leastBank() > state.rules().leastBank(true)) {
            goal = "A first bank takes " + Text.number(state.leastBank()) + ".";
        }
        int penalty = penalty(state, StandInTurns.bust(state));
        return (goal + (penalty == 0 ? ""
                : " A bust costs " + Text.number(penalty) + ".")).trim();
    }

    private static int penalty(GreedState state, GreedState afterBust) {
        return state.score(state.seat()) - afterBust.score(state.seat());
    }

    @Override
    public String numberQuestion(GreedState state) {
        return "What did " + DeskWords.whom(state) + " bank?";
    }

    @Override
    public String numberLabel(GreedState state, String number) {
        return ("Bank " + number).trim();
    }

    @Override
    public String moveLabel(GreedState state, GreedMove move) {
        return move.banks()
                ? "Bank " + Text.number(state.turn().pointsWith(move.keep()))
                : "Roll " + Text.dice(state.turn().diceAfter(move.keep()));
    }

    @Override
    public boolean rollsOn(GreedMove move) {
        return !move.banks();
    }

    @Override
    public Step<GreedState> enter(GreedState state, int total) {
        return banked(state, StandInTurns.bank(state, total), total);
    }

    private static Step<GreedState> banked(GreedState state, GreedState after,
            int total) {
        return new Step<>(after, Tone.GOOD,
                DeskWords.mover(state) + " banked " + Text.number(total) + ".");
    }

    @Override
    public Step<GreedState> roll(GreedState state, String faces) {
        Dice roll = Dice.parse(faces);
        GreedState after = state.roll(roll);
        return new Step<>(after, faces, state.isBust(roll)
                ? bustNews(state, after, " with " + roll) : Line.NONE);
    }

    @Override
    public Step<GreedState> bust(GreedState state) {
        GreedState after = StandInTurns.bust(state);
        return new Step<>(after, "", bustNews(state, after, ""));
    }

    private static Line bustNews(GreedState state, GreedState after,
            String how) {
        int penalty = penalty(state, after);
        return new Line(Tone.BAD, DeskWords.mover(state) + " went bust" + how
                + (penalty == 0 ? "" : " and paid " + Text.number(penalty))
                + ".");
    }

    @Override
    public Step<GreedState> play(GreedState state, GreedMove move) {
        Turn turn = state.turn();
        if (move.banks()) {
            return banked(state, state.play(move),
                    turn.pointsWith(move.keep()));
        }
        boolean hot = turn.isHotDice(move.keep());
        return new Step<>(state.play(move), hot ? Tone.NOTABLE : Tone.PLAIN,
                DeskWords.mover(state) + " kept "
                        + move.keep().from(turn.roll())
                        + (hot ? ": hot dice!" : "."));
    }

    @Override
    public GreedState correct(GreedState state, int[] scores, int seat,
            int turnPoints, int dice) {
        int[] opened = new int[scores.length];
        for (int i = 0; i < scores.length; i++) {
            // A score put back to 0 was never banked, but a penalty can take an
            // opened player there or below.
            boolean stays = state.hasOpened(i)
                    && (scores[i] < 0 || scores[i] == state.score(i));
            opened[i] = scores[i] > 0 || stays ? 1 : 0;
        }
        GreedState after = GreedState
                .parse(new PositionFields(state.positionText())
                        .without("winner", "turn", "left", "roll")
                        .with("scores", scores).with("seat", seat + 1)
                        .with("opened", opened).text())
                .withTurn(turnPoints, dice);
        Turn turn = state.turn();
        boolean rollStays = turn.hasRoll() && seat == state.seat()
                && dice == turn.dice() && !after.isBust(turn.roll());
        return rollStays ? after.roll(turn.roll()) : after;
    }
}
