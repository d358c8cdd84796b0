package dev.dice.web.advice;

import dev.dice.app.desk.DeskAction;
import dev.dice.app.desk.DeskQuestions;
import dev.dice.app.desk.DeskView;
import dev.dice.app.desk.TurnSoFar;
import dev.dice.app.games.Games;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleMenu;
import dev.dice.core.Dice;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.web.dom.Dropdowns;
import dev.dice.web.dom.Element;
import dev.dice.web.rules.RuleSelect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The form that sets up a game to follow, or corrects it. */
final class AdviceForm {
    private final RuleSelect select = new RuleSelect("advice");
    private final Element target = Element.byId("advice-target");
    private final Element players = Element.byId("advice-players");
    private final Element points = Element.byId("advice-points");
    private final Element dice = Element.byId("advice-left");
    private final Element group = Element.byId("advice-group");
    private final Element offered = Element.byId("advice-offered");
    private final Element held = Element.byId("advice-held");
    private final StandingFields standing = new StandingFields();

    /** The rules on offer; null while the form corrects a game. */
    private List<RuleMenu.Item> menu;

    private DeskQuestions questions;
    /** The first number in the list of players, until that is drawn again. */
    private int fewest;
    /** The rules of the game being corrected, if its dice are loaded. */
    private GreedRules loaded;

    AdviceForm(Consumer<DeskAction> submit) {
        Element.byId("advice-form").on("submit", () -> submit.accept(action()))
                .on("input", () -> refuse(""));
        Element.byId("advice-rules").on("change",
                () -> drawRules(chosen().rules().target(), playerCount()));
        Element.byId("advice-seat").on("change", this::nameHeld);
        players.on("change", () -> standing.ask(questions, playerCount()));
    }

    /** Starts from the rules and players of the last game, if there was one. */
    void setUp(List<NamedRules> houseRules, DeskView last) {
        Rules<?, ?> start =
                last == null ? Games.usualRules(Game.GREED) : last.rules();
        menu = RuleMenu.items(houseRules, start);
        open("Advice", "Scores, if the game is under way", "Start");
        select.offer(menu, start);
        drawRules(start.target(), last == null ? 2 : last.seats().size());
    }

    void correct(DeskView view) {
        menu = null;
        open("Correct the game", "Scores", "Correct");
        questions = DeskQuestions.of(view.rules());
        standing.ask(questions, view.seats().size());
        standing.fill(view.standing());
        TurnSoFar turn = view.turn();
        List<Dice> groups = questions.groups();
        Element.byId("advice-turn").show(questions.dice() > 0);
        Element.byId("advice-group-field").show(!groups.isEmpty());
        Element.byId("advice-offered-field").show(questions.offers());
        points.value(turn.points());
        Dropdowns.offerNumbers(dice, questions.dice(), turn.dice());
        Dropdowns.offer(group, groups.size(),
                index -> index == 0 ? "None" : groups.get(index).toString(),
                groups.indexOf(turn.group()));
        offered.value(turn.offered() ? "1" : "0");
        loaded = turn.held().isEmpty() ? null : (GreedRules) view.rules();
        Element.byId("advice-left-field").show(loaded == null);
        held.show(loaded != null).resize(loaded == null ? 0 : questions.dice(),
                place -> Element.fromTemplate("advice-held-die"));
        for (int place = 0; place < held.size(); place++) {
            held.child(place).find("input").check(turn.held().contains(place));
        }
        nameHeld();
    }

    private void nameHeld() {
        for (int place = 0; place < held.size(); place++) {
            held.child(place).find("span").text("Holds "
                    + loaded.loadout(standing.read().seat()).die(place).name());
        }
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
        held.resize(0, null);
        standing.clear();
        refuse("");
    }

    private RuleMenu.Item chosen() {
        return select.chosen();
    }

    private void drawRules(int winningScore, int count) {
        questions = DeskQuestions.of(chosen().rules());
        fewest = Games.minPlayers(chosen().rules());
        int most = chosen().rules().maxPlayers();
        select.describe(winningScore);
        Dropdowns.offer(players, most - fewest + 1,
                index -> String.valueOf(index + fewest),
                Math.max(0, Math.min(count, most) - fewest));
        standing.ask(questions, playerCount());
    }

    private int playerCount() {
        return Dropdowns.index(players) + fewest;
    }

    private DeskAction action() {
        if (menu != null) {
            return new DeskAction.Start(chosen().rules(), target.value(),
                    standing.read());
        }
        List<Integer> places = new ArrayList<>();
        for (int place = 0; place < held.size(); place++) {
            if (held.child(place).find("input").isChecked()) {
                places.add(place);
            }
        }
        int inPlay = loaded == null ? Dropdowns.index(dice) + 1 : places.size();
        Dice kept = questions.groups().isEmpty() ? Dice.of()
                : questions.groups().get(Dropdowns.index(group));
        return new DeskAction.Correct(standing.read(),
                new TurnSoFar(points.value(), inPlay, kept,
                        Dropdowns.index(offered) == 1, places));
    }
}
