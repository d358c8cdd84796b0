package dev.dice.app.table;

import dev.dice.app.action.Command;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.board.Decision;
import dev.dice.app.games.Games;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.Style;
import dev.dice.app.view.Line;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.Tone;
import dev.dice.core.GameState;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** What the table says at each stage, and what it offers. */
final class TableWords<S extends GameState<S, M>, M> {
    private final Match<S, M> match;
    private final Chooser<S, M> chooser;
    private final Resignation resignation;
    private final Style style;
    private final boolean hasHints;
    private final String rulesName;

    TableWords(Match<S, M> match, Chooser<S, M> chooser,
            Resignation resignation,
            Platform platform, boolean hasHints) {
        this.resignation = resignation;
        this.match = match;
        this.chooser = chooser;
        style = platform.style();
        this.hasHints = hasHints;
        rulesName = Games.name(match.state().rules(), platform.storage());
    }

    String title() {
        return Games.title(rulesName, match.state().rules());
    }

    String titleInPlay() {
        return match.game().isOver() ? title() : rulesName + ", "
                + match.parts().length(match.state()).progress();
    }

    /**
     * With the program's dice an undo shows the rolls to come, which only a
     * browser's casual games allow.
     */
    boolean offersUndo() {
        return match.hasRealDice() || style == Style.BROWSER;
    }

    Line prompt(Stage stage) {
        S state = match.state();
        String name = match.game().currentPlayer().name();
        return switch (stage) {
            case START_TURN -> new Line(Tone.PLAIN, name + ", your turn.");
            case OFFER -> new Line(Tone.PLAIN,
                    name + ", "
                            + AdviceWords.decision(state, Decision.answer(true))
                            + ", or start afresh?"
                            + (style.isScreen() ? "" : " Type take or fresh."));
            case ENTER_ROLL ->
                    new Line(Tone.PLAIN, "Roll " + match.parts().diceDue(state)
                            + " for " + name + ". Which faces?");
            case CHOOSE -> style.isScreen() ? match.board().verdict().get(0)
                    : new Line(Tone.PLAIN,
                            name + ", " + match.parts().moveQuestion(state));
            case CONFIRM -> resignation.isAsking() ? resignation.question()
                    : new Line(Tone.NOTABLE, Text.capitalise(
                            AdviceWords.decision(state, chooser.pending()))
                            + " anyway?");
            case OVER -> ending();
            default -> Line.NONE;
        };
    }

    /**
     * Alone there is nobody to beat, but programs that read lines look for the
     * word "wins".
     */
    private Line ending() {
        if (match.state().players() > 1 || !style.isScreen()
                || match.isWonOutright()) {
            return match.win();
        }
        return new Line(Tone.NOTABLE, match.game().currentPlayer().name()
                + " finishes with " + Text.number(match.state().score(0))
                + "!");
    }

    /**
     * A refusal that the verdict already gives is not said twice, but turns it
     * red.
     */
    List<Line> notes(Stage stage, String refusal, GameOver<S, M> gameOver) {
        List<Line> notes = new ArrayList<>();
        if (refusal.length() > 0) {
            notes.add(new Line(Tone.BAD, refusal.equals(prompt(stage).text())
                    ? "Choose other dice first." : refusal));
        }
        List<Line> verdict = stage == Stage.CHOOSE && style.isScreen()
                ? match.board().verdict() : List.of();
        for (int i = 1; i < verdict.size(); i++) {
            if (!verdict.get(i).text().equals(refusal)) {
                notes.add(verdict.get(i));
            }
        }
        notes.addAll(chooser.notes());
        for (String line : gameOver == null ? List.<String>of()
                : gameOver.summary()) {
            notes.add(new Line(Tone.PLAIN, line));
        }
        return notes;
    }

    /**
     * A hint or a review can be walked away from while it waits for a solve; a
     * move cannot.
     */
    List<Offer> offers(Stage stage, boolean solving, GameOver<S, M> gameOver) {
        Offer estimate = new Offer(Command.ESTIMATE, "Go on with estimates");
        if (solving && (stage == Stage.WATCH || chooser.pending() != null)) {
            return Offer.list(estimate);
        }
        List<Offer> offers = new ArrayList<>(switch (stage) {
            case START_TURN -> Offer.list(new Offer(Command.ROLL, "Roll"));
            case OFFER -> Offer.list(new Offer(Command.FRESH, "Start afresh"),
                    new Offer(Command.TAKE, "Take " + offeredPoints()));
            case CHOOSE -> match.board().offers();
            case CONFIRM -> answers();
            case WATCH -> Offer.list(new Offer(Command.SKIP, "Skip"));
            case OVER -> Offer.list(new Offer(Command.PLAY_AGAIN, "Play again"),
                    new Offer(Command.NEW_GAME, "New set-up"));
            default -> List.<Offer>of();
        });
        if (hasHints && stage.isDeciding()) {
            offers.add(new Offer(Command.HINT, "Hint"));
        }
        if (stage == Stage.OVER && gameOver.hasReview()) {
            offers.add(new Offer(Command.REVIEW, "Review"));
        }
        if (offersUndo()) {
            offers.add(new Offer(Command.UNDO, "Undo", match.hasEntry()));
        }
        if (solving) {
            offers.add(estimate);
        }
        return offers;
    }

    private String offeredPoints() {
        return Text.number(match.game().offer().get().points());
    }

    static List<Offer> answers() {
        return Offer.list(new Offer(Command.YES, "Yes"),
                new Offer(Command.NO, "No, go back"));
    }
}
