package dev.dice.app;

import dev.dice.app.action.Command;
import dev.dice.app.platform.Platform;
import dev.dice.app.save.SavedGame;
import dev.dice.app.view.Offer;
import dev.dice.app.view.View;
import java.util.ArrayList;
import java.util.List;

/**
 * The first page, which holds the latest unfinished game open until it is
 * taken or left.
 */
final class StartPage {
    private final View view;
    private SavedGame saved;

    StartPage(Platform platform) {
        List<String> remarks = new ArrayList<>();
        saved = SavedGame.latest(platform.storage(), platform.style(),
                platform.computers(), remarks).orElse(null);
        Offer newGame = new Offer(Command.NEW_GAME, "New game");
        view = saved == null
                ? new View.Start(List.of(), remarks, Offer.list(newGame))
                : new View.Start(saved.summary(platform.storage()), remarks,
                        Offer.list(new Offer(Command.CONTINUE, "Continue"),
                                newGame));
    }

    View view() {
        return view;
    }

    boolean hasGame() {
        return saved != null;
    }

    SavedGame take() {
        SavedGame taken = saved;
        saved = null;
        return taken;
    }

    void close() {
        if (saved != null) {
            take().slot().close(false);
        }
    }
}
