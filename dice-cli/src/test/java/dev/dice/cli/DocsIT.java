package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The programs in the manual must compile without warnings, and run. */
class DocsIT {
    @TempDir
    private Path home;

    @ParameterizedTest
    @CsvSource({"README.md, ' wins with '"})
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
                            "-cp", Jar.PATH, source.toString()));
            if (block.contains("void main")) {
                printed.append(Jar
                        .exec(home, "", Jar.JAVA, "-cp",
                                Jar.PATH + File.pathSeparator + home, name)
                        .ok());
            }
        }
        assertTrue(printed.toString().contains(expected), printed::toString);
    }
}
