package dev.dice.web.advice;

import dev.dice.app.desk.DeskAction;
import dev.dice.app.desk.DeskView;
import dev.dice.app.desk.DeskWords;
import dev.dice.app.desk.RuleMenu;
import dev.dice.app.games.Games;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.view.SeatView;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** The form that sets up a game to follow, or corrects it. */
final class AdviceForm {

    private final Element rules = Element.byId("advice-rules");
    private final Element target = Element.byId("advice-target");
    private final Element players = Element.byId("advice-players");
    private final Element seat = Element.byId("advice-seat");
    private final Element scores = Element.byId("advice-fields");
    private final Element points = Element.byId("advice-points");
    private final Element dice = Element.byId("advice-left");
    /** The rules on offer; null while the form corrects a game. */
    private List<RuleMenu.Item> menu;

    AdviceForm(Consumer<DeskAction> submit) {
        Element.byId("advice-form").on("submit", () -> submit.accept(action()))
                .on("input", () -> refuse(""));
        rules.on("change",
                () -> drawRules(chosen().rules().target(), scores.size()));
        players.on("change", this::drawPlayers);
    }

    /** Starts from the rules and players of the last game, if there was one. */
    void setUp(List<NamedRules> houseRules, DeskView last) {
        Rules<?, ?> start =
                last == null ? Games.usualRules(Game.GREED) : last.rules();
        menu = RuleMenu.items(houseRules, start);
        open("Advice", "Scores, if the game is under way", "Start");
        offer(rules, menu.size(), index -> menu.get(index).name(),
                RuleMenu.indexOf(menu, start));
        drawRules(start.target(), last == null ? 2 : last.seats().size());
    }

    void correct(DeskView view) {
        menu = null;
        open("Correct the game", "Scores", "Correct");
        List<SeatView> seats = view.seats();
        drawSeats(seats.size(), 0);
        for (int i = 0; i < seats.size(); i++) {
            // A phone's numeric keyboard may have no minus sign.
            score(i).value(typed(seats.get(i).score())).attribute("inputmode",
                    seats.get(i).score() < 0 ? null : "numeric");
            if (seats.get(i).current()) {
                seat.value(String.valueOf(i));
            }
        }
        DeskView.TurnView turn = view.turn();
        Element.byId("advice-turn").show(turn.allDice() > 0);
        points.value(typed(turn.points()));
        offer(dice, turn.allDice(), index -> String.valueOf(index + 1),
                turn.dice() - 1);
    }

    void refuse(String reason) {
        Element.byId("advice-problem").text(reason);
    }

    private void open(String title, String legend, String button) {
        Element.byId("advice-form-title").text(title);
        Element.byId("advice-legend").text(legend);
        Element.byId("advice-submit").text(button);
        Element.byId("advice-choices").show(menu != null);
        Element.byId("advice-turn").show(false);
        scores.resize(0, null);
        seat.resize(0, null);
        refuse("");
    }

    private RuleMenu.Item chosen() {
        return menu.get(index(rules));
    }

    private void drawRules(int winningScore, int count) {
        int most = chosen().rules().maxPlayers();
        Element.byId("advice-rules-help").text(chosen().help());
        target.value(Text.number(winningScore));
        offer(players, most - 1, index -> String.valueOf(index + 2),
                Math.min(count, most) - 2);
        drawPlayers();
    }

    private void drawPlayers() {
        int count = index(players) + 2;
        drawSeats(count, index(seat) < count ? index(seat) : 0);
    }

    private void drawSeats(int count, int next) {
        offer(seat, count, index -> DeskWords.name(count, index), next);
        scores.resize(count, index -> Element.fromTemplate("advice-field"));
        for (int i = 0; i < count; i++) {
            scores.child(i).find("b").text(DeskWords.name(count, i));
        }
    }

    private Element score(int index) {
        return scores.child(index).find("input");
    }

    private DeskAction action() {
        List<String> typed = new ArrayList<>();
        for (int i = 0; i < scores.size(); i++) {
            typed.add(score(i).value());
        }
        return menu == null
                ? new DeskAction.Correct(typed, index(seat), points.value(),
                        index(dice) + 1)
                : new DeskAction.Start(chosen().rules(), target.value(), typed,
                        index(seat));
    }

    private static String typed(int number) {
        return number == 0 ? "" : Text.number(number);
    }

    /** Fills a list, whose values are the indexes of its options. */
    private static void offer(Element list, int count,
            IntFunction<String> caption, int selected) {
        list.resize(count, index -> Element.create("option").attribute("value",
                String.valueOf(index)));
        for (int i = 0; i < count; i++) {
            list.child(i).text(caption.apply(i));
        }
        list.value(String.valueOf(selected));
    }

    private static int index(Element list) {
        return list.value().isEmpty() ? 0 : Integer.parseInt(list.value());
    }
}
