package dev.dice.cli.play;

import dev.dice.app.action.Command;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.LogLine;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.cli.io.Host;

/** Prints what is new on a table, as lines that scroll. */
final class LineOutput {
    private final Host host;

    /** The number of the first line of the log not yet printed. */
    private long next;
    private boolean warnedOfSave;
    private boolean suggestedExact;

    LineOutput(Host host) {
        this.host = host;
    }

    /** Shows the scores and the turn so far, at the start and after an undo. */
    void recap(TableView table) {
        table.log().stream().filter(LogLine::endsTurn)
                .forEach(line -> next = Math.max(next, line.number() + 1));
        if (table.stage() != Stage.OVER) {
            heading(table);
        }
        news(table);
    }

    void news(TableView table) {
        if (!table.unsaved().isEmpty() && !warnedOfSave) {
            host.warn(table.unsaved() + " The game goes on.");
            warnedOfSave = true;
        }
        for (LogLine line : table.log()) {
            if (line.number() >= next) {
                next = line.number() + 1;
                host.say(line.line().text());
                if (line.endsTurn()) {
                    heading(table);
                }
            }
        }
    }

    private void heading(TableView table) {
        host.say("");
        host.say((table.board() instanceof BoardView.NewDice round
                && table.stage() != Stage.OVER ? "Round " + round.round()
                        : "Scores")
                + ": " + table.scores());
    }

    void notes(TableView table) {
        table.notes().forEach(note -> host.say(note.text()));
    }

    /**
     * Lines cannot show a solve while play goes on, so they point to the
     * option, once.
     */
    void suggestExact(TableView table) {
        if (!suggestedExact && Offer.includes(table.offers(), Command.SOLVE)) {
            suggestedExact = true;
            host.say(table.estimating() + "  For that, add --exact.");
        }
    }

    void question(TableView table) {
        host.say((table.goal().isEmpty() ? "" : table.goal() + " ")
                + table.prompt().text()
                + (table.stage() == Stage.CONFIRM ? " Type yes or no." : ""));
    }

    void ending(TableView table) {
        heading(table);
        notes(table);
        host.say(table.prompt().text());
    }

    void help(TableView table) {
        if (table.board() instanceof BoardView.NewDice) {
            host.say("8          Pick that number of dice or sides");
        } else {
            host.say("keep 1 5   Keep those faces and roll on; the faces "
                    + "alone will do");
            host.say("roll       Take the best keep and roll on");
            host.say("bank       Take the best bank");
            host.say("bank 1 5   Bank those faces");
            host.say(
                    "take       Take over a turn that is on offer (piggyback)");
            host.say("fresh      Turn it down, and start afresh");
            if (Offer.includes(table.offers(), Command.UNDO)) {
                host.say("bust       In place of the faces of a roll that "
                        + "scores nothing");
            }
        }
        for (LineCommand word : LineCommand.listed()) {
            host.sayf("%-11s%s", word, word.meaning());
        }
    }
}
