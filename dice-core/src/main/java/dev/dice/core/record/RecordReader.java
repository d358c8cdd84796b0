package dev.dice.core.record;

import dev.dice.core.Checkpoint;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Reads a record by replaying it through the engine. */
final class RecordReader {
    private final Lines lines;

    private RecordReader(String text) {
        lines = new Lines(text);
    }

    static GameRecord<?, ?> read(String text) {
        RecordReader reader = new RecordReader(text);
        try {
            reader.version();
            checkWhole(text);
            Game game = Game.named(reader.expect(Keyword.GAME));
            reader.lines.advance();
            return reader.game(Positions.usualRules(game));
        } catch (BadRecordException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw reader.lines.fault(e.getMessage());
        }
    }

    private void version() {
        if (!Keyword.DICE_RECORD.starts(lines.current())) {
            throw lines.fault(
                    "This is not a game record, or is cut off; one starts with "
                            + "'dice-record 1'.");
        }
        long version = Text.parseNumber(expect(Keyword.DICE_RECORD));
        if (version < Keyword.FIRST_VERSION || version > Keyword.VERSION) {
            throw lines.fault("This record has version " + version
                    + ", and this release reads only 1 to " + Keyword.VERSION
                    + (version > Keyword.VERSION ? "; use a newer release."
                            : "."));
        }
        lines.advance();
    }

    /**
     * Checked first, as a cut can leave a last line that merely looks
     * wrong.
     */
    private static void checkWhole(String text) {
        Lines all = new Lines(text);
        while (all.current() != null
                && !Text.key(all.current()).equals(Keyword.END.toString())) {
            all.advance();
        }
        if (all.current() == null) {
            throw all.fault(
                    "The record is cut off: its last line should be 'end'.");
        }
        all.advance();
        if (all.current() != null) {
            throw all.fault("Nothing may follow the line 'end'.");
        }
    }

    /**
     * Returns the rest of the current line, which must start with the
     * keyword.
     */
    private String expect(Keyword keyword) {
        if (!keyword.starts(lines.current())) {
            throw lines.fault("Expected '" + keyword + "', not "
                    + Text.quote(lines.current()) + ".");
        }
        return Text.afterFirstWord(lines.current());
    }

    private <S extends GameState<S, M>, M> GameRecord<S, M>
            game(Rules<S, M> defaults) {
        Rules<S, M> rules = defaults
                .with(RecordedSettings.read(lines, defaults.settings()));
        List<Player<S, M>> players = new ArrayList<>();
        for (; Keyword.PLAYER.starts(lines.current()); lines.advance()) {
            players.add(StepLines.standIn(Seat.parse(expect(Keyword.PLAYER))));
            if (players.size() > 2) {
                rules.start(players.size());
            }
        }
        long seed = seed(expect(Keyword.SEED));
        rules.start(players.size());
        lines.advance();
        Rolls rolls = Names.find("kind of rolls", expect(Keyword.ROLLS),
                List.of(Rolls.values()));
        lines.advance();
        Recorder<S, M> recorder = new Recorder<>(rules, players, seed, rolls);
        if (Keyword.FIRST.starts(lines.current())) {
            int first = Fields.number(expect(Keyword.FIRST)) - 1;
            recorder = new Recorder<>(rules, players, first, seed, rolls);
            lines.advance();
        } else if (Keyword.FROM.starts(lines.current())) {
            recorder = new Recorder<>(checkpoint(rules), players, seed, rolls);
            lines.advance();
        }
        for (; !Keyword.END.starts(lines.current()); lines.advance()) {
            StepLines.apply(recorder.game(), lines.current(), players);
        }
        if (expect(Keyword.END).length() > 0) {
            throw lines.fault("Nothing may follow the word 'end'.");
        }
        return recorder.record();
    }

    @SuppressWarnings("unchecked") // equal rules have one type of state
    private <S extends GameState<S, M>, M> Checkpoint<S>
            checkpoint(Rules<S, M> rules) {
        String rolls = expect(Keyword.FROM);
        String moves = Text.afterFirstWord(rolls);
        String turns = Text.afterFirstWord(moves);
        String rest = Text.afterFirstWord(turns);
        boolean declared = rest.length() > 0 && rest.charAt(0) <= '9';
        GameState<?, ?> state =
                Positions.read(declared ? Text.afterFirstWord(rest) : rest);
        if (!state.rules().equals(rules) || !state.isBetweenTurns()) {
            throw lines.fault(
                    "A record starts between turns, and under its own rules.");
        }
        return new Checkpoint<>((S) state, firstNumber(rolls),
                firstNumber(moves), firstNumber(turns),
                declared ? firstNumber(rest) : 0);
    }

    private static long firstNumber(String text) {
        return Text.parseNumber(Text.firstWord(text));
    }

    private long seed(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw lines.fault("A seed is a whole number of 64 bits, unlike "
                    + Text.quote(text) + ".");
        }
    }
}
