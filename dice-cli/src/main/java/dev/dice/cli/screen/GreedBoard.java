package dev.dice.cli.screen;

import dev.dice.ai.table.GreedTable;
import dev.dice.cli.screen.Look.Tone;
import dev.dice.core.Event;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;

/** Greed's dice in two groups: keep, and roll again. */
final class GreedBoard implements Board<GreedState, GreedMove> {
    private final Look look;
    private final GreedTable table;

    GreedBoard(Look look, GreedState start) {
        this.look = look;
        table = new GreedTable(start);
    }

    @Override
    public void on(Event<GreedState, GreedMove> event) {
        table.on(event);
    }

    @Override
    public List<AttributedString> draw(GreedState state, boolean choosing) {
        List<DiceArt.Group> groups = new ArrayList<>();
        if (table.isBust()) {
            groups.add(group(Tone.BAD, "BUST", false, false));
        } else if (table.roll().size() > 0) {
            boolean banked = table.isBanked();
            groups.add(group(Tone.GOOD, banked ? "BANKED" : "KEEP", true,
                    choosing));
            groups.add(group(banked ? Tone.FAINT : Tone.PLAIN,
                    banked ? "" : "ROLL AGAIN", false, choosing));
        }
        List<AttributedString> lines =
                new ArrayList<>(DiceArt.row(look, groups));
        lines.add(choosing ? verdict(state) : AttributedString.EMPTY);
        return lines;
    }

    private DiceArt.Group group(Tone tone, String label, boolean kept,
            boolean choosing) {
        int[] positions = IntStream.range(0, table.roll().size())
                .filter(i -> table.keep().contains(i) == kept).toArray();
        List<String> keys = Arrays.stream(positions)
                .mapToObj(i -> String.valueOf(i + 1)).toList();
        return new DiceArt.Group(tone, label,
                Keep.at(positions).from(table.roll()),
                choosing ? keys : List.of());
    }

    private AttributedString verdict(GreedState state) {
        Keep keep = table.keep();
        Optional<String> refusal = state.refusal(keep.andRoll());
        if (refusal.isPresent()) {
            return look.text(Tone.BAD, " " + refusal.get());
        }
        Turn turn = state.turn();
        GreedMove bank = table.chosenBank();
        String roll = turn.isHotDice(keep)
                ? "Hot dice! Roll all " + turn.diceAfter(keep)
                : "Roll " + Text.dice(turn.diceAfter(keep));
        String other = state.refusal(bank).map(reason -> ". " + reason).orElse(
                ", or bank " + Text.number(turn.pointsWith(bank.keep())) + "?");
        return look.text(turn.isHotDice(keep) ? Tone.NOTABLE : Tone.STRONG,
                " Worth " + Text.number(turn.worth(keep)) + ". " + roll
                        + other);
    }

    @Override
    public String turnNote(GreedState state) {
        return "+" + Text.number(table.turnPoints()) + " this turn";
    }

    @Override
    public Optional<GreedMove> press(GreedState state, Key key) {
        if (key.isDigit()) {
            table.toggle(key.letter() - '1');
        }
        if (key.is('b')) {
            return Optional.of(table.chosenBank());
        }
        return key.is('r') || key.is(Key.Kind.ENTER)
                ? Optional.of(table.keep().andRoll()) : Optional.empty();
    }

    @Override
    public String keys() {
        return "1-" + table.roll().size() + " move a die   Enter roll   B bank";
    }

    @Override
    public List<String> help() {
        return List.of(
                "1-6      Move the die with that number between KEEP and ROLL "
                        + "AGAIN",
                "Enter, R Keep those dice and roll the others",
                "B        Keep those dice and bank the turn");
    }

    @Override
    public void suggest(GreedMove move) {
        table.select(move);
    }
}
