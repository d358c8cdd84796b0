package dev.dice.app.desk;

import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.Rules;
import dev.dice.core.record.Positions;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A followed game as text. Each step has its position, the faces that led to
 * it, and its news with their tone.
 *
 * <pre>
 * dice-advice 1
 * 1|52
 * farkle scores=0,0||plain|
 * farkle scores=0,0 roll=1,2,3,4,6,6|123466|plain|
 * farkle scores=0,0 turn=100 left=5||plain|You kept 1.
 * end
 * </pre>
 *
 * <p>
 * The second line has a bit for each seat whose dice are entered, and the
 * digits so far.
 */
final class DeskText {
    private static final String HEADING = "dice-advice ";
    private static final int VERSION = 1;
    private static final String END = "end";
    private static final String BAR = "|";
    /** Steps are kept for undoing until they take this many characters. */
    private static final int ROOM_FOR_STEPS = 3000;
    /** Beyond that room and the longest position. */
    private static final int MAX_LENGTH = 200_000;

    private DeskText() {
    }

    static <S extends GameState<S, M>, M> String
            write(FollowedGame<S, M> game) {
        StringBuilder steps = new StringBuilder();
        for (int i = game.steps().size() - 1;
                i >= 0 && steps.length() < ROOM_FOR_STEPS; i--) {
            Step<S> step = game.steps().get(i);
            steps.insert(0,
                    Positions.write(step.state()) + BAR + step.faces() + BAR
                            + Text.key(step.news().tone().name()) + BAR
                            + step.news().text() + "\n");
        }
        return HEADING + VERSION + "\n" + game.seatsByFaces() + BAR
                + game.digits() + "\n" + steps + END + "\n";
    }

    /**
     * Reads a game, or says why not with an
     * {@link IllegalArgumentException}.
     */
    static FollowedGame<?, ?> read(String text) {
        check(text.length() <= MAX_LENGTH, "It is too long.");
        Iterator<String> lines = Text.split(text.trim(), "\n").iterator();
        String heading = lines.next();
        check(heading.startsWith(HEADING), "It is not a saved game.");
        check(Text.parseNumber(heading.substring(HEADING.length())) == VERSION,
                "It is from another version of Dice.");
        List<String> entry = Text.split(next(lines), BAR);
        List<List<String>> steps = new ArrayList<>();
        for (String line = next(lines); !line.equals(END); line = next(lines)) {
            steps.add(Text.split(line, BAR));
        }
        check(entry.size() == 2 && !steps.isEmpty(), "A part is missing.");
        return game(Positions.read(steps.get(0).get(0)).rules(), steps, entry);
    }

    private static <S extends GameState<S, M>, M> FollowedGame<S, M> game(
            Rules<S, M> rules, List<List<String>> lines, List<String> entry) {
        List<Step<S>> steps = new ArrayList<>();
        for (List<String> line : lines) {
            Step<S> step = step(rules, line.iterator());
            if (!steps.isEmpty()) {
                S before = steps.get(steps.size() - 1).state();
                check(before.players() == step.state().players()
                        && (step.faces().isEmpty() || DeskParts.of(rules)
                                .roll(before, step.faces()).state()
                                .equals(step.state())),
                        "Its steps do not fit together.");
            }
            check(!DeskParts.of(rules).wins(step.faces())
                    || step.state().phase() == Phase.OVER,
                    "A roll that wins did not end it.");
            steps.add(step);
        }
        FollowedGame<S, M> game =
                new FollowedGame<>(steps, TypedNumbers.of(entry.get(0)));
        for (char digit : digits(entry.get(1)).toCharArray()) {
            game.type(digit);
        }
        Phase phase = game.state().phase();
        check(game.digits().equals(entry.get(1))
                && (game.digits().isEmpty() || phase == Phase.ROLL
                        || (phase == Phase.MOVE && !game.isByFaces())),
                "Its last entry does not fit.");
        return game;
    }

    @SuppressWarnings("unchecked") // equal rules have the same types
    private static <S extends GameState<S, M>, M> Step<S>
            step(Rules<S, M> rules, Iterator<String> fields) {
        GameState<?, ?> state = Positions.read(next(fields));
        check(state.rules().equals(rules), "Its steps do not fit together.");
        return new Step<>((S) state, digits(next(fields)),
                new Line(Names.find("tone", next(fields),
                        List.of(Tone.values())), Text.printable(next(fields))));
    }

    private static String digits(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            check((c >= '0' && c <= '9') || c == Dice.JOKER.charAt(0),
                    "A roll or a number is not digits.");
        }
        return text;
    }

    private static String next(Iterator<String> parts) {
        check(parts.hasNext(), "A part is missing.");
        return parts.next();
    }

    private static void check(boolean sound, String fault) {
        if (!sound) {
            throw new IllegalArgumentException(fault);
        }
    }
}
