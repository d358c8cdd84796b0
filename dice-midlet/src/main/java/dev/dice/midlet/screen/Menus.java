package dev.dice.midlet.screen;

import dev.dice.app.action.Command;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.Tone;
import dev.dice.app.view.View;

/** The pages that are a few words and a list to choose from. */
final class Menus {
    private final Navigator navigator;

    Menus(Navigator navigator) {
        this.navigator = navigator;
    }

    /** Takes the start, a question or a failure. */
    Screen page(View view) {
        if (view instanceof View.Start start) {
            return title(start);
        } else if (view instanceof View.Question question) {
            MenuScreen menu = new MenuScreen("Are you sure?", "Back",
                    () -> navigator.act(Command.NO));
            menu.say(Tone.NOTABLE, question.text());
            addOffers(menu, view);
            return menu;
        }
        return failure(((View.Failed) view).reason(),
                () -> navigator.act(Command.BACK));
    }

    private Screen title(View.Start start) {
        MenuScreen menu = new MenuScreen("Dice", "Exit", navigator::exit);
        for (String remark : start.remarks()) {
            menu.say(Tone.BAD, remark);
        }
        for (int i = 0; i < start.saved().size(); i++) {
            menu.say(i == 0 ? Tone.GOOD : Tone.PLAIN, start.saved().get(i));
        }
        if (start.saved().isEmpty() && start.remarks().isEmpty()) {
            menu.say(Tone.PLAIN,
                    "Bank your points, or risk them on one more roll.");
        }
        addOffers(menu, start);
        menu.add("Help", () -> navigator.showHelp(navigator.chosenRules()));
        return menu;
    }

    private void addOffers(MenuScreen menu, View view) {
        for (Offer offer : view.offers()) {
            menu.add(offer.label(), () -> navigator.act(offer.command()));
        }
    }

    Screen gameMenu(TableView table) {
        boolean over = table.stage() == Stage.OVER;
        boolean unsaved = table.unsaved().length() > 0;
        MenuScreen menu = new MenuScreen(over ? "Game over" : "Paused", "Back",
                this::resume);
        if (unsaved) {
            menu.say(Tone.BAD, "This game is not saved. " + table.unsaved());
        } else {
            menu.say(Tone.PLAIN, table.title());
        }
        menu.add(over ? "Back" : "Resume", this::resume);
        menu.add("Help", () -> navigator.showHelp(table.rules()));
        menu.add(over ? "Title" : "End game", () -> {
            resume();
            navigator.act(Command.END_GAME);
        });
        menu.add(
                over ? "Exit"
                        : unsaved ? "Exit without saving" : "Save and exit",
                navigator::exit);
        return menu;
    }

    private void resume() {
        navigator.cover(null);
        navigator.act(Command.RESUME);
    }

    Screen notice(String text, Runnable goOn) {
        MenuScreen menu = new MenuScreen("Dice", "Exit", navigator::exit);
        menu.say(Tone.NOTABLE, text);
        menu.add("Go on", goOn);
        return menu;
    }

    Screen failure(String reason, Runnable toTitle) {
        MenuScreen menu = new MenuScreen("Sorry", "Exit", navigator::exit);
        menu.say(Tone.BAD, reason);
        menu.say(Tone.PLAIN, "Any saved game is kept.");
        menu.add("Title", toTitle);
        return menu;
    }
}
