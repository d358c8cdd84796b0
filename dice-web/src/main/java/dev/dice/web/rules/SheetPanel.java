package dev.dice.web.rules;

import dev.dice.app.help.RuleHelp;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleBook;
import dev.dice.app.houserules.RuleLink;
import dev.dice.app.houserules.RuleWords;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.web.dom.Element;
import dev.dice.web.shell.Shell;
import java.util.function.Consumer;

/**
 * One rule set, to read, play, keep, change, share or delete. Its address
 * holds the rules, so showing it changes nothing.
 */
final class SheetPanel {
    /** Follows the link when a game's own menu leads here. */
    static final String MID_GAME = "/playing";

    private final Shell shell;
    private final KeptRules kept;
    private final Element status = Element.byId("sheet-status");
    private final Element keep = Element.byId("sheet-keep");

    /** Null while the link is refused. */
    private NamedRules shown;

    /**
     * What the editor has made of them, until Back has led here again; or
     * null.
     */
    private NamedRules successor;

    SheetPanel(Shell shell, KeptRules kept, EditorPage editor,
            Consumer<Rules<?, ?>> setUp) {
        this.shell = shell;
        this.kept = kept;
        ShareDialog share = new ShareDialog();
        Element.byId("sheet-play").onClick(() -> setUp.accept(shown.rules()));
        Element.byId("sheet-pad").onClick(
                () -> shell.router().replace("pad/" + RuleLink.write(shown)));
        Element.byId("sheet-change")
                .onClick(() -> editor.open(shown, this::comeBackWith));
        Element.byId("sheet-share").onClick(() -> share.open(shown));
        Element.byId("sheet-delete").onClick(this::delete);
        keep.onClick(this::keep);
        kept.onChange(() -> {
            if (shown != null) {
                drawOwnership();
            }
        });
    }

    /**
     * The new rules take this sheet's place, so that Back never leads to the
     * editor or the old rules.
     */
    private void comeBackWith(NamedRules changed) {
        successor = changed.equals(shown) ? null : changed;
        shell.router().back();
    }

    void show(String link) {
        if (successor != null) {
            String address = RulesPage.addressOf(successor);
            successor = null;
            shell.router().replace(address);
            return;
        }
        try {
            shown = kept.book().underOwnName(RuleLink.read(link));
            draw();
        } catch (IllegalArgumentException e) {
            shown = null;
            Element.byId("sheet-name").text("Cannot open this link");
            Element.byId("sheet-refusal").find("p").text(e.getMessage());
        }
        boolean midGame = link.endsWith(MID_GAME);
        Element.byId("sheet-uses").show(!midGame);
        Element.byId("sheet-return").show(midGame);
        Element.byId("sheet-refusal").show(shown == null);
        Element.byId("sheet-body").show(shown != null);
    }

    private void draw() {
        Element.byId("sheet-name").text(shown.name());
        Element.byId("sheet-summary").text(RuleWords.summary(shown.rules()));
        Element.byId("sheet-pad").show(shown.rules() instanceof GreedRules);
        ScoringPanel.draw(Element.byId("sheet-scoring"), shown.rules());
        Element.byId("sheet-text").list(RuleHelp.play(shown.rules()), "line",
                Element::text);
        Element.byId("sheet-card").show(shown.rules() instanceof GreedRules)
                .attribute("href", "#card/" + RuleLink.write(shown));
        drawOwnership();
    }

    private void drawOwnership() {
        boolean own = kept.book().all().contains(shown);
        Element.byId("sheet-delete").show(own);
        keep.show(!own && !RuleWords.builtIn().contains(shown)).text("Keep");
        status.text(own ? kept.status() : RuleWords.builtIn().contains(shown)
                ? "" : "These are not among your rules yet.");
    }

    private void keep() {
        RuleBook book = kept.book();
        if (!book.all().contains(shown)) {
            NamedRules named = new NamedRules(book.unusedName(shown.name()),
                    shown.rules());
            kept.change(now -> now.add(named));
            shell.router().replace(RulesPage.addressOf(named));
        }
        drawOwnership();
        Element.byId("sheet-play").focus();
    }

    /** The sheet stays, and keeping it again is the undo. */
    private void delete() {
        kept.change(book -> book.delete(shown));
        drawOwnership();
        status.text("Deleted from your rules.");
        keep.show(true).text("Undo").focus();
    }
}
