package dev.dice.web.advice;

import dev.dice.app.desk.DeskAction;
import dev.dice.app.desk.DeskView;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Pips;
import dev.dice.core.text.Text;
import dev.dice.web.dom.DiceRow;
import dev.dice.web.dom.Element;
import dev.dice.web.dom.SeatCard;
import java.util.List;
import java.util.function.Consumer;

/**
 * The followed game: its scores, the dice and moves on the felt, and the
 * keypad.
 */
final class AdviceBoard {

    private static final String DIGITS = "1234567890";

    private final Consumer<DeskAction> act;
    private final Element faces = Element.byId("advice-faces");
    private final Element digits = Element.byId("advice-digits");
    private final Element moves = Element.byId("advice-moves");
    private List<Integer> diceLeft = List.of();

    AdviceBoard(Consumer<DeskAction> act) {
        this.act = act;
        DiceRow.pad(faces, face -> send(new DeskAction.Digit(face)));
        digits.resize(DIGITS.length(), index -> {
            String digit = DIGITS.substring(index, index + 1);
            return Element.create("button").text(digit)
                    .onClick(() -> send(actionOf(digit)));
        });
        for (DeskAction.Key key : DeskAction.Key.values()) {
            if (key == DeskAction.Key.ERASE || key == DeskAction.Key.UNDO) {
                button(key).onClick(() -> send(key));
            } else {
                button(key).onMove(() -> send(key));
            }
        }
    }

    /** A move, or a whole keypad, may go away with the focus in it. */
    private void send(DeskAction action) {
        act.accept(action);
        if (Element.isFocusLost()) {
            button(DeskAction.Key.GO_ON).focus();
        }
    }

    private static Element button(DeskAction.Key key) {
        return Element.byId("advice-" + Text.key(key.name()));
    }

    /** The focus then rests on the main button, so that Enter goes on. */
    boolean press(String key) {
        DeskAction action = actionOf(key);
        if (action != null) {
            send(action);
            button(DeskAction.Key.GO_ON).focus();
        }
        return action != null;
    }

    private static DeskAction actionOf(String key) {
        if (key.length() == 1 && DIGITS.contains(key)) {
            return new DeskAction.Digit(Integer.parseInt(key));
        }
        return switch (key) {
            case "backspace" -> DeskAction.Key.ERASE;
            case "j" -> new DeskAction.Joker();
            case "x" -> DeskAction.Key.BUST;
            case "u" -> DeskAction.Key.UNDO;
            case "t" -> DeskAction.Key.SWITCH;
            default -> null;
        };
    }

    void draw(DeskView view, String title) {
        DeskView.Entry entry = view.entry();
        Element.byId("advice-title").text(title);
        Element.byId("advice-seats").list(view.seats(), "seat", SeatCard::draw);
        Element.byId("advice-news").line(view.news());
        Element.byId("advice-prompt").text(entry.prompt());
        Element.byId("advice-goal").showText(entry.goal());
        Element.byId("advice-number").text(entry.number())
                .show(entry.pad() == DeskView.Keypad.DIGITS && !view.over()
                        && (view.moves().isEmpty()
                                || !entry.number().isEmpty()));
        Element.byId("advice-help").show(!entry.dice().isEmpty()
                && view.moves().isEmpty() && entry.open());
        Element.byId("advice-help").text(
                entry.dice().isEmpty() || entry.dice().get(0).name().isEmpty()
                        ? "Tap the faces in any order. The best move shows "
                                + "here as soon as the last one is in."
                        : "Tap the face of the die that is named under the "
                                + "marked place. The best move shows here "
                                + "after the last.");
        Element.byId("advice-again").show(view.over());
        Element.byId("advice-outlook").text(view.outlook());
        Element.byId("advice-solving")
                .showText(view.solving().isBusy() && view.offers().isEmpty()
                        ? view.solving().what() + " " + view.solving().percent()
                                + "%"
                        : "");
        drawDice(entry.dice());
        drawDiceLeft(entry.diceLeft());
        drawMoves(view.moves());
        drawKeys(view);
        DeskView.Move best =
                view.moves().isEmpty() ? null : view.moves().get(0);
        Element.byId("advice-spoken").text(view.news().text() + " "
                + entry.prompt() + " " + entry.goal() + (best == null ? ""
                        : " Best: " + best.words() + ". " + best.odds()));
    }

    private static void drawDice(List<BoardView.TableDie> dice) {
        StringBuilder spoken = new StringBuilder("Dice entered:");
        Element row = Element.byId("advice-dice").show(!dice.isEmpty());
        row.list(dice, "die", (item, die) -> {
            // Face 0 has no pips, and so draws an empty place.
            DiceRow.face(item, die);
            spoken.append(
                    die.face() == 0 ? "" : " " + Pips.written(die.face()));
        });
        row.attribute("aria-label", spoken.toString());
    }

    private void drawDiceLeft(List<Integer> answers) {
        // A solve's progress redraws the page, and must not take the focus.
        if (answers.equals(diceLeft)) {
            return;
        }
        diceLeft = answers;
        Element row = Element.byId("advice-leaves").show(!answers.isEmpty())
                .find("div").resize(0, null);
        for (int dice : answers) {
            row.add(Element.create("button")).text(String.valueOf(dice))
                    .attribute("aria-label", Text.dice(dice) + " left")
                    .onMove(() -> send(new DeskAction.Left(dice)));
        }
    }

    private void drawMoves(List<DeskView.Move> rated) {
        boolean fresh = moves.size() == 0;
        moves.show(!rated.isEmpty()).list(rated,
                index -> Element.fromTemplate("advice-move")
                        .onMove(() -> send(new DeskAction.Made(index))),
                (item, move) -> {
                    item.find("b").text(move.words());
                    item.find("span").text(move.odds());
                });
        if (fresh && !rated.isEmpty()) {
            moves.scrollToTop();
        }
    }

    private void drawKeys(DeskView view) {
        faces.show(view.entry().pad() == DeskView.Keypad.FACES);
        DiceRow.fitPad(faces, view.entry().next());
        digits.show(view.entry().pad() == DeskView.Keypad.DIGITS);
        for (Element pad : List.of(faces, digits)) {
            for (int i = 0; i < pad.size(); i++) {
                pad.child(i).enable(view.entry().open());
            }
        }
        for (DeskAction.Key key : DeskAction.Key.values()) {
            button(key).show(view.keys().stream()
                    .anyMatch(offered -> offered.key() == key));
        }
        for (DeskView.KeyView key : view.keys()) {
            button(key.key()).text(key.label()).enable(key.enabled());
        }
    }
}
