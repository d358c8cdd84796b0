package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.text.Text;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/**
 * Gives each test the app from disk, on a phone's screen, with an empty store.
 * A test fails if the page logs an error.
 */
public abstract class BrowserTestCase {
    /** The address of the single file. */
    protected static final String FILE =
            Path.of("target/dice.html").toAbsolutePath().toUri().toString();

    private static final String PHONE = "360x640";
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(10);

    @TempDir
    private Path folder;

    @BeforeEach
    final void startAfresh() {
        assumeTrue(Chromium.isInstalled(),
                "Chromium and its driver are not on the PATH");
        window(PHONE, "light");
        browser().executeCdpCommand("Browser.setDownloadBehavior",
                Map.of("behavior", "allow", "downloadPath", folder.toString()));
        browser().executeCdpCommand("Storage.clearDataForOrigin",
                Map.of("origin", "file://", "storageTypes", "local_storage"));
        browser().get(FILE);
        assertEquals(0L, script("return localStorage.length"));
    }

    @AfterEach
    final void findNoErrorLogged() {
        if (Chromium.isInstalled()) {
            browser().get("about:blank");
            assertEquals("[]", browser().manage().logs().get(LogType.BROWSER)
                    .getAll().toString());
        }
    }

    /** Returns the browser. */
    protected static ChromeDriver browser() {
        return Chromium.get();
    }

    /** Sets the window's size, as in {@code 360x640}, and the theme. */
    protected static void window(String size, String theme) {
        int[] sides = Fixtures.numbers(size.replace('x', ' '));
        browser().executeCdpCommand("Emulation.setDeviceMetricsOverride",
                Map.of("width", sides[0], "height", sides[1],
                        "deviceScaleFactor", 1, "mobile", false));
        browser().executeCdpCommand("Emulation.setEmulatedMedia", Map.of(
                "features",
                List.of(Map.of("name", "prefers-color-scheme", "value", theme),
                        Map.of("name", "prefers-reduced-motion", "value",
                                "reduce"))));
    }

    /**
     * Loads the single file afresh, with anything after its name, such as
     * {@code ?seed=5#setup}.
     */
    protected static void open(String rest) {
        browser().get("about:blank");
        browser().get(FILE + rest);
    }

    /** Runs a script in the page, and waits if it returns a promise. */
    protected static Object script(String code, Object... arguments) {
        return browser().executeScript(code, arguments);
    }

    /** Fills the store with what release 1.1.0 kept in it. */
    protected static void fillStoreAsReleased() throws IOException {
        script("Object.assign(localStorage, JSON.parse(arguments[0]))",
                Files.readString(
                        Path.of("../compatibility/1.1.0/browser-store.json")));
    }

    /** Removes every solved table. */
    protected static void forgetTables() {
        script("return new Promise(done => { "
                + "indexedDB.deleteDatabase('dice').onsuccess = () => "
                + "done(0); })");
    }

    /** Finds an element by a selector. */
    protected static WebElement find(String selector) {
        return browser().findElement(By.cssSelector(selector));
    }

    /** Returns the text in view, on one line. */
    protected static String text() {
        return ((String) script("return document.body.innerText"))
                .replaceAll("\\s+", " ");
    }

    /** Waits for something to hold. */
    protected static void until(BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() < deadline, BrowserTestCase::text);
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    /** Waits until some words are in view, and returns all that is. */
    protected static String await(String words) {
        String[] seen = {""};
        until(() -> {
            seen[0] = text();
            return seen[0].contains(words);
        });
        return seen[0];
    }

    /**
     * Returns the button, link or summary in view whose label starts with some
     * words; null if there is none.
     */
    protected static WebElement control(String label) {
        return (WebElement) script("""
                const top = document.querySelector('dialog[open]') || document;
                return [...top.querySelectorAll('button, a, summary')].find(e =>
                  e.getClientRects().length && (e.getAttribute('aria-label')
                    || e.innerText).startsWith(arguments[0])) || null;""",
                label);
    }

    /** Waits for each of some controls in turn, and taps it. */
    protected static void tap(String... labels) {
        for (String label : labels) {
            until(() -> control(label) != null);
            WebElement control = control(label);
            script("arguments[0].scrollIntoView({block: 'center'})", control);
            control.click();
        }
    }

    /** Presses keys, wherever the focus is. */
    protected static void press(CharSequence... keys) {
        new Actions(browser()).sendKeys(keys).perform();
    }

    /** Replaces what a field holds, by typing. */
    protected static void type(String selector, String text) {
        find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE,
                text);
    }

    /** Chooses a file of some bytes in the file input that is in view. */
    protected final void upload(String name, byte[] bytes) throws IOException {
        find("section:not([hidden]) input[type=file]").sendKeys(Files.write(
                Files.createDirectories(folder.resolve("up")).resolve(name),
                bytes).toString());
    }

    /** Waits for a download whose name ends so, and returns its text. */
    protected final String downloaded(String ending) throws IOException {
        Supplier<Optional<File>> file =
                () -> Stream.of(folder.toFile().listFiles())
                        .filter(one -> one.getName().endsWith(ending)
                                && one.length() > 0)
                        .findFirst();
        until(() -> file.get().isPresent());
        return Files.readString(file.get().orElseThrow().toPath());
    }

    /**
     * Checks the screen in both themes, on a phone and on a desktop: axe-core
     * must find nothing, nothing may stick out sideways, and every target must
     * have 44 px. It leaves pictures in {@code target/screens}. Two more sizes
     * get the checks of layout alone.
     */
    protected static void audit(String name) throws IOException {
        if (!Boolean.TRUE.equals(script("return 'axe' in window"))) {
            try (InputStream axe =
                    BrowserTestCase.class.getResourceAsStream("/axe.min.js")) {
                script(new String(axe.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        // A short run gives each screen one of the two, by its name.
        List<String> forAxe = Stream.of("1280x800 dark", PHONE + " light")
                .skip(Fixtures.size(name.length() % 2, 0))
                .limit(Fixtures.size(1, 2)).toList();
        for (String look : List.of("320x568 light", "640x360 dark",
                "1280x800 light", "1280x800 dark", PHONE + " dark",
                PHONE + " light")) {
            // A short run checks the layout where it is tightest.
            if (!forAxe.contains(look)
                    && (look.startsWith("1280") || look.equals(PHONE + " dark"))
                    && !Boolean.getBoolean("long")
                    && !Boolean.getBoolean("screens")) {
                continue;
            }
            window(Text.firstWord(look), Text.afterFirstWord(look));
            if (Boolean.getBoolean("screens")) {
                Files.write(
                        Files.createDirectories(Path.of("target/screens"))
                                .resolve(name + "-" + Text.key(look) + ".png"),
                        browser().getScreenshotAs(OutputType.BYTES));
            }
            assertEquals(List.of(), layoutFaults(), name + " at " + look);
            if (forAxe.contains(look) || Boolean.getBoolean("screens")) {
                assertEquals(List.of(), violations(), name + " at " + look);
            }
        }
    }

    static Object violations() {
        return script("return axe.run({resultTypes: ['violations']}).then(r => "
                + "r.violations.map(v => v.id + ' ' + v.nodes.map(n "
                + "=> n.target)))");
    }

    static Object layoutFaults() {
        return script("""
                const faults = [...document.querySelectorAll(
                  'button, a.button, input, select, summary')].filter(e => {
                    const box = e.getBoundingClientRect();
                    return e.getClientRects().length
                      && Math.min(box.width, box.height) < 43.5;
                  }).map(e => 'small: ' + e.outerHTML.slice(0, 80));
                if (document.documentElement.scrollWidth > innerWidth) {
                  faults.push('wider than the window');
                }
                return faults;""");
    }
}
