package dev.dice.midlet.build;

import dev.dice.ai.greed.solution.CompactWinTable;
import dev.dice.midlet.Java;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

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
     * Builds a jar as the shipped one is built, with a test's class as its
     * entry.
     */
    static Path build(Path folder, Class<?> entry, String... libraries)
            throws IOException, InterruptedException {
        Map<String, byte[]> files = engineAndShims();
        files.putAll(Sources.read(Sources.origin(entry),
                name -> name.endsWith("/" + entry.getSimpleName() + ".class")
                        || name.endsWith("/Mutations.class")));
        Path jar = folder.resolve("games.jar");
        new Preverifier(libraries).run(Lowering.lower(files), jar,
                entry.getName());
        return jar;
    }

    /** Builds such a jar, and loads it to count on the {@link Meter}. */
    static ClassLoader metered(Path folder, Class<?> entry)
            throws IOException, InterruptedException {
        // What the entry needs to report its costs, and CLDC lacks.
        Map<String, byte[]> reporting = new TreeMap<>();
        for (Class<?> type : List.of(Meter.class, ObjLongConsumer.class)) {
            String name = Type.getInternalName(type) + ClassFiles.SUFFIX;
            try (InputStream in = type.getResourceAsStream("/" + name)) {
                reporting.put(name, in.readAllBytes());
            }
        }
        Path library = folder.resolve("reporting.jar");
        Jars.write(library, reporting);
        return new MeteredClasses(Sources
                .read(build(folder, entry, library.toString()), name -> true));
    }

    /**
     * Runs the class from the lowered jar alone, in an 8 MB heap, and returns
     * what it prints.
     */
    static String run(Path folder, Class<?> main, String... options)
            throws IOException, InterruptedException {
        return Java.run(build(folder, main).toString(), main,
                Stream.concat(Stream.of(options),
                        Stream.of("-Xmx8m", "-XX:+UseSerialGC"))
                        .toArray(String[]::new));
    }
}
