package dev.dice.web.shell;

import dev.dice.web.dom.TextCallback;
import dev.dice.web.dom.Element;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/**
 * Shows the page that the address names after its {@code #}, as in
 * {@code #play/ID}. Each page is an entry in the history, so the Back button
 * and a reload do what they do anywhere.
 */
public final class Router {
    private final Map<String, Route> routes = new HashMap<>();
    private final Notice notice;
    private Route current;
    private String address;

    /** How many of the app's own entries lie behind this one. */
    private int depth = -1;

    private record Route(Element section, Page page) {
    }

    /** Takes a key, and tells whether it was used. */
    @JSFunctor
    private interface KeyHandler extends JSObject {
        boolean press(String key);
    }

    /** Takes the notice, which a new page clears. */
    public Router(Notice notice) {
        this.notice = notice;
    }

    /**
     * Gives an address's first word a page, whose section is
     * {@code page-NAME}.
     */
    public void add(String word, String name, Page page) {
        routes.put(word, new Route(Element.byId("page-" + name), page));
    }

    /** Shows the first page, and follows the address from then on. */
    public void start() {
        listen(unused -> follow(), unused -> back(),
                key -> current.page().press(key));
        follow();
    }

    @JSBody(params = {"moved", "back", "press"}, script = """
            addEventListener('hashchange', function () { moved(''); });
            addEventListener('popstate', function () { moved(''); });
            addEventListener('click', function (event) {
                if (event.target.closest('[data-back]')) {
                    back('');
                }
            });
            addEventListener('keydown', function (event) {
                if (event.ctrlKey || event.metaKey || event.altKey
                        || !event.key || document.querySelector('dialog[open]')
                        || event.target.closest('input, select, textarea')) {
                    return;
                }
                if (press(event.key.toLowerCase())) {
                    event.preventDefault();
                }
            });""")
    private static native void listen(TextCallback moved, TextCallback back,
            KeyHandler press);

    /** Goes to an address, written without its {@code #}. */
    public void go(String to) {
        push("#" + to, depth + 1);
        follow();
    }

    /** Goes there in place of this page, which Back then passes over. */
    public void replace(String to) {
        rewrite("#" + to, Math.max(0, depth));
        follow();
    }

    /**
     * Goes back, but never out of the app. Any element with {@code data-back}
     * does this.
     */
    public void back() {
        if (depth > 0) {
            Window.current().getHistory().back();
        } else {
            replace("");
        }
    }

    private void follow() {
        // A link's entry is new, and has no depth yet.
        depth = storedDepth() < 0 ? depth + 1 : storedDepth();
        rewrite(null, depth);
        String wanted = hash();
        if (wanted.equals(address)) {
            return;
        }
        address = wanted;
        int slash = wanted.indexOf('/');
        Route next = routes.getOrDefault(
                slash < 0 ? wanted : wanted.substring(0, slash),
                routes.get(""));
        boolean first = current == null;
        if (!first && current.page() != next.page()) {
            current.page().hide();
            current.section().show(false);
        }
        current = next;
        notice.clear();
        next.section().show(true);
        next.page().show(slash < 0 ? "" : wanted.substring(slash + 1));
        // The page may have led on to another.
        if (wanted.equals(address)) {
            arrive(!first);
        }
    }

    /** A screen reader is told of the new page by its heading. */
    @JSBody(params = "focus", script = """
            document.querySelectorAll('dialog[open]').forEach(function (open) {
                open.close();
            });
            var heading = Array.from(document.querySelectorAll('main h1'))
                    .find(function (h) { return h.getClientRects().length; });
            var name = heading ? heading.textContent : '';
            document.title = !name || name === 'Dice' ? 'Dice'
                    : name + ' - Dice';
            scrollTo(0, 0);
            if (heading && focus) {
                heading.tabIndex = -1;
                heading.focus({preventScroll: true});
            }""")
    private static native void arrive(boolean focus);

    /** A chat app may have escaped the slashes of a link. */
    @JSBody(script = "return location.hash.slice(1).replace(/%2F/gi, '/');")
    private static native String hash();

    @JSBody(script = "return typeof history.state === 'number' ? "
            + "history.state : -1;")
    private static native int storedDepth();

    @JSBody(params = {"url", "depth"},
            script = "history.pushState(depth, '', url);")
    private static native void push(String url, int depth);

    @JSBody(params = {"url", "depth"},
            script = "history.replaceState(depth, '', url);")
    private static native void rewrite(String url, int depth);
}
