package dev.dice.core.record;

import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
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
            return game == Game.GREED ? reader.game(Preset.BASIC.rules())
                    : reader.game(NewDiceRules.STANDARD);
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
        if (version != Keyword.VERSION) {
            throw lines.fault("This record has version " + version
                    + ", and this release reads only " + Keyword.VERSION
                    + (version > Keyword.VERSION ? "; use a newer release."
                            : "."));
        }
        lines.advance();
    }

    /**
     * Checked first, as a cut can leave a last line that merely looks wrong.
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
     * Returns the rest of the current line, which must start with the keyword.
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
        Rules<S, M> rules = defaults.with(settings(defaults.settings()));
        List<Player<S, M>> players = new ArrayList<>();
        for (; Keyword.PLAYER.starts(lines.current()); lines.advance()) {
            players.add(GameRecord.standIn(seat(expect(Keyword.PLAYER))));
            if (players.size() > 2) {
                rules.start(players.size());
            }
        }
        long seed = seed(expect(Keyword.SEED));
        rules.start(players.size());
        lines.advance();
        Recorder<S, M> recorder =
                new Recorder<>(rules, players, seed, Names.find("kind of rolls",
                        expect(Keyword.ROLLS), List.of(Rolls.values())));
        for (lines.advance(); !Keyword.END.starts(lines.current());
                lines.advance()) {
            GameRecord.apply(recorder.game(), lines.current());
        }
        if (expect(Keyword.END).length() > 0) {
            throw lines.fault("Nothing may follow the word 'end'.");
        }
        return recorder.record();
    }

    private Settings settings(Settings defaults) {
        Settings settings = defaults;
        List<Setting<?>> given = new ArrayList<>();
        for (; Keyword.SET.starts(lines.current()); lines.advance()) {
            String pair = expect(Keyword.SET);
            Setting<?> setting = settings.named(Text.firstWord(pair));
            if (given.indexOf(setting) >= 0) {
                throw lines.fault(setting + " is set twice.");
            }
            given.add(setting);
            settings = settings.with(setting.key(), Text.afterFirstWord(pair));
        }
        for (Setting<?> setting : settings.list()) {
            if (given.indexOf(setting) < 0) {
                throw lines.fault("Expected 'set " + setting + "', not "
                        + Text.quote(lines.current())
                        + "; a record gives every setting.");
            }
        }
        return settings;
    }

    /**
     * A name is all between the outer quotes, so nothing in it needs escaping.
     */
    private Seat seat(String text) {
        String name = Text.afterFirstWord(text);
        if (name.length() < 2 || !name.startsWith("\"")
                || !name.endsWith("\"")) {
            throw lines.fault("Write a player as in: player human \"Ada\"");
        }
        return new Seat(name.substring(1, name.length() - 1),
                Text.firstWord(text));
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
