package dev.dice.web.background;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Float64Array;

/** Takes a text and rows of numbers from a script; either may be null. */
@JSFunctor
interface MessageHandler extends JSObject {
    void accept(String text, JSArray<Float64Array> rows);
}
