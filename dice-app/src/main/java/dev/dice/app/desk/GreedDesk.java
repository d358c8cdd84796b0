package dev.dice.app.desk;

import dev.dice.app.advice.AdviceWords;
import dev.dice.app.board.Decision;
import dev.dice.app.greed.GreedParts;
import dev.dice.app.greed.KeptWords;
import dev.dice.app.greed.TurnGoal;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Line;
import dev.dice.app.view.Pips;
import dev.dice.app.view.Tone;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Toggle;
import dev.dice.core.greed.Turn;
import dev.dice.core.shapes.Shapes;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Greed at the desk: a turn is entered roll by roll, or as its total. */
final class GreedDesk implements DeskParts<GreedState, GreedMove> {
    private static final int SMALLEST_GROUP = 3;

    private final GreedRules rules;
    private final GreedParts parts = new GreedParts();

    GreedDesk(GreedRules rules) {
        this.rules = rules;
    }

    @Override
    public DeskQuestions questions() {
        List<Dice> groups = new ArrayList<>();
        if (rules.settings().get(GreedSettings.EXTEND) == Toggle.ON) {
            groups.add(Dice.of());
            for (int count = SMALLEST_GROUP; count < rules.dice(); count++) {
                for (int face = 1; face <= Die.SIX_SIDED.sides(); face++) {
                    groups.add(Shapes.alike(count, face));
                }
            }
        }
        return new DeskQuestions(rules.rounds(), rules.roundOrderMatters(),
                rules.countsBusts(), rules.dice(), groups,
                rules.offersTakeovers());
    }

    @Override
    public boolean takesFaces() {
        return true;
    }

    @Override
    public List<BoardView.TableDie> dice(GreedState state, String tapped,
            GreedMove best) {
        if (best != null) {
            return parts.diceAfter(state, best);
        }
        Dice roll = state.turn().hasRoll() ? state.turn().roll()
                : Dice.parse(tapped);
        List<BoardView.TableDie> dice = new ArrayList<>();
        for (int i = 0; i < turn(state).dice(); i++) {
            dice.add(new BoardView.TableDie(
                    i < roll.size() ? Pips.shown(roll, i) : 0,
                    i < roll.size() ? BoardView.Fate.UNDECIDED
                            : BoardView.Fate.UNROLLED,
                    state.turn(), i));
        }
        return dice;
    }

    @Override
    public List<LoadedDie> loadedDice(GreedState state) {
        return GreedParts.loadedDice(state.turn());
    }

    /** A slip is refused at once, and not when the roll is complete. */
    @Override
    public String face(GreedState state, int position, char typed) {
        Dice one = Dice.parse(String.valueOf(typed));
        LoadedDie die = state.turn().die(position);
        int face = one.isJoker(0) ? die.joker() : one.face(0);
        if (face == 0 || die.weight(face) == 0) {
            throw new IllegalArgumentException("The next die is " + die.name()
                    + ", which shows no "
                    + (face == 0 ? "joker" : String.valueOf(face)) + ".");
        }
        return face == die.joker() ? Dice.JOKER : one.toString();
    }

    @Override
    public TypedScores standing(GreedState state) {
        List<Integer> busts = new ArrayList<>();
        for (int seat = 0; seat < state.players(); seat++) {
            busts.add(state.busts(seat));
        }
        return new TypedScores(TypedScores.scoresOf(state), state.seat(),
                state.placeInRound(DeskWords.USER), state.round(), busts);
    }

    @Override
    public TurnSoFar turn(GreedState state) {
        boolean offered = state.offer().isPresent();
        Turn turn = (offered ? state.takeOver() : state).turn();
        List<Integer> held = new ArrayList<>();
        for (int i = 0; state.hasLoadedDice() && i < turn.dice(); i++) {
            held.add(turn.placeInLoadout(i));
        }
        return new TurnSoFar(TypedNumbers.write(turn.points()), turn.dice(),
                turn.group(), offered, held);
    }

    @Override
    public String goal(GreedState state) {
        String round = rules.rounds() == 0 || state.isFinalRound() ? ""
                : Text.capitalise(parts.length(state).progress()) + ". ";
        String rest = TurnGoal.leastBank(state) + " " + TurnGoal.of(state);
        return (round + rest.trim()).trim();
    }

    @Override
    public boolean wins(String faces) {
        return !faces.isEmpty() && rules.scoring().wins(Dice.parse(faces));
    }

    @Override
    public String numberQuestion(GreedState state) {
        return "What did " + DeskWords.whom(state) + " bank"
                + (state.offer().isPresent() ? ", with anything taken over?"
                        : "?");
    }

    @Override
    public String numberLabel(GreedState state, String number) {
        return ("Bank " + number).trim();
    }

    @Override
    public ListedMove<GreedState, GreedMove> option(GreedState state,
            Decision<GreedMove> decision, String odds) {
        if (decision.isAnswer()) {
            return answer(state, decision.takesOver(), odds);
        }
        GreedMove move = decision.move();
        String label = move.banks()
                ? "Bank " + Text.number(state.turn().pointsWith(move.keep()))
                : "Roll " + Text.dice(state.turn().diceAfter(move.keep()));
        return new ListedMove<>(move, play(state, move), label,
                new DeskView.Move(Text.capitalise(parts.describe(state, move)),
                        odds));
    }

    private ListedMove<GreedState, GreedMove> answer(GreedState state,
            boolean takes, String odds) {
        GreedState after = parts.afterAnswer(state, takes);
        String total = Text.number(after.turn().points());
        String mover = DeskWords.mover(state);
        Step<GreedState> step = takes
                ? new Step<>(after, Tone.NOTABLE,
                        mover + " took over " + total + ".")
                : new Step<>(after, Tone.PLAIN, mover + " started afresh.");
        String words = AdviceWords.decision(state, Decision.answer(takes));
        return new ListedMove<>(null, step,
                takes ? "Take over " + total : "Start afresh",
                new DeskView.Move(Text.capitalise(words), odds));
    }

    @Override
    public boolean rollsOn(GreedMove move) {
        return !move.banks();
    }

    @Override
    public List<Integer> diceLeftToAsk(GreedState state, int total) {
        try {
            List<Integer> left = GreedTotals.diceLeft(state, total);
            return state.afterBank(total, left.get(0)).offer().isPresent()
                    ? left : List.of();
        } catch (IllegalArgumentException unfinished) {
            return List.of();
        }
    }

    @Override
    public Step<GreedState> enter(GreedState state, int total, int diceLeft) {
        int any = GreedTotals.diceLeft(state, total).get(0);
        return banked(state,
                state.afterBank(total, diceLeft == 0 ? any : diceLeft), total);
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
        if (wins(faces)) {
            return new Step<>(after, faces,
                    new Line(Tone.NOTABLE, "That roll wins the game at once."));
        }
        return new Step<>(after, faces, state.isBust(roll)
                ? bustNews(state, " with " + roll) : Line.NONE);
    }

    @Override
    public Step<GreedState> bust(GreedState state) {
        return new Step<>(state.afterBust(), "", bustNews(state, ""));
    }

    private static Line bustNews(GreedState state, String how) {
        int seat = state.seat();
        int penalty = state.score(seat) - state.afterBust().score(seat);
        return new Line(Tone.BAD, DeskWords.mover(state) + " went bust" + how
                + (penalty == 0 ? "" : " and paid " + Text.number(penalty))
                + ".");
    }

    private static Step<GreedState> play(GreedState state, GreedMove move) {
        Turn turn = state.turn();
        if (move.banks()) {
            return banked(state, state.play(move),
                    turn.pointsWith(move.keep()));
        }
        boolean hot = turn.isHotDice(move.keep());
        return new Step<>(state.play(move), hot ? Tone.NOTABLE : Tone.PLAIN,
                DeskWords.mover(state) + " kept "
                        + KeptWords.of(turn, move)
                        + (hot ? ": hot dice!" : "."));
    }

    @Override
    public GreedState correct(GreedState state, TypedScores standing,
            TurnSoFar wanted) {
        GreedState start = GreedState.parse(position(state, standing).text());
        int points = TypedNumbers.of(wanted.points());
        if (wanted.offered() && points != 0) {
            start.withTurn(points, wanted.dice());
            return start.withOffer(new Takeover(points, wanted.dice()));
        }
        GreedState after =
                start.withTurn(points, wanted.dice()).withGroup(wanted.group());
        if (!wanted.held().isEmpty()) {
            int[] places = new int[wanted.held().size()];
            Arrays.setAll(places, wanted.held()::get);
            after = after.withDiceInHand(places);
        }
        Turn turn = state.turn();
        boolean rollStays = turn.hasRoll() && standing.seat() == state.seat()
                && wanted.dice() == turn.dice()
                && wanted.held().equals(turn(state).held())
                && !after.isBust(turn.roll());
        return rollStays ? after.roll(turn.roll()) : after;
    }

    private PositionFields position(GreedState state, TypedScores standing) {
        int[] scores = TypedNumbers.all(standing.scores());
        int[] opened = new int[scores.length];
        int[] busts = new int[scores.length];
        boolean rescored = false;
        for (int i = 0; i < scores.length; i++) {
            // A score put back to 0 was never banked, but a penalty can take an
            // opened player there or below.
            boolean stays = state.hasOpened(i)
                    && (scores[i] < 0 || scores[i] == state.score(i));
            opened[i] = scores[i] > 0 || stays ? 1 : 0;
            busts[i] =
                    i < standing.busts().size() ? standing.busts().get(i) : 0;
            rescored |= scores[i] != state.score(i);
        }
        PositionFields fields = new PositionFields(state.positionText())
                .without("winner", "turn", "left", "roll", "offer", "group",
                        "in-hand")
                .with("scores", scores).with("seat", standing.seat() + 1)
                .with("opened", opened).with("busts", busts)
                .with("first",
                        (scores.length - standing.place()) % scores.length + 1)
                .with("round", rules.rounds() == 0 ? 1 : standing.round());
        // Nobody knows who reached a corrected score first.
        return rescored ? fields.without("ties") : fields;
    }
}
