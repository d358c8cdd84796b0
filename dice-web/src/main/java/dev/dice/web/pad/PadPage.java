package dev.dice.web.pad;

import dev.dice.app.games.Games;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleLink;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadKeeper;
import dev.dice.app.pad.PadRecord;
import dev.dice.app.pad.PadWords;
import dev.dice.web.dom.Element;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import dev.dice.web.store.GameSlot;

/**
 * The score pad. The address {@code pad} shows the form for a new one,
 * {@code pad/LINK} leads there with some rules chosen, and {@code pad/ID} shows
 * a saved one.
 */
public final class PadPage implements Page {
    private static final String ADDRESS = "pad";

    private final Shell shell;
    private final PadForm form = new PadForm(this::start);
    private final PadBoard board;
    private final WakeLock wakeLock = new WakeLock();

    /** The pad that was open last, whose steps can still be redone. */
    private GameSlot slot;
    private PadKeeper keeper;
    private boolean showsPad;
    private String mentioned = "";

    /** The rules that the form is about to be shown with, or null. */
    private NamedRules asked;

    /** Takes the app around it. */
    public PadPage(Shell shell) {
        this.shell = shell;
        board = new PadBoard(this::changed, this::start);
        // Two tabs keep the same pad, so neither overwrites the other's
        // entries.
        shell.store().onChange(key -> {
            if (showsPad && slot.isStale()) {
                show(slot.id());
            }
        });
    }

    @Override
    public void show(String id) {
        hide();
        Element.byId("pad-form").show(id.isEmpty());
        Element.byId("pad-game").show(!id.isEmpty());
        if (id.isEmpty()) {
            showForm();
        } else if (id.contains("/")) {
            askFor(id);
        } else if (open(id)) {
            showsPad = true;
            form.forget();
            Element.byId("pad-title")
                    .text(Games.title(keeper.pad().rules(), shell.games()));
            board.show(keeper);
        }
    }

    private void askFor(String link) {
        String problem = "";
        try {
            NamedRules named = RuleLink.read(link);
            Pad.checkedRules(named.rules());
            asked = named;
        } catch (IllegalArgumentException e) {
            problem = "Cannot take those rules. " + e.getMessage();
        }
        shell.router().replace(ADDRESS);
        shell.notice().say(problem);
    }

    private void showForm() {
        Element resume = Element.byId("pad-continue").show(false);
        Pad last = null;
        for (GameSlot saved : shell.games().all()) {
            last = saved.isPad() ? readOrNull(saved) : null;
            if (last != null) {
                resume.show(!last.isOver())
                        .attribute("href", "#" + ADDRESS + "/" + saved.id())
                        .find("small").text(PadWords.scores(last));
                break;
            }
        }
        form.show(shell.games().ruleBook().all(), last, asked);
        asked = null;
    }

    private static Pad readOrNull(GameSlot saved) {
        try {
            return PadRecord.read(saved.text());
        } catch (IllegalArgumentException damaged) {
            return null;
        }
    }

    private boolean open(String id) {
        if (slot != null && slot.id().equals(id) && slot.exists()
                && !slot.isStale()) {
            return true;
        }
        GameSlot wanted = shell.games().slot(id);
        try {
            if (!wanted.isPad()) {
                throw new IllegalArgumentException(
                        "It is not in this browser, or has been deleted.");
            }
            keeper = new PadKeeper(wanted.openPad(), wanted);
            slot = wanted;
            return true;
        } catch (IllegalArgumentException e) {
            shell.router().replace(ADDRESS);
            shell.notice().say("Cannot open that pad. " + e.getMessage());
            return false;
        }
    }

    private void start(Pad pad) {
        slot = shell.games().emptySlot();
        keeper = PadKeeper.start(pad, slot);
        mentioned = "";
        shell.store().persistence().request();
        shell.router().replace(ADDRESS + "/" + slot.id());
    }

    /** A store that refuses is mentioned once, and not at every entry. */
    private void changed() {
        if (slot.isStale()) {
            show(slot.id());
            shell.notice().say("Another tab has changed this pad, so check "
                    + "the last entry.");
            return;
        }
        if (keeper.pad().isOver()) {
            keeper.close();
        }
        wakeLock.want(!keeper.pad().isOver());
        if (!keeper.unsaved().equals(mentioned)) {
            mentioned = keeper.unsaved();
            shell.notice().say(mentioned);
        }
    }

    @Override
    public void hide() {
        showsPad = false;
        wakeLock.want(false);
        board.hide();
    }

    @Override
    public boolean press(String key) {
        return showsPad && board.press(key);
    }
}
