package dev.dice.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each example in the library's Javadoc must compile, as the body of a method,
 * and run.
 */
class JavadocExamplesIT {
    private static final Pattern EXAMPLE =
            Pattern.compile("(?s)<pre>\\{@code\n(.*?)\\}</pre>");
    private static final List<Path> MODULES =
            List.of(Path.of("../dice-core"), Path.of("../dice-ai"));

    @TempDir
    private Path home;

    @Test
    void theExamplesRun() throws Exception {
        StringBuilder methods = new StringBuilder();
        List<String> names = new ArrayList<>();
        for (Path file : sources()) {
            for (Matcher example = EXAMPLE.matcher(Files.readString(file));
                    example.find();) {
                String name =
                        file.getFileName().toString().replaceAll("\\W.*", "")
                                + "_" + names.size();
                names.add(name);
                methods.append("static void ").append(name)
                        .append("() throws Exception {\n")
                        .append(example.group(1).replaceAll("(?m)^ *\\*", ""))
                        .append("}\n");
            }
        }
        for (String type : ("Moderator GreedRules GreedState NewDiceState "
                + "Fact Refusal Positions GameRecord Strategy").split(" ")) {
            assertTrue(names.stream()
                    .anyMatch(name -> name.startsWith(type + "_")), type);
        }
        Path source = Files.writeString(home.resolve("Examples.java"), imports()
                + "public class Examples {\n" + methods
                + "public static void main(String[] args) throws Exception {\n"
                + String.join("();\n", names) + "();\n}}");
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null,
                null, "-proc:none", "-cp", Jar.PATH, source.toString()));
        assertTrue(Jar
                .exec(home, "", Jar.JAVA, "-cp",
                        Jar.PATH + File.pathSeparator + home, "Examples")
                .ok().contains("greed scores=0,0 turn=200 left=4"));
    }

    private static List<Path> sources() throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path module : MODULES) {
            try (Stream<Path> walk =
                    Files.walk(module.resolve("src/main/java"))) {
                walk.filter(Files::isRegularFile).sorted().forEach(files::add);
            }
        }
        return files;
    }

    /** Only what the modules export to everyone. */
    private static String imports() {
        return "import java.util.*; import java.nio.file.*;\n" + ModuleFinder
                .of(MODULES.stream()
                        .map(module -> module.resolve("target/classes"))
                        .toArray(Path[]::new))
                .findAll().stream()
                .flatMap(module -> module.descriptor().exports().stream())
                .filter(exported -> !exported.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .map(name -> "import " + name + ".*;\n")
                .collect(Collectors.joining());
    }
}
