package dev.dice.app.greed;

import dev.dice.ai.greed.TurnOdds;
import dev.dice.app.board.Board;
import dev.dice.app.board.GameParts;
import dev.dice.app.board.Measure;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.GameLength;
import dev.dice.app.view.Pips;
import dev.dice.core.Dice;
import dev.dice.core.Rules;
import dev.dice.core.Settings;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import dev.dice.core.greed.PossibleRolls;
import dev.dice.core.greed.Preset;
import dev.dice.core.greed.Turn;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Greed's questions, typed moves and warnings. */
public final class GreedParts implements GameParts<GreedState, GreedMove> {
    private static final int TARGET_STEP = 500;
    private static final List<String> BUST_WORDS = List.of(
            new String[] {"bust", "busts", "busted", "x", "farkle", "zilch"});
    private static final List<String> MOVE_WORDS =
            List.of(new String[] {"keep", "roll", "bank"});

    @Override
    public Board<GreedState, GreedMove> board(GreedState start) {
        return new GreedBoard(start);
    }

    @Override
    public String name(Rules<GreedState, GreedMove> rules) {
        GreedRules greed = (GreedRules) rules;
        boolean loaded = greed.hasLoadedDice();
        Optional<Preset> preset =
                Preset.matching(loaded ? withFairDice(greed) : greed);
        return !preset.isPresent() ? rules.game().title() + " with house rules"
                : name(preset.get()) + (loaded ? " with loaded dice" : "");
    }

    private static GreedRules withFairDice(GreedRules rules) {
        Settings settings =
                rules.settings().with(GreedSettings.LOADOUT, Loadout.OFF);
        for (int seat = 0; seat < rules.maxPlayers(); seat++) {
            settings = settings.with(GreedSettings.loadout(seat), Loadout.OFF);
        }
        return rules.with(settings);
    }

    /** Returns a preset's name as a title, such as "Kingdom Come". */
    public static String name(Preset preset) {
        List<String> words = new ArrayList<>();
        for (String word : Text.split(preset.toString(), "-")) {
            words.add(Text.capitalise(word));
        }
        return Text.join(" ", words);
    }

    @Override
    public int minPlayers(Rules<GreedState, GreedMove> rules) {
        return ((GreedRules) rules).minPlayers();
    }

    @Override
    public GameLength length(GreedState state) {
        int rounds = state.rules().rounds();
        return new GameLength(rounds == 0 ? state.rules().target() : 0,
                state.round(), rounds, state.isFinalRound());
    }

    @Override
    public Optional<Measure<GreedState, GreedMove>>
            soloMeasure(Rules<GreedState, GreedMove> rules) {
        return Optional.of(new PointMeasure((GreedRules) rules));
    }

    @Override
    public GreedState afterAnswer(GreedState state, boolean takesOver) {
        return takesOver ? state.takeOver()
                : state.withTurn(0, state.rules().dice());
    }

    @Override
    public int targetStep() {
        return TARGET_STEP;
    }

    @Override
    public boolean playersRoll() {
        return true;
    }

    @Override
    public String moveQuestion(GreedState state) {
        Turn turn = state.turn();
        return "best keep " + turn.bestKeep().from(turn.roll()) + " makes "
                + Text.number(turn.pointsWith(turn.bestKeep())) + " this turn. "
                + (!state.bestBank().isPresent() ? "Keep or roll?"
                        : "Keep, roll or bank?");
    }

    @Override
    public String diceDue(GreedState state) {
        List<String> names = new ArrayList<>();
        for (LoadedDie die : loadedDice(state.turn())) {
            names.add(die.name());
        }
        return Text.dice(state.diceToRoll())
                + (names.isEmpty() ? "" : " (" + Text.join(", ", names) + ")");
    }

    /** Returns the dice in play in their order, or none if all are fair. */
    public static List<LoadedDie> loadedDice(Turn turn) {
        List<LoadedDie> dice = new ArrayList<>();
        for (int i = 0; turn.isLoaded() && i < turn.dice(); i++) {
            dice.add(turn.die(i));
        }
        return dice;
    }

    /** Faces alone are a keep. */
    @Override
    public GreedMove readMove(GreedState state, String typed) {
        String text = Text.plainSpaces(typed).trim();
        boolean faces = text.length() > 0
                && (Character.isDigit(text.charAt(0)) || text.charAt(0) == '_'
                        || Text.key(text).startsWith(Dice.JOKER));
        return state.parseMove(faces ? "keep " + text : text);
    }

    @Override
    public boolean callsBust(String typed) {
        return Names.has(typed, BUST_WORDS);
    }

    /**
     * At a table a bust is often swept up unread, and any other bust then
     * stands in for it.
     */
    @Override
    public Dice readRoll(GreedState state, String typed) {
        if (callsBust(typed)) {
            return standInBust(state);
        }
        String word = Text.firstWord(typed);
        String rest = Text.afterFirstWord(typed);
        // As a record writes it.
        if (word.equals("roll") && rest.length() > 0) {
            return Dice.parse(rest);
        }
        if (MOVE_WORDS.indexOf(word) >= 0) {
            throw new IllegalArgumentException(
                    "Roll first, and type the faces of " + diceDue(state)
                            + ".");
        }
        return Dice.parse(typed);
    }

    /**
     * A roll that scores nothing is likelier than one that passes the
     * target.
     */
    private Dice standInBust(GreedState state) {
        Dice found = null;
        PossibleRolls rolls = PossibleRolls.of(state.turn());
        for (int i = 0; i < rolls.size(); i++) {
            if (state.isBust(rolls.dice(i))) {
                found = rolls.dice(i);
                if (state.turn().after(found).legalKeeps().isEmpty()) {
                    return found;
                }
            }
        }
        if (found == null) {
            throw new IllegalArgumentException("Under these rules "
                    + diceDue(state) + " cannot bust; type the faces.");
        }
        return found;
    }

    @Override
    public String goal(GreedState state) {
        return TurnGoal.of(state);
    }

    @Override
    public Optional<String> certainLoss(GreedState state, GreedMove move) {
        if (!move.banks() && TurnGoal.hitsExactly(state, move.keep())) {
            return Optional.of(
                    "A bank wins the game now; rolling on gives that up.");
        }
        int total = state.score(state.seat())
                + state.turn().pointsWith(move.keep());
        int toBeat = TurnGoal.sureToStand(state);
        if (!move.banks() || !state.isFinalRound() || total > toBeat) {
            return Optional.empty();
        }
        return Optional.of("This bank loses the game: " + Text.number(total)
                + (total == toBeat
                        ? " only ties, and a tie goes to whoever got there "
                                + "first."
                        : " does not beat " + Text.number(toBeat) + "."));
    }

    @Override
    public Optional<String> pointsLeft(GreedState state, GreedMove move) {
        Turn turn = state.turn();
        Keep best = turn.bestKeep();
        int left = turn.worth(best) - turn.worth(move.keep());
        if (!move.banks() || left <= 0) {
            return Optional.empty();
        }
        String kept = turn.isHotDice(best) ? "every die"
                : best.from(turn.roll()).toString();
        String why = state.mayBank(best) ? ""
                : ", as keeping " + kept + " would force another roll";
        return Optional.of("This bank takes " + move.keep().from(turn.roll())
                + " and leaves " + Text.number(left) + " on the table" + why
                + ".");
    }

    @Override
    public String describe(GreedState state, GreedMove move) {
        Turn turn = state.turn();
        return "keep " + KeptWords.of(turn, move) + (move.banks()
                ? " and bank " + Text.number(turn.pointsWith(move.keep()))
                : (move.keep().from(turn.roll()).jokerBits() == 0 ? ""
                        : " for " + Text.number(turn.worth(move.keep())))
                        + " and roll " + Text.dice(turn.diceAfter(move.keep()))
                        + KeptWords.rolledOn(turn, move));
    }

    @Override
    public double bustChance(GreedState state, GreedMove move) {
        return move.banks() ? -1 : bustChance(state.play(move));
    }

    @Override
    public double bustChance(GreedState state) {
        return TurnOdds.bustChance(state);
    }

    @Override
    public List<BoardView.TableDie> diceAfter(GreedState state,
            GreedMove move) {
        List<BoardView.TableDie> dice = new ArrayList<>();
        Turn turn = state.turn();
        for (int i = 0; i < turn.dice(); i++) {
            dice.add(new BoardView.TableDie(Pips.shown(turn.roll(), i),
                    move.keep().contains(i) ? BoardView.Fate.KEPT : move.banks()
                            ? BoardView.Fate.LEFT : BoardView.Fate.TO_ROLL,
                    turn, i));
        }
        return dice;
    }
}
