package dev.dice.web.card;

import dev.dice.app.card.CardMaker;
import dev.dice.app.card.CardSection;
import dev.dice.app.games.Games;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleLink;
import dev.dice.app.houserules.RuleMenu;
import dev.dice.app.houserules.RuleWords;
import dev.dice.core.Rules;
import dev.dice.web.background.SlicedWork;
import dev.dice.web.dom.Element;
import dev.dice.web.rules.RuleSelect;
import dev.dice.web.shell.Page;
import dev.dice.web.shell.Shell;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;

/** The strategy card for the rules in its address, {@code #card/LINK}. */
public final class CardPage implements Page {
    private static final String ADDRESS = "card/";

    /** A longer scoring table is set smaller, to stay on the one sheet. */
    private static final int USUAL_SCORING_ROWS = 18;

    private final Shell shell;
    private final Supplier<Rules<?, ?>> usualRules;
    private final RuleSelect menu = new RuleSelect("card");
    private final SlicedWork slices = new SlicedWork();
    private final Element sheet = Element.byId("card-sheet");
    private final Element verdict = Element.byId("card-verdict");
    private String link = "";

    /** Null if the rules were refused. */
    private CardMaker maker;
    private boolean drawn;

    /** Takes the rules to show where the address has none. */
    public CardPage(Shell shell, Supplier<Rules<?, ?>> usualRules) {
        this.shell = shell;
        this.usualRules = usualRules;
        Element.byId("card-print").onClick(CardPage::print);
        Element.byId("card-rules").on("change", () -> {
            open(new NamedRules(menu.chosen().name(), menu.chosen().rules()));
            Element.byId("card-rules").focus();
        });
    }

    @JSBody(script = "window.print();")
    private static native void print();

    private void open(NamedRules named) {
        shell.router().replace(ADDRESS + RuleLink.write(named));
    }

    @Override
    public void show(String argument) {
        Rules<?, ?> rules = usualRules.get();
        if (argument.isEmpty()) {
            open(new NamedRules(Games.name(rules, shell.games()), rules));
            return;
        }
        slices.stop();
        try {
            NamedRules named = RuleLink.read(argument);
            rules = named.rules();
            if (!argument.equals(link)) {
                begin(named);
            }
            link = argument;
            draw();
            slices.run(maker::step, this::draw);
        } catch (IllegalArgumentException e) {
            link = "";
            showCard(false);
            verdict.text(e.getMessage()).flag("aria-busy", false);
        }
        menu.offer(RuleMenu.items(shell.games().ruleBook().all(), rules),
                rules);
    }

    private void begin(NamedRules named) {
        maker = new CardMaker(named.rules());
        showCard(false);
        Element.byId("card-title")
                .text(Games.title(named.name(), named.rules()));
        Element.byId("card-summary").text(RuleWords.summary(named.rules()));
    }

    @Override
    public void hide() {
        slices.stop();
    }

    private void showCard(boolean shown) {
        drawn = shown;
        sheet.show(shown);
        Element.byId("card-head").show(shown);
        Element.byId("card-print").show(shown);
    }

    private void draw() {
        verdict.flag("aria-busy", !maker.isDone()).text(maker.verdict());
        if (drawn || !maker.hasCard()) {
            return;
        }
        showCard(true);
        Element.byId("card-steps").resize(0, null).list(maker.sections(),
                "card-step", CardPage::drawSection);
        List<List<String>> scoring = maker.scoring();
        Element.byId("card-scoring")
                .flag("data-long", scoring.size() > USUAL_SCORING_ROWS)
                .list(scoring, "card-score", (line, row) -> {
                    line.child(0).text(row.get(0));
                    line.child(1).text(row.get(1));
                });
    }

    private static void drawSection(Element part, CardSection section) {
        part.mark("part", section.part()).find("h3").text(section.heading());
        part.find("p").showText(section.text());
        part.find("div").attribute("aria-label", section.heading());
        Element body = part.find("tbody");
        for (List<String> cells : section.table()) {
            boolean top = body.size() == 0;
            Element row = body.add(Element.create("tr"));
            for (String cell : cells) {
                row.add(Element.create(top || row.size() == 0 ? "th" : "td"))
                        .text(cell).attribute("data-text", cell);
            }
        }
    }
}
