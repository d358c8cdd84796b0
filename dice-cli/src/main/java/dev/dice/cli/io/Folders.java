package dev.dice.cli.io;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where the program keeps its files: the system's usual folders, or all under
 * {@code DICE_HOME}. Changing one would hide people's saved games.
 */
public final class Folders {
    private static final String OVERRIDE = "DICE_HOME";

    private final OperatingSystem system;
    private final Map<String, String> env;
    private final String userHome;

    Folders(OperatingSystem system, Map<String, String> env, String userHome) {
        this.system = system;
        this.env = env;
        this.userHome = userHome;
    }

    /** Returns the folders of this system and user. */
    public static Folders of(Host host) {
        return new Folders(OperatingSystem.current(), host.env(),
                System.getProperty("user.home"));
    }

    /** Returns the folder of solved tables. */
    public Path cache() {
        return variable(OVERRIDE).map(home -> home.resolve("cache"))
                .orElseGet(() -> switch (system) {
                    case WINDOWS -> variableOr("LOCALAPPDATA", "AppData/Local")
                            .resolve("dice/cache");
                    case MAC -> atHome("Library/Caches/dice");
                    case UNIX -> variableOr("XDG_CACHE_HOME", ".cache")
                            .resolve("dice");
                });
    }

    /** Returns the folder of saved games and their index. */
    public Path data() {
        return variable(OVERRIDE).orElseGet(() -> switch (system) {
            case WINDOWS -> variableOr("APPDATA", "AppData/Roaming")
                    .resolve("dice/data");
            case MAC -> atHome("Library/Application Support/dice");
            case UNIX ->
                    variableOr("XDG_DATA_HOME", ".local/share").resolve("dice");
        });
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(env.get(name))
                .filter(value -> !value.isEmpty())
                .map(value -> SystemText.path(SystemText.whole(name, value)));
    }

    private Path variableOr(String name, String usual) {
        return variable(name).orElseGet(() -> atHome(usual));
    }

    private Path atHome(String folder) {
        return Path.of(SystemText.whole("The home folder", userHome), folder);
    }
}
