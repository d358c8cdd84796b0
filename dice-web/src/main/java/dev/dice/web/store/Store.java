package dev.dice.web.store;

import dev.dice.web.dom.TextCallback;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;

/**
 * Texts by key, in the browser's local storage. What cannot be stored there is
 * held in memory, so that a full or blocked store stops nothing until the tab
 * closes.
 */
public final class Store {
    private static final String PREFIX = "dice:";
    private static final String VERSION_KEY = "version";

    /**
     * The format of all that is stored. A store of any other is never written
     * to.
     */
    private static final String VERSION = "1";

    /** What the browser would not take. */
    private final Map<String, String> unsaved = new HashMap<>();
    private final Persistence persistence = new Persistence(this);

    /** Returns the way to ask that the browser never erase it. */
    public Persistence persistence() {
        return persistence;
    }

    /** Returns why nothing can be stored; an empty text if something can. */
    public String problem() {
        if (isBlocked()) {
            return "This browser blocks storage, so nothing is kept once "
                    + "the tab closes.";
        }
        String version = read(PREFIX + VERSION_KEY);
        return version == null || version.equals(VERSION) ? ""
                : "What is stored here is damaged, or from a newer version "
                        + "of Dice. It is left as it is, and nothing new is "
                        + "kept once the tab closes.";
    }

    /** Returns a key's text; an empty one if there is none. */
    public String get(String key) {
        return unsaved.containsKey(key) ? unsaved.get(key) : shared(key);
    }

    /**
     * Returns what the browser itself holds for a key, which is what other
     * tabs see.
     */
    String shared(String key) {
        String text = read(PREFIX + key);
        return text == null ? "" : text;
    }

    /** Drops what is held in memory for a key. */
    void forgetUnsaved(String key) {
        unsaved.remove(key);
    }

    /**
     * Keeps a text, and returns why it will not outlast the tab; an empty text
     * if it will.
     */
    public String put(String key, String text) {
        String problem = problem();
        if (problem.isEmpty() && !(write(PREFIX + VERSION_KEY, VERSION)
                && write(PREFIX + key, text))) {
            problem = "This browser's storage is full, so this is not saved. "
                    + "Delete some saved games to make room.";
        }
        if (problem.isEmpty()) {
            unsaved.remove(key);
        } else {
            unsaved.put(key, text);
        }
        return problem;
    }

    /** Removes a text. */
    public void remove(String key) {
        unsaved.remove(key);
        if (problem().isEmpty()) {
            erase(PREFIX + key);
        }
    }

    /** Returns the keys that start with some letters. */
    public List<String> keys(String start) {
        Set<String> keys = new HashSet<>(unsaved.keySet());
        for (String key : isBlocked() ? new String[0] : storedKeys()) {
            if (key.startsWith(PREFIX)) {
                keys.add(key.substring(PREFIX.length()));
            }
        }
        keys.removeIf(key -> !key.startsWith(start));
        return new ArrayList<>(keys);
    }

    /** Tells whether a key holds the user's data, and not this browser's. */
    public static boolean isUsers(String key) {
        return !key.equals(VERSION_KEY) && !key.equals(Persistence.KEY);
    }

    /** Returns all of the user's data, by key. */
    public Map<String, String> userTexts() {
        Map<String, String> texts = new HashMap<>();
        for (String key : keys("")) {
            if (isUsers(key)) {
                texts.put(key, get(key));
            }
        }
        return texts;
    }

    /** Tells of each key that another tab changes. */
    public void onChange(Consumer<String> changed) {
        listen(key -> {
            if (key != null && key.startsWith(PREFIX)) {
                changed.accept(key.substring(PREFIX.length()));
            }
        });
    }

    @JSBody(script = "try { return !localStorage; } catch (e) { return true; }")
    private static native boolean isBlocked();

    @JSBody(params = "key", script = """
            try {
                return localStorage.getItem(key);
            } catch (e) {
                return null;
            }""")
    private static native String read(String key);

    @JSBody(params = {"key", "text"}, script = """
            try {
                localStorage.setItem(key, text);
                return true;
            } catch (e) {
                return false;
            }""")
    private static native boolean write(String key, String text);

    @JSBody(params = "key", script = "localStorage.removeItem(key);")
    private static native void erase(String key);

    @JSBody(script = "return Object.keys(localStorage);")
    private static native String[] storedKeys();

    @JSBody(params = "changed",
            script = "addEventListener('storage', function (e) { "
                    + "changed(e.key); });")
    private static native void listen(TextCallback changed);
}
