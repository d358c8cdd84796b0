package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.LongRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** The two builds. */
class SiteIT extends BrowserTestCase {
    private static final int MAX_GZIPPED = 250_000;

    @Test
    void theSingleFileIsSmallAndAsksForNothing() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream zip = new GZIPOutputStream(packed)) {
            zip.write(Files.readAllBytes(Path.of("target/dice.html")));
        }
        assertTrue(packed.size() <= MAX_GZIPPED, packed.size() + " bytes");
        tap("Play", "Roll");
        assertEquals(List.of(), script(
                "return performance.getEntriesByType('resource').map(entry "
                        + "=> entry.name).filter(name => "
                        + "!/^(blob|data):/.test(name))"));
        assertTrue(find("meta[http-equiv]").getDomAttribute("content")
                .startsWith("default-src 'none';"));
    }

    @Test
    @LongRun
    void theSiteInstallsUpdatesAndWorksOfflineWithNoGameLost()
            throws IOException {
        String address;
        try (Site site = new Site()) {
            address = site.address();
            // The hint below waits for a solve, so the game is a short one.
            browser().get(address);
            script("localStorage['dice:setup'] = "
                    + "'rules greed target=2000 scores=0,0\\n'");
            browser().get(address + "?seed=5");
            script("return navigator.serviceWorker.ready.then(() => 0)");
            assertEquals(List.of(), browser()
                    .executeCdpCommand("Page.getInstallabilityErrors", Map.of())
                    .get("installabilityErrors"));
            tap("Play", "Roll");

            site.edit(text -> text.replace("Your rules.", "Release two.")
                    .replace("family + '", "family + 'two"));
            script("return navigator.serviceWorker.ready.then(worker => new "
                    + "Promise(done => { "
                    + "navigator.serviceWorker.oncontrollerchange = () => "
                    + "done(0); worker.update(); }))");
            until(() -> script(
                    "return caches.keys().then(names => names.length)")
                    .equals(1L));
            tap("Roll 4");
        }
        browser().get("about:blank");
        browser().get(address + "index.html");
        await("Release two.");
        tap("Continue", "Hint");
        assertTrue(await("Hint: ").contains("Set aside"));
        tap("Back", "Advice", "Back", "Rules");
        await("Farkle");
    }
}
