package dev.dice.web.pad;

import dev.dice.app.pad.Entry;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadAdvice;
import dev.dice.app.pad.PadKeeper;
import dev.dice.app.pad.PadMessage;
import dev.dice.app.pad.PadSheet;
import dev.dice.app.pad.PadTurn;
import dev.dice.app.pad.PadWords;
import dev.dice.app.pad.QuestionedException;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.view.Line;
import dev.dice.app.view.Tone;
import dev.dice.web.background.BrowserBackground;
import dev.dice.web.background.PageWorker;
import dev.dice.web.background.WorkerTask;
import dev.dice.web.dom.Element;
import java.util.function.Consumer;

/**
 * An open pad: its sheet, the turn that is due or being corrected, and keys.
 */
final class PadBoard {
    private final Runnable afterDrawing;
    private final PadAdvice advice = new PadAdvice(
            new BrowserBackground(this::drawAdvice, this::receive)
                    .platform(null), this::askWorker);
    private final SheetTable sheet = new SheetTable(this::choose);
    private final Keypad keypad = new Keypad();
    private final EndPanel end;
    private final PlayersDialog players = new PlayersDialog(this::seat);
    private final HintDialog hint = new HintDialog(advice::ask);
    private final Element question = Element.byId("pad-question");

    /** Started for the first pad, and kept for the estimates that it built. */
    private PageWorker worker;

    /** Null while the pad is out of view. */
    private PadKeeper keeper;

    /** The turn that is being corrected, or null. */
    private PadTurn chosen;

    /** The entry that the rules have last objected to. */
    private Entry questioned;

    PadBoard(Runnable afterDrawing, Consumer<Pad> rematch) {
        this.afterDrawing = afterDrawing;
        end = new EndPanel(seat -> rematch.accept(keeper.pad().rematch(seat)));
        Element.byId("pad-bank").onMove(this::bank);
        Element.byId("pad-bust").onMove(() -> enter(Entry.BUST, false));
        Element.byId("pad-skip").onMove(() -> enter(Entry.SKIP, false));
        Element.byId("pad-win").onMove(() -> enter(Entry.WIN, false));
        Element.byId("pad-insist").onClick(() -> enter(questioned, true));
        Element.byId("pad-was-bust").onClick(() -> enter(Entry.BUST, false));
        Element.byId("pad-undo").onClick(this::undo);
        Element.byId("pad-redo").onClick(this::redo);
        Element.byId("pad-cancel").onClick(() -> choose(null));
        Element.byId("pad-hint").onClick(this::askHint);
        Element.byId("pad-menu")
                .onClick(() -> players.open(keeper.pad(), advice.chances()));
    }

    void show(PadKeeper shown) {
        keeper = shown;
        moved();
    }

    void hide() {
        keeper = null;
        advice.close();
    }

    boolean press(String key) {
        switch (key) {
            case "x" -> enter(Entry.BUST, false);
            case "u" -> undo();
            case "r" -> redo();
            case "h" -> askHint();
            case "-" -> keypad.negate();
            case "backspace" -> keypad.erase();
            case "escape" -> choose(null);
            default -> {
                return type(key);
            }
        }
        return true;
    }

    /**
     * A digit moves the focus, so that Enter banks and repeats no other key.
     */
    private boolean type(String key) {
        boolean isDigit = key.length() == 1 && "0123456789".contains(key);
        if (isDigit) {
            keypad.type(key);
            Element.byId("pad-bank").focus();
        }
        return isDigit;
    }

    private void bank() {
        if (keypad.typed().isEmpty()) {
            say(Tone.NOTABLE, "Type the turn's total first.");
        } else {
            enter(Entry.turn(keypad.typed()), false);
        }
    }

    private void enter(Entry turn, boolean insists) {
        question.call("close");
        try {
            if (chosen == null) {
                keeper.enter(turn, insists);
            } else {
                keeper.fix(chosen.round(), chosen.seat(), turn, insists);
            }
            moved();
        } catch (QuestionedException e) {
            questioned = turn;
            keypad.clear();
            question.find("p").text(e.getMessage());
            Element.byId("pad-insist").text("Take " + turn.word() + " anyway");
            question.call("showModal");
        } catch (IllegalArgumentException e) {
            say(Tone.BAD, e.getMessage());
        }
    }

    private void seat(Entry joinOrLeave) {
        keeper.enter(joinOrLeave, false);
        moved();
    }

    private void undo() {
        if (keeper.canUndo()) {
            keeper.undo();
            moved();
        }
    }

    private void redo() {
        if (keeper.canRedo()) {
            keeper.redo();
            moved();
        }
    }

    private void askHint() {
        if (chosen != null || keeper.pad().isOver()) {
            return;
        } else if (keypad.typed().isEmpty() && !keeper.pad().hasOffer()) {
            say(Tone.NOTABLE, "First type the turn's total so far.");
            return;
        }
        keypad.finish();
        hint.open(keeper.pad(), keypad.typed().isEmpty() ? 0
                : Entry.turn(keypad.typed()).total());
    }

    /** A second tap on the turn that is being corrected leaves it as it is. */
    private void choose(PadTurn turn) {
        chosen = turn != null && turn.equals(chosen) ? null : turn;
        keypad.clear();
        draw();
    }

    private void moved() {
        advice.follow(keeper.pad());
        choose(null);
        SheetTable.reveal();
    }

    private void draw() {
        Pad pad = keeper.pad();
        boolean ended = pad.isOver() && chosen == null;
        Element.byId("pad-game").attribute("data-mode",
                ended ? "over" : chosen == null ? "turn" : "fix");
        Element.byId("pad-undo").enable(keeper.canUndo());
        Element.byId("pad-redo").enable(keeper.canRedo());
        Element.byId("pad-bank").text(chosen == null ? "Bank" : "Correct");
        Element.byId("pad-win")
                .show(!pad.rules().scoring().winningRolls().isEmpty());
        keypad.offer(PadSheet.commonTotals(pad, chosen));
        sheet.draw(pad, chosen);
        drawWords(pad);
        drawAdvice();
        afterDrawing.run();
    }

    private void drawWords(Pad pad) {
        Element prompt = Element.byId("pad-prompt");
        Element needs = Element.byId("pad-needs");
        if (chosen != null) {
            say(Tone.NOTABLE, PadSheet.remark(chosen));
            prompt.text("Correct " + PadWords.whose(pad, chosen.round(),
                    chosen.seat()));
            needs.text("It says " + chosen.entry().word() + ".");
            return;
        }
        Line news = PadWords.inOneLine(keeper.news());
        say(news.tone(), pad.size() == 0 && news.text().isEmpty()
                ? "Tap the turn's total, then Bank."
                : pad.size() == 1 || news.text().isEmpty()
                        ? news.text() + " Tap an entry to correct it."
                        : news.text());
        prompt.text(pad.isOver() ? PadWords.result(pad) : PadWords.turn(pad));
        needs.text(pad.isOver() ? "" : PadWords.needs(pad));
    }

    private static void say(Tone tone, String text) {
        Element.byId("pad-news").mark("tone", tone).text(text);
    }

    private void drawAdvice() {
        if (keeper != null) {
            sheet.drawChances(keeper.pad(), advice.chances());
            hint.draw(advice.hint());
            end.draw(keeper.pad(), advice.chart());
        }
    }

    private void askWorker(PadMessage asked) {
        worker = worker == null ? new PageWorker() : worker;
        worker.ask(WorkerTask.ADVISE_PAD, asked.text(), asked.numbers(),
                percent -> {
                }, (text, numbers) -> {
                    advice.answer(new PadMessage(text, numbers));
                    drawAdvice();
                });
    }

    private void receive(SolveResult result) {
        advice.receive(result);
    }
}
