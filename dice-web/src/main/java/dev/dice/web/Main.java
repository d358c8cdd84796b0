package dev.dice.web;

import dev.dice.web.advice.AdvicePage;
import dev.dice.web.background.WorkerTask;
import dev.dice.web.card.CardPage;
import dev.dice.web.loadout.CollectionPage;
import dev.dice.web.pad.PadPage;
import dev.dice.web.play.BrowserSession;
import dev.dice.web.play.HistoryPage;
import dev.dice.web.play.HomePage;
import dev.dice.web.play.ReviewPage;
import dev.dice.web.play.SetupPage;
import dev.dice.web.play.TablePage;
import dev.dice.web.rules.RulesPage;
import dev.dice.web.shell.Notice;
import dev.dice.web.shell.Router;
import dev.dice.web.shell.Shell;
import dev.dice.web.store.GameStorage;
import dev.dice.web.store.Store;
import org.teavm.jso.JSBody;

/** The one script's entry. It runs as the page, and as each worker. */
public final class Main {
    private Main() {
    }

    /** Starts whichever this is. */
    public static void main(String[] args) {
        if (WorkerTask.isWorker()) {
            WorkerTask.serve();
            return;
        }
        Notice notice = new Notice();
        Router router = new Router(notice);
        Store store = new Store();
        Shell shell = new Shell(router, store, new GameStorage(store), notice);
        BrowserSession session = new BrowserSession(shell);
        router.add("", "home", new HomePage(shell, session));
        router.add("setup", "setup", new SetupPage(shell, session));
        router.add("play", "table", new TablePage(shell, session));
        router.add("review", "review", new ReviewPage(session));
        router.add("games", "games", new HistoryPage(shell, session));
        router.add("pad", "pad", new PadPage(shell));
        AdvicePage advice = new AdvicePage(shell);
        router.add("advice", "advice", advice);
        router.add("dice", "dice",
                new CollectionPage(shell, session::play, advice::start));
        router.add("rules", "rules", new RulesPage(shell, session::setUp));
        router.add("card", "card", new CardPage(shell, session::lastRules));
        router.start();
        keepOffline();
    }

    /** Only the site has a manifest, and a service worker beside it. */
    @JSBody(script = """
            if (document.querySelector('link[rel=manifest]')
                    && navigator.serviceWorker) {
                navigator.serviceWorker.register('sw.js')
                        .then(null, function () { });
            }""")
    private static native void keepOffline();
}
