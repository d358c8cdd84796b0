package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The history, and its way from one browser to another. */
class HistoryIT extends BrowserTestCase {
    private static final String PAD = "dice-pad 1\nrules basic\nplayer \"<b>Cy"
            + "\"\nplayer \"Di\"\nturn \"<b>Cy\" 350\nend\n";

    private static Object stored() {
        return script("return Object.entries(localStorage).filter(entry => "
                + "!/history|persistence/.test(entry[0])).sort()");
    }

    private static void fill() throws IOException {
        fillStoreAsReleased();
        script("localStorage['dice:game:p'] = 'open 2\\n' + arguments[0]; "
                + "localStorage['dice:game:x'] = 'open 1\\ndice-record 1'",
                PAD);
    }

    @Test
    void anExportBringsEverythingBackAndOnlyOnce() throws IOException {
        fill();
        Object before = stored();
        open("#games");
        assertTrue(await("A damaged game").contains("<b>Cy 350, Di 0"));
        tap("Export");
        byte[] file = downloaded(".txt").getBytes(StandardCharsets.UTF_8);
        script("localStorage.clear()");
        upload("all.txt", file);
        await("Added 4 games and 1 rule set.");
        upload("again.txt", file);
        await("Added 0 games. Already here: 4 games.");
        tap("Delete", "Keep it");
        assertEquals(before, stored());
    }

    @Test
    void peopleGetTheirFiguresAndAChart() throws IOException {
        fill();
        script("for (const id of 'ab') { localStorage['dice:game:' + id] = "
                + "'done 3\\n' + arguments[0]; }",
                Files.readString(Path.of("../compatibility/1.0.0/records",
                        "new-dice-finished.dice")));
        open("#games");
        tap("People");
        assertTrue(await("Lower is better")
                .contains("<b>Cy Games 1 Wins 0 Best turn 350"), text());
        audit("people");
    }
}
