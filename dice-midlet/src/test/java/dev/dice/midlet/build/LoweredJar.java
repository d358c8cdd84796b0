package dev.dice.midlet.build;

import dev.dice.ai.greed.solution.CompactWinTable;
import dev.dice.midlet.Java;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The engine and a test's main class, put through the phone build. */
final class LoweredJar {
    static final Path SHIPPED = Path.of("target/dice-phone.jar");

    private LoweredJar() {
    }

    static Map<String, byte[]> engineAndShims() throws IOException {
        Map<String, byte[]> files = Sources.engine();
        files.putAll(Sources.read(Path.of("target/classes"),
                name -> name.startsWith(Shims.PACKAGE) || name
                        .startsWith("dev/dice/midlet/platform/JarTables")));
        files.putAll(Sources.read(Sources.origin(BareFrontEnd.class),
                name -> name.endsWith("/BareFrontEnd.class")));
        files.putAll(Sources.read(SHIPPED, CompactWinTable.RESOURCE::equals));
        return files;
    }

    /**
     * Runs the class from the lowered jar alone, in an 8 MB heap, and returns
     * what it prints.
     */
    static String run(Path folder, Class<?> main, String option)
            throws IOException, InterruptedException {
        Map<String, byte[]> files = engineAndShims();
        files.putAll(Sources.read(Sources.origin(main),
                name -> name.endsWith("/" + main.getSimpleName() + ".class")
                        || name.endsWith("/Mutations.class")));
        Path jar = folder.resolve("games.jar");
        Preverifier.run(Lowering.lower(files), jar, "class " + main.getName()
                + " { public static void main(...); }");
        return Java.run(jar.toString(), main, option, "-Xmx8m",
                "-XX:+UseSerialGC");
    }
}
