package dev.dice.core.record;

import dev.dice.core.Declaration;
import dev.dice.core.Dice;
import dev.dice.core.Event;
import dev.dice.core.Fact;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.Strategy;
import dev.dice.core.Takeover;
import dev.dice.core.steps.StepChecks;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.List;

/** Each kind of step as a record's line, and back. Seats count from 1. */
final class StepLines {
    private StepLines() {
    }

    static <S extends GameState<S, M>, M> String of(Event<S, M> event) {
        return event.isRoll() ? Keyword.ROLL.line(event.roll())
                : event.before().notation(event.move()) + "\n";
    }

    static String of(Declaration<?, ?> declaration) {
        int number = declaration.fact().seat() + 1;
        if (declaration.fact() instanceof Fact.Seated) {
            return Keyword.SEAT.line(
                    number + " " + Seat.of(declaration.player()).written());
        }
        return declaration.fact() instanceof Fact.Resigned
                ? Keyword.RESIGN.line(String.valueOf(number))
                : Takeover.TAKE + "\n";
    }

    /** Tells whether some written steps vacate a seat or hand one over. */
    static boolean changeSeats(String steps) {
        return steps.indexOf("\n" + Keyword.RESIGN + " ") >= 0
                || steps.indexOf("\n" + Keyword.SEAT + " ") >= 0;
    }

    /** Takes the players, by seat, that a hand-over may name. */
    static <S extends GameState<S, M>, M> void apply(Moderator<S, M> game,
            String line, List<Player<S, M>> known) {
        S now = game.state();
        String word = Text.firstWord(line);
        if (Keyword.ROLL.toString().equals(word)) {
            StepChecks.check(now, Phase.ROLL);
            game.roll(Dice.parse(now.die(), Text.afterFirstWord(line)));
        } else if (Keyword.RESIGN.toString().equals(word)) {
            game.resign(seat(Text.afterFirstWord(line)));
        } else if (Keyword.SEAT.toString().equals(word)) {
            String rest = Text.afterFirstWord(line);
            int seat = seat(Text.firstWord(rest));
            game.handOver(seat,
                    player(seat, Seat.parse(Text.afterFirstWord(rest)), known));
        } else if (Text.key(line).equals(Takeover.TAKE)) {
            game.takeOver();
        } else {
            game.play(now.parseMove(line));
        }
    }

    private static int seat(String number) {
        return Fields.number(number) - 1;
    }

    /** Returns whose move, takeover or resignation a line is. */
    static <S extends GameState<S, M>, M> Player<S, M>
            author(Moderator<S, M> game, String line) {
        return Keyword.RESIGN.starts(line)
                ? game.players().get(seat(Text.afterFirstWord(line)))
                : game.currentPlayer();
    }

    /** Returns a seat's known player if a record names them, or a stand-in. */
    static <S, M> Player<S, M> player(int seat, Seat named,
            List<Player<S, M>> known) {
        return seat >= 0 && seat < known.size()
                && Seat.of(known.get(seat)).equals(named) ? known.get(seat)
                        : standIn(named);
    }

    /** A player for replaying, who is never asked to move. */
    static <S, M> Player<S, M> standIn(Seat seat) {
        Strategy<S, M> silent = (position, chance) -> null;
        return seat.isHuman() ? Player.human(seat.name())
                : Player.of(seat.name(), seat.strategyId(), silent);
    }
}
