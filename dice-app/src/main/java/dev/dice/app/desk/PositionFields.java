package dev.dice.app.desk;

import dev.dice.core.text.Fields;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A position's text, taken apart so that fields can be changed. The engine
 * checks the result when it reads it.
 */
final class PositionFields {

    private final String name;
    private final Map<String, String> written = new LinkedHashMap<>();

    PositionFields(String position) {
        Fields fields = new Fields(position);
        name = fields.name();
        for (String key : fields.left()) {
            written.put(key, " " + key + "=" + fields.take(key));
        }
    }

    PositionFields with(String key, int... numbers) {
        written.put(key, Fields.write(key, numbers));
        return this;
    }

    PositionFields without(String... keys) {
        for (String key : keys) {
            written.remove(key);
        }
        return this;
    }

    String text() {
        return name + String.join("", written.values());
    }
}
