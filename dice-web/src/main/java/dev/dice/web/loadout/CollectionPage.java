package dev.dice.web.loadout;

import dev.dice.app.loadout.BestDice;
import dev.dice.app.loadout.DiceCollection;
import dev.dice.app.loadout.LoadoutWords;
import dev.dice.core.Rules;
import dev.dice.core.greed.Loadout;
import dev.dice.core.text.Text;
import dev.dice.web.background.PageWorker;
import dev.dice.web.background.WorkerTask;
import dev.dice.web.dom.Element;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A player's loaded dice. The address {@code dice} shows the collection, and
 * {@code dice/best} its best loadouts.
 */
public final class CollectionPage implements Page {
    private static final String STORE_KEY = "collection";
    private static final String RANKING_KEY = "best-dice";
    private static final String ADDRESS = "dice";
    private static final String BEST = "best";

    private final Shell shell;
    private final Element sought = Element.byId("dice-sought");
    private final Element edition = Element.byId("dice-edition");
    private final Element against = Element.byId("dice-against");
    private final Element target = Element.byId("dice-target");
    private final CollectionList list = new CollectionList(
            (die, count) -> change(old -> old.with(die, count)));
    private final RankingPanel ranking = new RankingPanel();

    private DiceCollection collection;
    private PageWorker worker;

    /** Takes what starts a game under some rules, and what starts advice. */
    public CollectionPage(Shell shell, Consumer<Rules<?, ?>> play,
            Consumer<Rules<?, ?>> advise) {
        this.shell = shell;
        sought.on("input", this::draw);
        edition.on("change", this::draw);
        against.on("change", this::takeGame);
        target.on("change", this::takeGame);
        Element typed = Element.byId("dice-typed");
        Element.byId("dice-add").on("submit", () -> {
            if (change(old -> old.withTyped(typed.value()))) {
                typed.value("");
            }
        });
        Element.byId("dice-find").onClick(this::askForBest);
        Element.byId("dice-play")
                .onClick(() -> play.accept(collection.rules(ranking.chosen())));
        Element.byId("dice-advise").onClick(
                () -> advise.accept(collection.rules(ranking.chosen())));
    }

    @Override
    public void show(String argument) {
        hide();
        try {
            collection = DiceCollection.read(shell.store().get(STORE_KEY));
        } catch (IllegalArgumentException e) {
            collection = DiceCollection.EMPTY;
            shell.notice()
                    .say("Your dice could not be read. " + e.getMessage());
        }
        boolean best = argument.equals(BEST) && !collection.owned().isEmpty();
        Element.byId("dice-collection").show(!best);
        Element.byId("dice-ranking").show(best);
        if (!best) {
            Element.byId("dice-source").text(LoadoutWords.SOURCE);
            against.value(collection.against().equals(Loadout.OFF) ? ""
                    : collection.against().names());
            target.value(Text.number(collection.target()));
            draw();
        } else if (!showRanking(shell.store().get(RANKING_KEY))) {
            rank();
        }
    }

    @Override
    public void hide() {
        if (worker != null) {
            worker.stop();
            worker = null;
        }
    }

    private boolean takeGame() {
        return change(old -> old.withGame(against.value(), target.value()));
    }

    private boolean change(UnaryOperator<DiceCollection> how) {
        try {
            collection = how.apply(collection);
        } catch (IllegalArgumentException e) {
            Element.byId("dice-problem").text(e.getMessage());
            return false;
        }
        Element.byId("dice-problem")
                .text(shell.store().put(STORE_KEY, collection.save()));
        draw();
        return true;
    }

    private void draw() {
        list.draw(collection.rows(Integer.parseInt(edition.value()),
                sought.value()));
        Element.byId("dice-more").find("summary")
                .text(LoadoutWords.match(collection.rules(Loadout.OFF))
                        + "; own weights");
        Element.byId("dice-find").find("small")
                .text(Text.dice(collection.owned().size()) + " ticked");
    }

    private void askForBest() {
        if (collection.owned().isEmpty()) {
            Element.byId("dice-problem")
                    .text("Tick the dice that you own first.");
        } else if (takeGame()) {
            shell.router().go(ADDRESS + "/" + BEST);
        }
    }

    private boolean showRanking(String saved) {
        List<BestDice.Entry> found = BestDice.recall(collection, saved);
        if (!found.isEmpty()) {
            ranking.show(found, collection.rules(Loadout.OFF));
        }
        return !found.isEmpty();
    }

    private void rank() {
        ranking.showProgress(0);
        worker = new PageWorker();
        worker.ask(WorkerTask.RANK_LOADOUTS, collection.save(), null,
                ranking::showProgress, (found, none) -> ranked(found));
    }

    private void ranked(String found) {
        hide();
        if (found != null && showRanking(found)) {
            shell.store().put(RANKING_KEY, found);
        } else {
            shell.router().replace(ADDRESS);
            shell.notice().say("These dice could not be ranked. A set that "
                    + "can never bust has no best play.");
        }
    }
}
