package dev.dice.web.background;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float64Array;

/** Takes a solved table, row after row, or null if there is none. */
@JSFunctor
interface TableHandler extends JSObject {
    void accept(Float64Array table);
}
