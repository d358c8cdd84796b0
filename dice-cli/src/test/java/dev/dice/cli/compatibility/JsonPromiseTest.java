package dev.dice.cli.compatibility;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonPromiseTest {
    private static void check(JsonPromise promise, String released,
            String now) {
        promise.check("$", JsonParser.parseString(released),
                JsonParser.parseString(now));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"VALUES|{a:0.5}|{a:0.50000009,b:1}",
            "VALUES|{seconds:1}|{seconds:2}", "FIELDS|[{a:1}]|[{a:2},{a:3}]"})
    void allowsWhatBreaksNoProgram(JsonPromise promise, String released,
            String now) {
        assertDoesNotThrow(() -> check(promise, released, now));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"VALUES|{a:0.5}|{a:0.5000002}|$.a",
            "VALUES|{a:[x,y]}|{a:[x,z]}|$.a[1]", "VALUES|[1,2]|[1]|$ size",
            "VALUES|[null]|[1]|$[0]", "VALUES|{seconds:1}|{}|$.seconds",
            "FIELDS|{a:1}|{b:1}|$.a", "FIELDS|{a:1}|{a:'1'}|$.a",
            "FIELDS|[{a:1}]|[]|$ size", "FIELDS|[{a:1}]|[{a:1},{}]|$[1].a"})
    void namesWhatIsBroken(JsonPromise promise, String released, String now,
            String path) {
        String message = assertThrows(AssertionError.class,
                () -> check(promise, released, now)).getMessage();
        assertTrue(message.startsWith(path + " ==>"), message);
    }
}
