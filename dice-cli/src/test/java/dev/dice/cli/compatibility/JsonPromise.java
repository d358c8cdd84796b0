package dev.dice.cli.compatibility;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;

/** How much of a released answer must stay. New fields are always allowed. */
enum JsonPromise {
    /** Every field, with its value. */
    VALUES,
    /** Every field, with its type: for answers that hold estimates. */
    FIELDS;

    /** What the manual means by exact. */
    private static final double TOLERANCE = 1e-7;

    /** The one field that differs from run to run. */
    private static final String ELAPSED_TIME = "seconds";

    /**
     * Fails at the first part of an answer that breaks the promise, naming its
     * path.
     */
    void check(String path, JsonElement released, JsonElement now) {
        assertEquals(typeOf(released), typeOf(now), path);
        if (released instanceof JsonObject fields) {
            fields.asMap().forEach(
                    (name, value) -> (name.equals(ELAPSED_TIME) ? FIELDS : this)
                            .check(path + "." + name, value,
                                    now.getAsJsonObject().get(name)));
        } else if (released instanceof JsonArray items) {
            checkItems(path, items, now.getAsJsonArray());
        } else if (this == VALUES && released instanceof JsonPrimitive value
                && value.isNumber()) {
            assertEquals(value.getAsDouble(), now.getAsDouble(), TOLERANCE,
                    path);
        } else if (this == VALUES) {
            assertEquals(released, now, path);
        }
    }

    private void checkItems(String path, JsonArray released, JsonArray now) {
        // A better estimate may list more or fewer moves.
        if (this == VALUES || released.isEmpty() || now.isEmpty()) {
            assertEquals(released.size(), now.size(), path + " size");
        }
        for (int i = 0; i < now.size(); i++) {
            check(path + "[" + i + "]",
                    released.get(Math.min(i, released.size() - 1)), now.get(i));
        }
    }

    private static String typeOf(JsonElement element) {
        if (element instanceof JsonPrimitive value) {
            return value.isNumber() ? "number"
                    : value.isBoolean() ? "boolean" : "string";
        }
        return element == null ? "missing" : element.getClass().getSimpleName();
    }
}
