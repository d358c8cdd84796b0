package dev.dice.midlet.screen;

import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.greed.GreedState;
import dev.dice.core.text.Text;
import dev.dice.midlet.view.Colour;
import dev.dice.midlet.view.Painter;
import javax.microedition.lcdui.Graphics;

/** Everyone's banked score, this turn's points, and whose turn it is. */
final class Scoreboard {
    private Scoreboard() {
    }

    /** Draws the scores; the turn's points are null in a game that has none. */
    static void paint(Painter painter, Moderator<?, ?> game,
            String turnPoints) {
        GameState<?, ?> state = game.state();
        int right = painter.width() - Painter.PAD;
        int turnColumn = right - painter.widthOf("000,000") - 2 * Painter.PAD;
        int y = painter.take((state.players() + 1) * painter.line() + 1);
        painter.fill(Colour.PANEL, 0, y, painter.width(),
                (state.players() + 1) * painter.line() + 1);
        boolean last =
                state instanceof GreedState greed && greed.isFinalRound();
        painter.text(last ? Colour.GOLD : Colour.FAINT,
                last ? "Last turn!"
                        : "To " + Text.number(state.rules().target()),
                Painter.PAD, y, Graphics.LEFT);
        painter.text(Colour.FAINT, turnPoints == null ? "Score" : "Banked",
                right, y, Graphics.RIGHT);
        if (turnPoints != null) {
            painter.text(Colour.FAINT, "This turn", turnColumn, y,
                    Graphics.RIGHT);
        }
        for (int seat = 0; seat < state.players(); seat++) {
            y += painter.line();
            boolean current = seat == state.seat();
            Player<?, ?> player = game.players().get(seat);
            Colour ink = current ? Colour.INK : Colour.IVORY;
            if (current) {
                painter.fill(Colour.GOLD, 0, y, painter.width(),
                        painter.line());
            }
            painter.text(ink, (current ? "> " : "") + player.name(),
                    Painter.PAD, y, Graphics.LEFT);
            painter.text(ink, Text.number(state.score(seat)), right, y,
                    Graphics.RIGHT);
            if (turnPoints != null && (current || player.isHuman())) {
                painter.text(ink, current ? turnPoints : "0", turnColumn, y,
                        Graphics.RIGHT);
            }
        }
    }
}
