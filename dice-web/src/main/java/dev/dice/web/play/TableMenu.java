package dev.dice.web.play;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.view.Offer;
import dev.dice.app.view.SetupRow;
import dev.dice.app.view.SetupRow.Field;
import dev.dice.app.view.TableView;
import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import dev.dice.web.rules.RulesPage;
import dev.dice.web.shell.Shell;
import java.util.List;

/**
 * What is needed now and then during a game: its rules, its record, the pace
 * and the tutor.
 */
final class TableMenu {
    private final BrowserSession session;
    private final Element dialog = Element.byId("menu");

    TableMenu(Shell shell, BrowserSession session) {
        this.session = session;
        dialog.on("close", () -> {
            if (session.isWatched()) {
                session.act(Command.RESUME);
            }
        });
        Element.byId("menu-rules").onClick(() -> shell.router().go(
                RulesPage.midGameAddressOf(
                        shell.games().current().read().rules())));
        Element.byId("menu-resign").onClick(() -> {
            dialog.call("close");
            session.act(Command.RESIGN);
        });
        Element.byId("menu-download")
                .onClick(() -> HistoryFiles.download(shell.games().current()));
    }

    void open() {
        session.act(Command.PAUSE);
        draw();
        Element.byId("menu-resign")
                .show(session.controller().view() instanceof TableView table
                        && Offer.includes(table.menu(), Command.RESIGN));
        dialog.call("showModal");
    }

    private SetupRow row(Field field) {
        return session.controller().setup().rows().stream()
                .filter(row -> row.field() == field).findFirst().orElseThrow();
    }

    private void draw() {
        for (Field field : List.of(Field.PACE, Field.TUTOR)) {
            ChoiceButtons.draw(Element.byId("menu-" + Text.key(field.name())),
                    row(field), value -> choose(field, value));
        }
    }

    private void choose(Field field, String value) {
        session.act(new Action.FillRow(
                session.controller().setup().rows().indexOf(row(field)),
                value));
        draw();
    }
}
