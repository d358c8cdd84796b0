package dev.dice.web.dom;

import dev.dice.app.view.Line;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/**
 * An element of the page. Changes are made in place and only where they
 * differ, so that focus and screen readers are not disturbed.
 */
public final class Element {
    private static final int DOUBLE_TAP_MILLIS = 300;
    private static final int PERCENT = 100;

    private final HTMLElement node;

    private Element(HTMLElement node) {
        this.node = node;
    }

    /** Finds the element with an id. */
    public static Element byId(String id) {
        return new Element(HTMLDocument.current().getElementById(id));
    }

    /** Makes an element that is not yet on the page. */
    public static Element create(String tag) {
        return new Element(HTMLDocument.current().createElement(tag));
    }

    /** Makes a copy of what the template with an id holds. */
    public static Element fromTemplate(String id) {
        return new Element(copy(byId(id).node));
    }

    @JSBody(params = "template", script = "return "
            + "template.content.firstElementChild.cloneNode(true);")
    private static native HTMLElement copy(HTMLElement template);

    /** Finds the first element inside that matches a selector. */
    public Element find(String selector) {
        return new Element(node.querySelector(selector));
    }

    /** Returns its text. */
    public String text() {
        return node.getTextContent();
    }

    /** Sets its text. */
    public Element text(String text) {
        if (!text.equals(node.getTextContent())) {
            node.setTextContent(text);
        }
        return this;
    }

    /** Sets an attribute, or removes it if the value is null. */
    public Element attribute(String name, String value) {
        if (value == null) {
            node.removeAttribute(name);
        } else if (!value.equals(node.getAttribute(name))) {
            node.setAttribute(name, value);
        }
        return this;
    }

    /**
     * Sets the attribute {@code data-NAME} to a constant's key, for the
     * styles.
     */
    public Element mark(String name, Enum<?> value) {
        return attribute("data-" + name, Text.key(value.name()));
    }

    /** Sets the style property {@code --share}, out of 100. */
    public Element share(double share) {
        node.getStyle().setProperty("--share",
                String.valueOf((int) Math.rint(share * PERCENT)));
        return this;
    }

    /** Sets an attribute to "true", or removes it. */
    public Element flag(String name, boolean on) {
        return attribute(name, on ? "true" : null);
    }

    /** Tells a screen reader, and the styles, whether a button is down. */
    public Element pressed(boolean down) {
        return attribute("aria-pressed", String.valueOf(down));
    }

    /** Marks a button as doing nothing. It keeps its place and the focus. */
    public Element enable(boolean enabled) {
        return flag("aria-disabled", !enabled);
    }

    /** Shows a line in its tone. */
    public Element line(Line line) {
        return text(line.text()).mark("tone", line.tone());
    }

    /** Shows it or hides it. */
    public Element show(boolean shown) {
        return attribute("hidden", shown ? null : "");
    }

    /** Sets its text, and hides it while there is none. */
    public Element showText(String text) {
        return text(text).show(!text.isEmpty());
    }

    /** Returns what a field or a list holds. */
    public String value() {
        return valueOf(node);
    }

    /** Sets what a field or a list holds. */
    public Element value(String value) {
        if (!value.equals(value())) {
            setValue(node, value);
        }
        return this;
    }

    @JSBody(params = "node", script = "return node.value;")
    private static native String valueOf(HTMLElement node);

    @JSBody(params = {"node", "value"}, script = "node.value = value;")
    private static native void setValue(HTMLElement node, String value);

    /** Tells whether a switch is on. */
    public boolean isChecked() {
        return ((HTMLInputElement) node).isChecked();
    }

    /** Turns a switch on or off. */
    public void check(boolean on) {
        ((HTMLInputElement) node).setChecked(on);
    }

    /** Opens the fold that it is in, if any. */
    public Element unfold() {
        openFold(node);
        return this;
    }

    @JSBody(params = "node",
            script = "(node.closest('details') || {}).open = true;")
    private static native void openFold(HTMLElement node);

    /** Adds a child at the end, and returns it. */
    public Element add(Element child) {
        node.appendChild(child.node);
        return child;
    }

    /** Returns how many children it has. */
    public int size() {
        return node.getChildren().getLength();
    }

    /** Returns a child. */
    public Element child(int index) {
        return new Element(childOf(node, index));
    }

    @JSBody(params = {"node", "index"}, script = "return node.children[index];")
    private static native HTMLElement childOf(HTMLElement node, int index);

    /** Returns the element after it. */
    public Element next() {
        return new Element(after(node));
    }

    @JSBody(params = "node", script = "return node.nextElementSibling;")
    private static native HTMLElement after(HTMLElement node);

    /** Takes it off the page. */
    public void remove() {
        call(node, "remove");
    }

    /**
     * Keeps so many children, making any more by their index and removing any
     * too many.
     */
    public Element resize(int count, IntFunction<Element> make) {
        while (size() > count) {
            child(size() - 1).remove();
        }
        while (size() < count) {
            add(make.apply(size()));
        }
        return this;
    }

    /**
     * Has a child for each item, copied from a template where there is none
     * yet, and draws the item in it.
     */
    public <T> void list(List<T> items, String template,
            BiConsumer<Element, T> draw) {
        list(items, index -> fromTemplate(template), draw);
    }

    /** Does the same with children that are made by their index. */
    public <T> void list(List<T> items, IntFunction<Element> make,
            BiConsumer<Element, T> draw) {
        resize(items.size(), make);
        for (int i = 0; i < items.size(); i++) {
            draw.accept(child(i), items.get(i));
        }
    }

    /**
     * Runs something at each event of a type. A form's own submitting is
     * stopped.
     */
    public Element on(String type, Runnable action) {
        node.addEventListener(type, event -> {
            if (type.equals("submit")) {
                event.preventDefault();
            }
            action.run();
        });
        return this;
    }

    /** Runs something at each tap, click or key that presses it. */
    public Element onClick(Runnable action) {
        return on("click", action);
    }

    /**
     * Does the same for a press that makes a move. The second tap of a double
     * tap is passed over, as nobody has seen what it would act on.
     */
    public Element onMove(Runnable action) {
        return onClick(() -> {
            if (!isSecondTap(DOUBLE_TAP_MILLIS)) {
                action.run();
            }
        });
    }

    @JSBody(params = "millis", script = """
            var tap = window.event, last = document.lastMove;
            if (tap.detail > 1 && tap.timeStamp - last < millis) {
                return true;
            }
            document.lastMove = tap.timeStamp;
            return false;""")
    private static native boolean isSecondTap(int millis);

    /** Gives it the focus, with no scrolling. */
    public void focus() {
        focusOn(node);
    }

    @JSBody(params = "node", script = "node.focus({preventScroll: true});")
    private static native void focusOn(HTMLElement node);

    /** Scrolls what it holds back to the start. */
    public void scrollToTop() {
        node.setScrollTop(0);
    }

    /** Tells whether it has the focus. */
    public boolean hasFocus() {
        return isActive(node);
    }

    @JSBody(params = "node", script = "return document.activeElement === node;")
    private static native boolean isActive(HTMLElement node);

    /**
     * Tells whether the element that had the focus has been hidden or
     * removed.
     */
    @JSBody(script = """
            var active = document.activeElement;
            return !active || active === document.body
                    || !active.getClientRects().length;""")
    public static native boolean isFocusLost();

    /**
     * Calls one of its methods that takes nothing, such as
     * {@code showModal}.
     */
    public void call(String method) {
        call(node, method);
    }

    @JSBody(params = {"node", "method"}, script = "node[method]();")
    private static native void call(HTMLElement node, String method);

    /** Plays its styles' animation again from the start. */
    public void replay() {
        attribute("data-run",
                "a".equals(node.getAttribute("data-run")) ? "b" : "a");
    }

    HTMLElement node() {
        return node;
    }
}
