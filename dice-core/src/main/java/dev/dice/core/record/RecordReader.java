package dev.dice.core.record;

import dev.dice.core.Checkpoint;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Lines;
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
            reader.lines.advance();
            reader.version();
            reader.lines.checkWhole();
            Game game = Game.named(reader.expect(Keyword.GAME));
            reader.lines.advance();
            return reader.game(Positions.usualRules(game));
        } catch (IllegalArgumentException e) {
            throw new BadRecordException(reader.lines.number(), e.getMessage());
        }
    }

    private void version() {
        if (!Keyword.DICE_RECORD.starts(lines.current())) {
            throw new IllegalArgumentException(
                    "This is not a game record, or is cut off; one starts with "
                            + "'dice-record 1', not "
                            + Text.quote(lines.current()) + ".");
        }
        long version = Text.parseNumber(expect(Keyword.DICE_RECORD));
        if (version < Keyword.FIRST_VERSION || version > Keyword.VERSION) {
            throw new IllegalArgumentException("This record has version "
                    + version
                    + ", and this release reads only 1 to " + Keyword.VERSION
                    + (version > Keyword.VERSION ? "; use a newer release."
                            : "."));
        }
        lines.advance();
    }

    private String expect(Keyword keyword) {
        return lines.expect(keyword.toString());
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
        for (; !lines.starts(Lines.END); lines.advance()) {
            StepLines.apply(recorder.game(), lines.current(), players);
        }
        if (!lines.isEnd()) {
            throw new IllegalArgumentException(
                    "Nothing may follow the word 'end'.");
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
            throw new IllegalArgumentException(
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
            throw new IllegalArgumentException(
                    "A seed is a whole number of 64 bits, unlike "
                    + Text.quote(text) + ".");
        }
    }
}
