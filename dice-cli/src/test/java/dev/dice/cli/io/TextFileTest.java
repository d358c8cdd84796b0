package dev.dice.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
    @TempDir
    private Path folder;

    private String read(String text, Charset charset) throws IOException {
        final int limit = 8;
        Path file = Files.writeString(folder.resolve("file"), text, charset);
        return TextFile.read(file, limit, "The limit");
    }

    @Test
    void readsUtf8WithoutItsMark() throws IOException {
        assertEquals("\u00c5sa",
                read("\ufeff\u00c5sa", StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource({"\u00c5sa, windows-1252, save it as plain text in UTF-8",
        "Asa, UTF-16, is not UTF-8 text", "Asa, UTF-16LE, is not UTF-8 text",
        "{\\rtf1 a, UTF-8, is rich text (RTF); save it as plain text",
        "Zo\u00c3, ISO-8859-1, is cut off",
        "123456789, UTF-8, too large. The limit."})
    void refusesAnythingElse(String text, Charset charset, String words) {
        assertTrue(assertThrows(IllegalArgumentException.class,
                () -> read(text, charset)).getMessage().contains(words));
    }
}
