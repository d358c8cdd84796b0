package dev.dice.cli.io;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where the program keeps its files: the user's own folders, or all under
 * {@code DICE_HOME}.
 */
public final class Folders {
    private Folders() {
    }

    /** Returns the folder of solved tables. */
    public static Path cache(Host host) {
        return home(host).map(home -> home.resolve("cache"))
                .orElseGet(() -> Path.of(project().cacheDir));
    }

    private static Optional<Path> home(Host host) {
        return Optional.ofNullable(host.env().get("DICE_HOME"))
                .filter(home -> !home.isEmpty()).map(Path::of);
    }

    private static ProjectDirectories project() {
        return ProjectDirectories.from("", "", "dice");
    }

    /** Returns the folder of saved games and their index. */
    public static Path data(Host host) {
        return home(host).orElseGet(() -> Path.of(project().dataDir));
    }
}
