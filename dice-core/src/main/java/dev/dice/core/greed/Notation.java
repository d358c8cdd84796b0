package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.IllegalMoveException;
import dev.dice.core.Refusal;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.List;

/**
 * Greed's moves as text: {@code keep 1 5}, {@code bank 1 5}. Faces stand for
 * their earliest positions; any other keep shows the whole roll, with an
 * underscore for each die not kept.
 */
final class Notation {
    private enum Verb {
        KEEP,
        ROLL,
        BANK;

        @Override
        public String toString() {
            return Text.key(name());
        }
    }

    private static final char SKIPPED = '_';

    private Notation() {
    }

    static String write(Dice roll, GreedMove move) {
        Keep keep = move.keep();
        StringBuilder text = new StringBuilder()
                .append(move.banks() ? Verb.BANK : Verb.KEEP);
        // With no faces, "bank" would stand for the best bank.
        boolean byFaces =
                keep.size() > 0 && Keep.of(keep.from(roll), roll).equals(keep);
        for (int i = 0; i < roll.size(); i++) {
            if (keep.contains(i)) {
                text.append(' ').append(roll.written(i));
            } else if (!byFaces) {
                text.append(' ').append(SKIPPED);
            }
        }
        return text.toString();
    }

    static GreedMove parse(GreedState state, String line) {
        String text = Text.plainSpaces(line).trim();
        int end = 0;
        while (end < text.length() && text.charAt(end) >= 'A') {
            end++;
        }
        if (end == 0) {
            throw new IllegalArgumentException(
                    "Start with keep, roll or bank, as in: keep 1 5.");
        }
        Verb verb = Names.find("move", text.substring(0, end),
                List.of(Verb.values()));
        String faces = text.substring(end).trim();
        if (verb == Verb.ROLL && faces.length() > 0) {
            throw new IllegalArgumentException(
                    "Type roll alone for the best keep, or name the dice to "
                            + "keep, as in: keep 1 5.");
        }
        if (verb == Verb.KEEP && faces.length() == 0) {
            throw new IllegalArgumentException(
                    "Name the faces to keep, as in: keep 1 5.");
        }
        if (faces.endsWith("0")) {
            throw new IllegalArgumentException(
                    "Name the dice, not their points, as in: " + verb
                            + " 1 5. Alone, roll and bank take the best dice.");
        }
        Turn turn = state.turn();
        if (verb == Verb.ROLL) {
            return turn.bestKeep().andRoll();
        }
        // With no legal bank, the best keep draws the most helpful refusal.
        Keep keep =
                faces.length() == 0 ? state.bestBank().orElse(turn.bestKeep())
                        : keep(faces, turn.roll());
        return verb == Verb.BANK ? keep.andBank() : keep.andRoll();
    }

    private static Keep keep(String faces, Dice roll) {
        if (faces.indexOf(SKIPPED) < 0) {
            return Keep.of(Dice.parse(faces), roll);
        }
        Keep keep = Keep.at();
        int position = 0;
        boolean fits = true;
        for (int i = 0; i < faces.length(); i++) {
            char c = faces.charAt(i);
            if (c <= ' ' || c == ',') {
                continue;
            }
            fits &= position < roll.size()
                    && (c == SKIPPED || c - '0' == roll.face(position)
                            || Text.key(String.valueOf(c))
                                    .equals(roll.written(position)));
            if (fits && c != SKIPPED) {
                keep = keep.toggle(position);
            }
            position++;
        }
        if (!fits || position != roll.size()) {
            throw IllegalMoveException.of(new Refusal.NotLinedUp(roll, faces));
        }
        return keep;
    }
}
