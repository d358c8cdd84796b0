package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.microemu.DisplayAccess;
import org.microemu.DisplayComponent;
import org.microemu.EmulatorContext;
import org.microemu.MIDletAccess;
import org.microemu.MIDletBridge;
import org.microemu.MIDletContext;
import org.microemu.RecordStoreManager;
import org.microemu.app.Common;
import org.microemu.app.ui.noui.NoUiDisplayComponent;
import org.microemu.device.DeviceDisplay;
import org.microemu.device.FontManager;
import org.microemu.device.InputMethod;
import org.microemu.device.j2se.J2SEDevice;
import org.microemu.device.j2se.J2SEDeviceDisplay;
import org.microemu.device.j2se.J2SEFontManager;
import org.microemu.device.j2se.J2SEInputMethod;
import org.microemu.log.Logger;
import org.microemu.log.LoggingEvent;
import org.microemu.log.StdOutAppender;

/**
 * The shipped descriptor and jar, running in a headless MicroEmulator and
 * reached only through keys and the screen.
 */
final class Phone implements EmulatorContext, AutoCloseable {
    /**
     * Up, down, left, right, fire and the soft keys, in the order of their
     * codes -1 to -7.
     */
    static final String SPECIAL_KEYS = "UDLRF[]";

    private static final int PATIENCE_SECONDS = 20;

    static {
        // The emulator's notes on each start would drown the build's output.
        Logger.removeAllAppenders();
        Logger.addAppender(event -> {
            if (event.getLevel() >= LoggingEvent.WARN) {
                new StdOutAppender().append(event);
            }
        });
    }

    private final AtomicInteger repaints = new AtomicInteger();
    private final DisplayComponent component = new NoUiDisplayComponent() {
        @Override
        public void repaintRequest(int x, int y, int width, int height) {
            repaints.incrementAndGet();
        }
    };
    private final InputMethod input = new J2SEInputMethod();
    private final J2SEDeviceDisplay display = new J2SEDeviceDisplay(this);
    private final FontManager fonts = new J2SEFontManager();
    private final String size;
    private final MIDletAccess midlet;
    private volatile boolean exited;

    /**
     * Starts the MIDlet on a screen such as "240x389", with a record store
     * that may outlive it.
     */
    Phone(String size, String seed, RecordStoreManager store) {
        this.size = size;
        Common emulator = new Common(this) {
            @Override
            public String getAppProperty(String key) {
                return key.equals("Dice-Seed") ? seed
                        : super.getAppProperty(key);
            }

            @Override
            public RecordStoreManager getRecordStoreManager() {
                return store;
            }

            @Override
            public void notifyDestroyed(MIDletContext context) {
                exited = true;
            }

            @Override
            public void destroyMIDletContext(MIDletContext context) {
                exited = true;
            }
        };
        emulator.initParams(
                new ArrayList<>(List.of("--rms", "memory", "--device",
                        "device/" + size + ".xml", "target/dice-phone.jad")),
                null, J2SEDevice.class);
        emulator.initMIDlet(true);
        // Starting destroys whatever MIDlet ran before.
        exited = false;
        midlet = MIDletBridge.getMIDletAccess();
        assertEquals("MIDletClassLoader", midlet.midlet.getClass()
                .getClassLoader().getClass().getSimpleName());
        screen();
    }

    /**
     * Presses keys, as fast as they can be queued. A full stop waits for a
     * game to be ready.
     */
    Phone press(String keys) {
        for (char key : keys.toCharArray()) {
            if (key == '.') {
                await(frame -> !frame.shows("Getting ready"));
                continue;
            }
            int code = SPECIAL_KEYS.indexOf(key) < 0 ? key
                    : -1 - SPECIAL_KEYS.indexOf(key);
            midlet.getDisplayAccess().keyPressed(code);
            midlet.getDisplayAccess().keyReleased(code);
        }
        return this;
    }

    /**
     * Paints on the event thread, after all keys so far, and checks the
     * layout.
     */
    Frame screen() {
        Frame frame = paint(blank -> {
        });
        frame.checkLayout();
        return frame;
    }

    Frame paint(Consumer<Frame> beforehand) {
        DisplayAccess access = midlet.getDisplayAccess();
        return CompletableFuture.supplyAsync(() -> {
            Frame blank = Frame.blank(display.getFullWidth(),
                    display.getFullHeight());
            beforehand.accept(blank);
            access.paint(blank);
            return blank;
        }, access.getDisplay()::callSerially)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Taps the middle of the first text that is just this. */
    Phone tap(String text) {
        Rectangle place = screen().placeOf(text);
        return tapAt(place.x + place.width / 2, place);
    }

    /** Taps so many pixels to the left of a text. */
    Phone tapLeftOf(String text, int pixels) {
        Rectangle place = screen().placeOf(text);
        return tapAt(place.x - pixels, place);
    }

    Phone tapEdgeBeside(String text) {
        return tapAt(1, screen().placeOf(text));
    }

    private Phone tapAt(int x, Rectangle line) {
        return tapAt(x, line.y + line.height / 2);
    }

    Phone tapAt(int x, int y) {
        midlet.getDisplayAccess().pointerPressed(x, y);
        return this;
    }

    void turnSideways() {
        display.setDisplayRectangle(new org.microemu.device.impl.Rectangle(0, 0,
                display.getFullHeight(), display.getFullWidth()));
        midlet.getDisplayAccess().sizeChanged();
    }

    /**
     * Counts the frames that the MIDlet has asked for, once all events so far
     * and their repaints are done.
     */
    int repaintsWhenIdle() {
        screen();
        screen();
        return repaints.get();
    }

    /** Checks that the screen shows a text now. */
    Phone expect(String text) {
        Frame frame = screen();
        assertTrue(frame.shows(text), () -> text + " is not in " + frame);
        return this;
    }

    /** Waits until the screen shows a text. */
    Frame await(String text) {
        return await(frame -> frame.shows(text));
    }

    Frame await(Predicate<Frame> wanted) {
        long deadline =
                System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        Frame frame = screen();
        while (!wanted.test(frame)) {
            assertTrue(System.nanoTime() < deadline, "Stuck at " + frame);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
            frame = screen();
        }
        return frame;
    }

    /** Saves the screen under target/screens, to be looked at. */
    Phone shoot(String name) {
        try {
            ImageIO.write(screen().picture(), "png",
                    Files.createDirectories(Path.of("target", "screens"))
                            .resolve(size + "-" + name + ".png").toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    MIDletAccess lifeCycle() {
        return midlet;
    }

    boolean hasExited() {
        return exited;
    }

    @Override
    public void close() throws Exception {
        midlet.destroyApp(true);
    }

    @Override
    public DisplayComponent getDisplayComponent() {
        return component;
    }

    @Override
    public InputMethod getDeviceInputMethod() {
        return input;
    }

    @Override
    public DeviceDisplay getDeviceDisplay() {
        return display;
    }

    @Override
    public FontManager getDeviceFontManager() {
        return fonts;
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        return MIDletBridge.getCurrentMIDlet().getClass()
                .getResourceAsStream(name);
    }

    @Override
    public boolean platformRequest(String url) {
        return false;
    }
}
