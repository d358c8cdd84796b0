package dev.dice.app.save;

import dev.dice.app.games.Games;
import dev.dice.app.platform.Computers;
import dev.dice.app.platform.SaveSlot;
import dev.dice.app.platform.Storage;
import dev.dice.app.platform.Style;
import dev.dice.app.players.Opponents;
import dev.dice.app.setup.Limits;
import dev.dice.core.Game;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Seat;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game that has been read, and the open slot to save it to.
 *
 * @param record the game
 * @param slot where it goes on being saved
 * @param inSlot false if it was read from somewhere else
 */
public record SavedGame(GameRecord<?, ?> record, SaveSlot slot,
        boolean inSlot) {
    /**
     * Opens the latest unfinished game that can go on.
     *
     * @param remarks gets the reason for each later game that is passed over
     */
    public static Optional<SavedGame> latest(Storage storage, Style style,
            Computers computers, List<String> remarks) {
        for (SaveSlot slot : storage.unfinished()) {
            boolean over = false;
            try {
                GameRecord<?, ?> record = slot.open();
                over = record.state().phase() == Phase.OVER;
                if (!over) {
                    checkPlayable(record, style, computers);
                    return Optional.of(new SavedGame(record, slot, true));
                }
            } catch (IllegalArgumentException e) {
                if (remarks.indexOf(e.getMessage()) < 0) {
                    remarks.add(e.getMessage());
                }
            }
            slot.close(over);
        }
        return Optional.empty();
    }

    /**
     * Refuses a game that a front end cannot show, or has no player for, with
     * an {@link IllegalArgumentException}.
     */
    public static void checkPlayable(GameRecord<?, ?> record, Style style,
            Computers computers) {
        Limits.check(style, record.rules(), record.seats().size(),
                record.rolls());
        Game game = record.rules().game();
        for (Seat seat : record.seats()) {
            if (!seat.isHuman() && !Opponents.exists(seat.strategyId(),
                    record.rules(), computers)) {
                String help = style == Style.KEYPAD || style == Style.BROWSER
                        ? "" : " Give its --plugin or --bot again.";
                throw new IllegalArgumentException(
                        "The saved game has an unknown " + game + " player, "
                                + Text.quote(seat.strategyId()) + "." + help);
            }
        }
    }

    /** Returns the game's title, and then each player's score. */
    public List<String> summary(Storage storage) {
        List<String> lines = new ArrayList<>();
        lines.add(Games.title(record.rules(), storage));
        for (int seat = 0; seat < record.seats().size(); seat++) {
            lines.add(record.seats().get(seat).name() + " "
                    + Text.number(record.state().score(seat)));
        }
        return lines;
    }
}
