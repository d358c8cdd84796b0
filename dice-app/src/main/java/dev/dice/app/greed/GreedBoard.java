package dev.dice.app.greed;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.board.Board;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.BoardView.Fate;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Pips;
import dev.dice.app.view.Tone;
import dev.dice.core.Declaration;
import dev.dice.core.Dice;
import dev.dice.core.English;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Player;
import dev.dice.core.Refusal;
import dev.dice.core.greed.Combination;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.HotDice;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Keeping;
import dev.dice.core.greed.Turn;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Greed's last roll, which of its dice are kept, and those set aside earlier.
 * Every figure and command speaks of the dice shown as kept.
 */
final class GreedBoard implements Board<GreedState, GreedMove> {
    private GreedState state;
    /** The turn that made the roll. */
    private Turn roller;
    private Dice roll = Dice.of();
    private Dice aside = Dice.of();
    private Keep keep = Keep.at();
    private Fate keptFate = Fate.KEPT;
    private Fate otherFate = Fate.UNROLLED;
    private Line caption = Line.NONE;

    /**
     * Whether the keep is the program's suggestion, which a typed face
     * replaces.
     */
    private boolean suggested;

    GreedBoard(GreedState start) {
        state = start;
        roller = start.turn();
    }

    @Override
    public void on(Event<GreedState, GreedMove> event) {
        state = event.after();
        caption = Line.NONE;
        keptFate = Fate.KEPT;
        otherFate = Fate.TO_ROLL;
        Player<GreedState, GreedMove> player = event.player(event.seat());
        if (event.isRoll()) {
            aside = event.roll().size() == state.rules().dice() ? Dice.of()
                    : Dice.parse(aside + " " + keep.from(roll));
            roll = event.roll();
            roller = event.before().turn();
            suggested = player.isHuman() && state.turn().hasRoll();
            keep = suggested ? state.turn().bestKeep() : Keep.at();
            otherFate = suggested ? Fate.TO_ROLL : Fate.UNDECIDED;
        } else {
            keep = event.move().keep();
        }
        for (Fact fact : event.facts()) {
            show(fact, player.name());
        }
    }

    /**
     * The dice that were banked are a taker's to build on, and the rest theirs
     * to roll. Those of a turn that a resignation cuts short are cleared away.
     */
    @Override
    public void onDeclaration(Declaration<GreedState, GreedMove> declaration) {
        state = declaration.after();
        if (declaration.fact() instanceof Fact.TookOver) {
            keptFate = Fate.KEPT;
            otherFate = otherFate == Fate.UNROLLED ? otherFate : Fate.TO_ROLL;
        } else if (state.isBetweenTurns()
                && !declaration.before().isBetweenTurns()) {
            aside = Dice.of();
            keep = Keep.at();
            otherFate = Fate.UNROLLED;
        }
        caption = Line.of(declaration.announcement());
    }

    private Keep winningDice() {
        for (Combination winning : state.rules().scoring().winningRolls()) {
            boolean held = true;
            for (int face : winning.dice().faces()) {
                held &= count(roll, face) >= winning.dice().count(face);
            }
            if (held) {
                return Keep.of(winning.dice(), roll);
            }
        }
        return Keep.at();
    }

    private void show(Fact fact, String name) {
        if (fact instanceof Fact.WinningRoll) {
            keep = winningDice();
            keptFate = Fate.WINNING;
            otherFate = Fate.LEFT;
            caption = new Line(Tone.NOTABLE, "A winning roll!");
            return;
        } else if (fact instanceof Fact.Bust) {
            otherFate = Fate.BUST;
        } else if (fact instanceof Fact.Banked) {
            keptFate = Fate.BANKED;
            otherFate = Fate.LEFT;
        } else if (!(fact instanceof Fact.HotDice)) {
            return;
        }
        caption = Line.of(English.of(fact, name));
        // The table has moved on to the next player, and this sentence names
        // nobody.
        if (fact instanceof Fact.Bust bust && bust.lost() == 0) {
            caption = new Line(caption.tone(), name + ": " + caption.text());
        }
    }

    @Override
    public BoardView view() {
        List<BoardView.TableDie> dice = new ArrayList<>();
        boolean unrolled = otherFate == Fate.UNROLLED;
        for (int i = 0; i < (unrolled ? state.diceToRoll() : roll.size());
                i++) {
            dice.add(new BoardView.TableDie(
                    unrolled ? i + 1 : Pips.shown(roll, i),
                    keep.contains(i) ? keptFate : otherFate, roller, i));
        }
        Turn turn = state.turn();
        return new BoardView.Greed(dice, aside,
                isLegal(keep.andRoll()) ? turn.pointsWith(keep) : turn.points(),
                turn.dice(), caption, keepIsFixed(),
                GreedParts.loadedDice(turn));
    }

    /**
     * A lone scoring die leaves no choice either, but trying others shows a
     * beginner why.
     */
    private boolean keepIsFixed() {
        Turn turn = state.turn();
        return turn.hasRoll()
                && (state.rules().settings().get(GreedSettings.KEEP)
                        == Keeping.ALL
                        || (state.rules().hotDice() == HotDice.STRICT
                                && turn.isHotDice(turn.bestKeep())))
                && turn.legalKeeps().size() == 1;
    }

    private boolean isLegal(GreedMove move) {
        return !state.whyIllegal(move).isPresent();
    }

    @Override
    public Optional<GreedMove> act(Action action) {
        if ((action instanceof Action.ToggleDie
                || action instanceof Action.KeepFace) && keepIsFixed()) {
            throw new IllegalArgumentException(
                    "These rules choose the dice to keep.");
        } else if (action instanceof Action.ToggleDie die && die.position() >= 0
                && die.position() < roll.size()) {
            keep = keep.toggle(die.position());
            suggested = false;
        } else if (action instanceof Action.KeepFace wanted) {
            keepFace(wanted.face());
        } else if (action == Command.ROLL || action == Command.BANK) {
            return Optional.of(
                    action == Command.ROLL ? keep.andRoll() : keep.andBank());
        }
        return Optional.empty();
    }

    private static int count(Dice dice, int shown) {
        int count = 0;
        for (int i = 0; i < dice.size(); i++) {
            count += Pips.shown(dice, i) == shown ? 1 : 0;
        }
        return count;
    }

    private void keepFace(int face) {
        if (count(roll, face) == 0) {
            throw IllegalMoveException.of(
                    new Refusal.NotInRoll(roll, face == Pips.JOKER ? 0 : face));
        }
        keep = suggested ? Keep.at() : keep;
        suggested = false;
        boolean allKept = count(keep.from(roll), face) == count(roll, face);
        for (int i = 0; i < roll.size(); i++) {
            if (Pips.shown(roll, i) == face && keep.contains(i) == allKept) {
                keep = keep.toggle(i);
                if (!allKept) {
                    return;
                }
            }
        }
    }

    @Override
    public void choose(GreedMove move) {
        keep = move.keep();
        suggested = true;
    }

    @Override
    public List<Line> verdict() {
        List<Line> lines = new ArrayList<>();
        if (!isLegal(keep.andRoll())) {
            lines.add(new Line(Tone.BAD, state.refusal(keep.andRoll()).get()));
            return lines;
        }
        Turn turn = state.turn();
        boolean hot = turn.isHotDice(keep);
        lines.add(new Line(hot ? Tone.NOTABLE : Tone.PLAIN,
                (hot ? "Hot dice! " : "") + "Keeping "
                        + KeptWords.of(turn, keep.andRoll())
                        + " for " + Text.number(turn.worth(keep))
                        + (turn.points() > 0
                                ? " makes " + Text.number(turn.pointsWith(keep))
                                : "")
                        + "."));
        String where = TurnGoal.afterKeep(state, keep);
        if (where.length() > 0) {
            lines.add(new Line(TurnGoal.hitsExactly(state, keep) ? Tone.NOTABLE
                    : Tone.PLAIN, where));
        }
        if (!isLegal(keep.andBank())) {
            lines.add(
                    new Line(Tone.PLAIN, state.refusal(keep.andBank()).get()));
        }
        return lines;
    }

    @Override
    public List<Offer> offers() {
        Turn turn = state.turn();
        boolean mayRoll = isLegal(keep.andRoll());
        boolean mayBank = isLegal(keep.andBank());
        return Offer.list(
                new Offer(Command.ROLL,
                        !mayRoll ? "Roll" : turn.isHotDice(keep)
                                ? "Roll all " + turn.diceAfter(keep)
                                : "Roll " + Text.dice(turn.diceAfter(keep)),
                        mayRoll),
                new Offer(Command.BANK, mayBank
                        ? "Bank " + Text.number(turn.pointsWith(keep)) : "Bank",
                        mayBank));
    }
}
