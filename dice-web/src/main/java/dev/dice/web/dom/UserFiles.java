package dev.dice.web.dom;

import dev.dice.app.text.PlainText;
import dev.dice.core.text.Text;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Files that the user opens and downloads. */
public final class UserFiles {
    private UserFiles() {
    }

    /**
     * Takes a file: its size, or -1 if it cannot be read, and its text, or
     * null if that is not UTF-8.
     */
    @JSFunctor
    private interface Reading extends JSObject {
        void read(String name, int size, String text);
    }

    /**
     * Hands over the name and the text of each file that is chosen under a
     * label of the class {@code file}.
     *
     * @param limit the most bytes in words, such as "A rule file has at most 64
     * KB"
     * @param opener may refuse the text with an
     * {@link IllegalArgumentException}
     * @param problem gets the reason for any refusal
     */
    public static void onOpen(Element label, int maxBytes, String limit,
            BiConsumer<String, String> opener, Consumer<String> problem) {
        Element input = label.find("input[type=file]");
        input.on("change",
                () -> read(input.node(), maxBytes + 1, (name, size, text) -> {
                    try {
                        if (size < 0) {
                            throw new IllegalArgumentException(
                                    "Cannot read " + Text.quote(name) + ".");
                        }
                        PlainText.checkSize(Text.quote(name), size, maxBytes,
                                limit);
                        PlainText.check(Text.quote(name),
                                text == null ? "" : text, text == null);
                        opener.accept(name, text);
                    } catch (IllegalArgumentException e) {
                        problem.accept(e.getMessage());
                    }
                }));
    }

    @JSBody(params = {"input", "most", "reading"}, script = """
            var file = input.files[0];
            if (!file) {
                return;
            }
            var reader = new FileReader();
            reader.onloadend = function () {
                var text;
                input.value = '';
                try {
                    text = new TextDecoder('utf-8', {fatal: true})
                            .decode(reader.result);
                } catch (e) {
                    text = null;
                }
                reading(file.name,
                        reader.error ? -1 : reader.result.byteLength, text);
            };
            reader.readAsArrayBuffer(file.slice(0, most));""")
    private static native void read(HTMLElement input, int most,
            Reading reading);

    /** Hands the user a text as a file, in UTF-8. */
    @JSBody(params = {"name", "text"}, script = """
            var link = document.createElement('a');
            link.href = URL.createObjectURL(
                    new Blob([text], {type: 'application/octet-stream'}));
            link.download = name;
            link.click();
            setTimeout(function () {
                URL.revokeObjectURL(link.href);
            }, 60000);""")
    public static native void download(String name, String text);
}
