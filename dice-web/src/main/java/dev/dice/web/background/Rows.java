package dev.dice.web.background;

import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Float64Array;

/**
 * Copies rows of numbers between Java and a script, which TeaVM does only for
 * a single row. Null stays null.
 */
final class Rows {
    private Rows() {
    }

    static JSArray<Float64Array> toScript(double[][] rows) {
        JSArray<Float64Array> copy = rows == null ? null : new JSArray<>();
        for (int i = 0; rows != null && i < rows.length; i++) {
            copy.push(Float64Array.copyFromJavaArray(rows[i]));
        }
        return copy;
    }

    static double[][] toJava(JSArray<Float64Array> rows) {
        double[][] copy = rows == null ? null : new double[rows.getLength()][];
        for (int i = 0; copy != null && i < copy.length; i++) {
            copy[i] = rows.get(i).copyToJavaArray();
        }
        return copy;
    }
}
