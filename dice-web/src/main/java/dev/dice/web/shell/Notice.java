package dev.dice.web.shell;

import dev.dice.web.dom.TextCallback;
import dev.dice.web.dom.Element;
import org.teavm.jso.JSBody;

/** A message above the page, until it is dismissed or the page changes. */
public final class Notice {
    private final Element box = Element.byId("notice");

    /** Finds its place, and takes on any error that nothing else has caught. */
    public Notice() {
        box.find("button").onClick(this::clear);
        onError(error -> say(
                "Something went wrong. Your games are saved, so reload the "
                        + "page to go on."));
    }

    @JSBody(params = "failed",
            script = "addEventListener('error', function () { failed(''); });")
    private static native void onError(TextCallback failed);

    /** Shows a message in place of any other. */
    public void say(String text) {
        box.show(!text.isEmpty()).find("p").text(text);
    }

    /** Hides it. */
    public void clear() {
        say("");
    }
}
