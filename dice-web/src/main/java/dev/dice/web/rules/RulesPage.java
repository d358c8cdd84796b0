package dev.dice.web.rules;

import dev.dice.app.games.Games;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleBook;
import dev.dice.app.houserules.RuleLink;
import dev.dice.app.houserules.RuleWords;
import dev.dice.app.rulefile.RuleFileReader;
import dev.dice.core.Rules;
import dev.dice.web.dom.Element;
import dev.dice.web.dom.UserFiles;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import java.util.function.Consumer;

/**
 * The list of the user's own rules and the built-in ones, and at
 * {@code #rules/LINK} the sheet of any.
 */
public final class RulesPage implements Page {
    private final KeptRules kept;
    private final SheetPanel sheet;
    private boolean listing;

    /** Takes the way to the set-up, and gives the editor its address. */
    public RulesPage(Shell shell, Consumer<Rules<?, ?>> setUp) {
        kept = new KeptRules(shell);
        EditorPage editor = new EditorPage(shell, kept);
        shell.router().add(EditorPage.ADDRESS, "change-rules", editor);
        sheet = new SheetPanel(shell, kept, editor, setUp);
        UserFiles.onOpen(Element.byId("rules-open"), RuleFileReader.MAX_BYTES,
                RuleFileReader.LIMIT,
                (name, text) -> shell.router()
                        .go(addressOf(NamedRules.fromFile(name, text))),
                shell.notice()::say);
        Element.byId("rules-new")
                .onClick(() -> editor.open(RuleWords.builtIn().get(0), null));
        Element.byId("rules-discard").onClick(() -> {
            kept.change(RuleBook::withoutProblems);
            drawList();
            Element.byId("rules-new").focus();
        });
        kept.onChange(() -> {
            if (listing) {
                drawList();
            }
        });
    }

    /** Returns the address of a sheet that leads back to the game. */
    public static String midGameAddressOf(Rules<?, ?> rules) {
        return addressOf(rules) + SheetPanel.MID_GAME;
    }

    /** Returns the address of the sheet for any rules. */
    public static String addressOf(Rules<?, ?> rules) {
        return addressOf(new NamedRules(Games.name(rules), rules));
    }

    static String addressOf(NamedRules named) {
        return "rules/" + RuleLink.write(named);
    }

    @Override
    public void show(String argument) {
        listing = argument.isEmpty();
        Element.byId("rules-list").show(listing);
        Element.byId("rules-sheet").show(!listing);
        if (listing) {
            drawList();
        } else {
            sheet.show(argument);
        }
    }

    private void drawList() {
        RuleBook book = kept.book();
        Element.byId("rules-none").show(book.all().isEmpty());
        Element.byId("rules-own").show(!book.all().isEmpty()).list(book.all(),
                "rules-item", RulesPage::drawItem);
        Element.byId("rules-built-in").list(RuleWords.groups(), "rules-group",
                (item, group) -> {
                    item.find("h2").text(group.heading());
                    item.find("ul").list(group.members(), "rules-item",
                            RulesPage::drawItem);
                });
        Element.byId("rules-unread").show(!book.problems().isEmpty())
                .find("div").list(book.problems(), "line", Element::text);
    }

    private static void drawItem(Element item, NamedRules named) {
        item.find("a").attribute("href", "#" + addressOf(named));
        item.find("b").text(named.name());
        item.find("small").text(Games.length(named.rules()).whole());
        item.find(".help").text(RuleWords.summary(named.rules()));
    }
}
