package dev.dice.web.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Java code that a script calls back with a text, or with null. */
@JSFunctor
public interface TextCallback extends JSObject {
    /** Takes the text. */
    void accept(String text);
}
