package dev.dice.web;

import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/**
 * The one headless browser that a test JVM shares, since starting one takes a
 * second.
 */
public final class Chromium {
    private static ChromeDriver driver;

    private Chromium() {
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names)
                        .map(name -> new File(folder, name)))
                .filter(File::canExecute).findFirst();
    }

    private static Optional<File> browser() {
        return onPath("chromium", "chromium-browser");
    }

    /**
     * Tells whether the browser tests are to run. Under
     * {@code -Dbrowser.required} they must.
     */
    public static boolean isInstalled() {
        return Boolean.getBoolean("browser.required") || (browser().isPresent()
                && onPath("chromedriver").isPresent());
    }

    /** Names both programs, or Selenium would try to download them. */
    static ChromeDriver get() {
        if (driver == null) {
            ChromeOptions options = new ChromeOptions()
                    .setBinary(browser().orElseThrow()).addArguments(
                            "--headless", "--disable-gpu", "--disable-quic",
                            "--no-first-run", "--disable-background-networking",
                            "--disable-component-update", "--disable-sync",
                            "--hide-scrollbars",
                            // Otherwise every page load starts a process.
                            "--disable-site-isolation-trials",
                            "--disable-features=BackForwardCache,"
                                    + "SpareRendererForSitePerProcess");
            if (System.getProperty("user.name").equals("root")) {
                options.addArguments("--no-sandbox");
            }
            options.setCapability("goog:loggingPrefs",
                    Map.of(LogType.BROWSER, Level.SEVERE.getName()));
            driver = new ChromeDriver(new ChromeDriverService.Builder()
                    .usingDriverExecutable(onPath("chromedriver").orElseThrow())
                    .build(), options);
            Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
        }
        return driver;
    }
}
