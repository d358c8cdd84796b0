package dev.dice.cli.screen;

import dev.dice.cli.screen.Look.Tone;
import dev.dice.core.Moderator;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.AttributedString;

/** Everyone's banked score, with whose turn it is. */
final class Scoreboard {
    /** More players than this stand in two columns, without bars. */
    private static final int MAX_ROWS = 4;
    private static final int NAME_WIDTH = 14;
    private static final int SHORT_NAME_WIDTH = 10;
    private static final int BAR_WIDTH = 20;
    private static final int COLUMN_WIDTH = 39;

    private Scoreboard() {
    }

    static List<AttributedString> draw(Look look, Moderator<?, ?> game,
            String turnNote) {
        int players = game.players().size();
        boolean roomy = players <= MAX_ROWS;
        int rows = roomy ? players : (players + 1) / 2;
        List<AttributedString> lines = new ArrayList<>();
        for (int seat = 0; seat < players; seat++) {
            boolean current = seat == game.state().seat();
            int score = game.state().score(seat);
            String text = String
                    .format(Locale.ROOT, " %s %s %7s %s%s", current ? ">" : " ",
                            Look.fit(game.players().get(seat).name(),
                                    roomy ? NAME_WIDTH : SHORT_NAME_WIDTH),
                            Text.number(score),
                            roomy ? bar(look, score,
                                    game.state().rules().target()) : "",
                            current ? turnNote : "");
            AttributedString cell =
                    look.text(current ? Tone.NOTABLE : Tone.PLAIN,
                            roomy ? text : Look.fit(text, COLUMN_WIDTH));
            if (seat < rows) {
                lines.add(cell);
            } else {
                lines.set(seat - rows, Look.join(lines.get(seat - rows), cell));
            }
        }
        return lines;
    }

    private static String bar(Look look, long score, int target) {
        int filled = (int) Math.max(0,
                Math.min(BAR_WIDTH, score * BAR_WIDTH / target));
        return "banked " + look.glyph("█", "#").repeat(filled)
                + look.glyph("·", ".").repeat(BAR_WIDTH - filled) + " ";
    }
}
