package dev.dice.cli.screen;

import dev.dice.ai.table.NewDiceTable;
import dev.dice.cli.play.Questions;
import dev.dice.cli.screen.Look.Tone;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.Event;
import dev.dice.core.Phase;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.newdice.Round;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** A round of A New Dice Game: both rolls, and the number being typed. */
final class NewDiceBoard implements Board<NewDiceState, Pick> {
    private static final int MAX_LISTED = 12;
    private static final int COMMONEST = 4;
    private static final int PIP_DICE = 3;
    private static final int NAME_WIDTH = 14;

    private final Look look;
    private final Digits digits = new Digits();
    private final NewDiceTable table = new NewDiceTable();

    NewDiceBoard(Look look) {
        this.look = look;
    }

    @Override
    public void on(Event<NewDiceState, Pick> event) {
        table.on(event);
    }

    @Override
    public List<AttributedString> draw(NewDiceState state, boolean choosing) {
        List<AttributedString> lines = new ArrayList<>();
        List<Event<NewDiceState, Pick>> rolls = table.rolls();
        Dice first = rolls.isEmpty() ? null : rolls.get(0).roll();
        if (first != null && first.size() <= PIP_DICE
                && first.die().sides() <= Die.SIX_SIDED.sides()) {
            lines.addAll(DiceArt.row(look,
                    rolls.stream()
                            .map(event -> new DiceArt.Group(Tone.PLAIN,
                                    caption(event), event.roll(), List.of()))
                            .toList()));
        } else {
            for (Event<NewDiceState, Pick> event : rolls) {
                lines.addAll(
                        List.of(look.text(Tone.STRONG, " " + caption(event)),
                                faces(event.roll()), AttributedString.EMPTY));
            }
        }
        while (lines.size() < DiceArt.HEIGHT + 2) {
            lines.add(AttributedString.EMPTY);
        }
        lines.add(look.text(Tone.STRONG, choosing ? " Round " + state.round()
                + ": " + Questions.move(state) + " " + digits : ""));
        return lines;
    }

    private static String caption(Event<NewDiceState, Pick> event) {
        return Look.fit(event.player(event.seat()).name(), NAME_WIDTH).strip()
                + ", " + event.roll().size() + event.roll().die() + ": "
                + Text.number(Round.worth(event.roll()));
    }

    /**
     * A small roll in full with the counting dice in brackets; a large one by
     * its commonest faces.
     */
    private AttributedString faces(Dice dice) {
        int counting = Round.countingFace(dice);
        AttributedStringBuilder line =
                new AttributedStringBuilder().append(' ');
        if (dice.size() <= MAX_LISTED && dice.toString().length()
                <= Screen.MIN_COLUMNS - 2 * MAX_LISTED) {
            for (int face : dice.faces()) {
                line.append(face == counting
                        ? look.text(Tone.GOOD, "[" + face + "]")
                        : look.text(Tone.PLAIN, " " + face + " "));
            }
            return line.toAttributedString();
        }
        Map<Integer, Long> counts = Arrays.stream(dice.faces()).boxed().collect(
                Collectors.groupingBy(face -> face, Collectors.counting()));
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue()
                        .thenComparing(Map.Entry.comparingByKey()).reversed())
                .limit(COMMONEST).forEach(entry -> {
                    String count = Text.number(entry.getValue()) + " x "
                            + Text.number(entry.getKey());
                    line.append(entry.getKey() == counting
                            ? look.text(Tone.GOOD, "[" + count + "]")
                            : look.text(Tone.PLAIN, "  " + count));
                });
        return line.append(counts.size() > COMMONEST ? "  ..." : "")
                .toAttributedString();
    }

    @Override
    public String turnNote(NewDiceState state) {
        return state.phase() == Phase.ROLL ? "rolls"
                : state.picksDice() ? "picks the dice" : "picks the sides";
    }

    @Override
    public Optional<Pick> press(NewDiceState state, Key key) {
        digits.accept(key);
        return key.is(Key.Kind.ENTER) && !digits.isEmpty()
                ? Optional.of(state.parseMove(digits.take()))
                : Optional.empty();
    }

    @Override
    public String keys() {
        return "0-9 type a number   Enter pick";
    }

    @Override
    public List<String> help() {
        return List.of("0-9      Type the number of dice or sides",
                "Enter    Pick it");
    }

    @Override
    public void suggest(Pick pick) {
        digits.offer(pick.number());
    }
}
