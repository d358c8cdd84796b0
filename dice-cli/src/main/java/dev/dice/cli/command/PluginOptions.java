package dev.dice.cli.command;

import dev.dice.ai.roster.Roster;
import dev.dice.cli.io.Shell;
import dev.dice.cli.io.TextFile;
import dev.dice.core.greed.GreedProvider;
import dev.dice.core.newdice.NewDiceProvider;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import picocli.CommandLine.Option;

/** The option that adds other people's strategies. */
final class PluginOptions {
    @Option(names = "--plugin", paramLabel = "JAR", order = 80,
            description = "Load the strategies in a jar, whose code then runs "
                    + "as you. Repeatable.")
    private List<Path> jars = new ArrayList<>();

    /** Each option after a space. */
    String asTyped() {
        return jars.stream().map(jar -> " --plugin " + Shell.word(jar))
                .collect(Collectors.joining());
    }

    Roster roster() {
        URL[] urls =
                jars.stream().map(PluginOptions::checked).toArray(URL[]::new);
        try {
            return jars.isEmpty() ? Roster.load() : Roster.load(
                    new URLClassLoader(urls, getClass().getClassLoader()));
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new IllegalArgumentException("A plug-in cannot be loaded: "
                    + e.getMessage()
                    + (e.getCause() == null ? "" : " (" + e.getCause() + ")"),
                    e);
        }
    }

    private static URL checked(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            if (Stream.of(GreedProvider.class, NewDiceProvider.class).allMatch(
                    type -> zip.getEntry("META-INF/services/" + type.getName())
                            == null)) {
                throw new IllegalArgumentException(jar
                        + " offers no strategy. List its provider in "
                        + "META-INF/services/"
                        + GreedProvider.class.getName() + ", or "
                        + NewDiceProvider.class.getName() + ".");
            }
            return jar.toUri().toURL();
        } catch (IOException e) {
            throw new IllegalArgumentException("Cannot read " + jar
                    + " as a jar: " + TextFile.reason(e) + ".", e);
        }
    }
}
