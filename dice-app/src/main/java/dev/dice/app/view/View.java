package dev.dice.app.view;

import dev.dice.core.Rules;
import java.util.List;

/**
 * One page, as it stands. Each kind is a record, which a front end draws as it
 * likes.
 */
public interface View {
    /** Returns what may be done next, the most usual first. */
    List<Offer> offers();

    /**
     * The first page.
     *
     * @param saved a title and the scores of the game that can be continued;
     * empty if there is none
     * @param remarks why any later game was passed over
     * @param offers what may be done
     */
    record Start(List<String> saved, List<String> remarks, List<Offer> offers)
            implements View {
    }

    /**
     * The choices before a game.
     *
     * @param rows one for each choice
     * @param rules the rules chosen, for help
     * @param problem why the last action was refused, or empty
     * @param offers what may be done besides changing a row
     */
    record Setup(List<SetupRow> rows, Rules<?, ?> rules, String problem,
            List<Offer> offers) implements View {
    }

    /**
     * A game's players and tables are being built.
     *
     * @param title the game's title
     * @param waiting how far that has got
     * @param warning names a plug-in that is slow, or is empty
     * @param offers what may be done
     */
    record Preparing(String title, Waiting waiting, String warning,
            List<Offer> offers) implements View {
    }

    /** A question to be answered before something is lost. */
    record Question(String text, List<Offer> offers) implements View {
    }

    /**
     * A finished game's review.
     *
     * @param title the game's title
     * @param report the review
     * @param estimating as in a {@link TableView}
     * @param offers what may be done
     */
    record Review(String title, ReviewReport report, String estimating,
            List<Offer> offers) implements View {
    }

    /** The game cannot go on, for the reason given. Its save is kept. */
    record Failed(String reason, List<Offer> offers) implements View {
    }
}
