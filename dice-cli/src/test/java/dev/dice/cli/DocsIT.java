package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The programs in the manual must compile without warnings, and run. */
class DocsIT {
    @TempDir
    private Path home;

    @ParameterizedTest
    @CsvSource({"README.md, ' wins with '", "docs/embedding.md, 50 more needed",
        "docs/bots.md, Cautious wins 0."
    })
    void theJavaBlocksRun(String page, String expected) throws Exception {
        List<String> blocks = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(Path.of("..", page))).results()
                .map(block -> block.group(1)).toList();
        StringBuilder printed = new StringBuilder();
        for (String block : blocks) {
            String name = block.replaceAll(
                    "(?s).*?public (?:final )?class (\\w+).*", "$1");
            Path source =
                    Files.writeString(home.resolve(name + ".java"), block);
            assertEquals(0,
                    ToolProvider.getSystemJavaCompiler().run(null, null, null,
                            "-Xlint:all,-classfile", "-Werror", "-proc:none",
                            "-cp", Jar.PATH + File.pathSeparator + home,
                            source.toString()));
            if (block.contains("void main")) {
                printed.append(Jar
                        .exec(home, "", Jar.JAVA, "-cp",
                                Jar.PATH + File.pathSeparator + home, name)
                        .ok());
            }
        }
        assertTrue(printed.toString().contains(expected), printed::toString);
    }

    @Test
    void theRecordAndTheRuleFileAreRead() throws Exception {
        Files.writeString(home.resolve("game.dice"),
                firstBlock("records.md", ""));
        assertTrue(Run.of(home, "review ~/game.dice", "").ok()
                .contains("Ada won."));
        Files.writeString(home.resolve("ours.toml"),
                firstBlock("rules.md", "toml"));
        assertTrue(Run.of(home, "rules --rules ~/ours.toml", "").ok()
                .contains("5,000"));
    }

    @Test
    void theBotInTheManualIsTheOneThatIsTested() throws IOException {
        assertEquals(Files.readString(Path.of("../examples/bot.py")),
                firstBlock("bots.md", "python"));
    }

    private static String firstBlock(String page, String language)
            throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs", page))).results()
                .findFirst().orElseThrow().group(1);
    }
}
