package dev.dice.midlet.build;

import dev.dice.ai.greed.GreedBot;
import dev.dice.app.Controller;
import dev.dice.core.Dice;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the files that go to the phone, by their names in a jar. */
final class Sources {
    /** All of dice-core but its maps, which a phone lacks. */
    private static final Pattern PHONE_CORE =
            Pattern.compile("dev/dice/core/(?!plain/).*");

    /** The packages of dice-ai that are not desktop-only. */
    private static final Pattern PHONE_AI = Pattern
            .compile("dev/dice/ai/((estimate|strategy|newdice(/strategy)?"
                    + "|greed(/(advisor|estimate|model|solution|strategy))?)/)?"
                    + "[^/]+");

    /** The packages of dice-app that the phone uses. */
    private static final Pattern PHONE_APP = Pattern.compile(
            "dev/dice/app/((action|advice|board|games|greed|help|newdice"
                    + "|platform|players|save|setup|table|view)/)?[^/]+");

    private Sources() {
    }

    /**
     * Returns the phone's parts of dice-core, dice-ai and dice-app.
     */
    static Map<String, byte[]> engine() throws IOException {
        Map<String, byte[]> files =
                read(origin(Dice.class), PHONE_CORE.asMatchPredicate());
        files.putAll(read(origin(GreedBot.class), PHONE_AI.asMatchPredicate()));
        files.putAll(
                read(origin(Controller.class), PHONE_APP.asMatchPredicate()));
        return files;
    }

    /** Returns the jar or folder that a class came from. */
    static Path origin(Class<?> type) {
        return Path.of(URI.create(type.getProtectionDomain().getCodeSource()
                .getLocation().toString()));
    }

    /** Reads the wanted files of a jar or folder. */
    static Map<String, byte[]> read(Path source, Predicate<String> wanted)
            throws IOException {
        if (!Files.isDirectory(source)) {
            try (FileSystem jar = FileSystems.newFileSystem(source)) {
                return read(jar.getPath("/"), wanted);
            }
        }
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(source)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                String name =
                        source.relativize(file).toString().replace('\\', '/');
                if (wanted.test(name) && !name.endsWith("-info.class")) {
                    files.put(name, Files.readAllBytes(file));
                }
            }
        }
        return files;
    }
}
