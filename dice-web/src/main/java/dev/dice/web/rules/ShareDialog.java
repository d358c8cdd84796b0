package dev.dice.web.rules;

import dev.dice.app.houserules.NamedRules;
import dev.dice.web.dom.Element;
import dev.dice.web.dom.TextCallback;
import dev.dice.web.dom.UserFiles;
import org.teavm.jso.JSBody;

/** Hands some rules on, as a link or as a rule file. */
final class ShareDialog {
    private final Element dialog = Element.byId("share");
    private final Element link = Element.byId("share-link");
    private final Element outcome = Element.byId("share-outcome");
    private NamedRules shared;

    ShareDialog() {
        Element.byId("share-send")
                .onClick(() -> send(shared.name(), link.value()));
        Element.byId("share-copy").onClick(() -> {
            link.call("select");
            copy(link.value(), copied -> outcome.text(copied == null
                    ? "The browser would not copy it. Copy the link above "
                            + "by hand."
                    : "Copied."));
        });
        Element.byId("share-file").onClick(
                () -> UserFiles.download(shared.fileName(), shared.fileText()));
    }

    void open(NamedRules named) {
        shared = named;
        String page = pageAddress();
        boolean onDisk = !page.startsWith("http");
        link.value(page + "#" + RulesPage.addressOf(named));
        outcome.text("");
        Element.byId("share-on-disk").show(onDisk);
        Element.byId("share-send").show(!onDisk && canSend());
        dialog.call("showModal");
    }

    /** Without a query, which may fix the dice. */
    @JSBody(script = "return location.href.split('#')[0].split('?')[0];")
    private static native String pageAddress();

    @JSBody(script = "return !!navigator.share;")
    private static native boolean canSend();

    /** The promise also fails when the user thinks better of it. */
    @JSBody(params = {"title", "url"}, script = """
            navigator.share({title: title, url: url})
                .then(null, function () { });""")
    private static native void send(String title, String url);

    @JSBody(params = {"text", "done"}, script = """
            Promise.resolve()
                .then(function () {
                    return navigator.clipboard.writeText(text);
                })
                .then(function () { done(text); },
                    function () { done(null); });""")
    private static native void copy(String text, TextCallback done);
}
