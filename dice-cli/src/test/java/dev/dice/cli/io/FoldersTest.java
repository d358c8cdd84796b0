package dev.dice.cli.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The folders are those of 1.0.0, where people's games are. */
class FoldersTest {
    private static Folders folders(String system, String variables,
            String home) {
        return new Folders(
                OperatingSystem.named(system), Stream.of(variables.split(" "))
                        .map(pair -> pair.split("=", 2)).collect(Collectors
                                .toMap(pair -> pair[0], pair -> pair[1])),
                home);
    }

    @ParameterizedTest
    @CsvSource({"Linux, DICE_HOME=, /u/.local/share/dice, /u/.cache/dice",
            "FreeBSD, XDG_DATA_HOME=/d XDG_CACHE_HOME=/c, /d/dice, /c/dice",
            "Mac OS X, XDG_DATA_HOME=/d, /u/Library/Application "
                    + "Support/dice, /u/Library/Caches/dice",
            "Windows 11, APPDATA=/r LOCALAPPDATA=/l, /r/dice/data, "
                    + "/l/dice/cache",
            "Windows 10, APPDATA=, /u/AppData/Roaming/dice/data, "
                    + "/u/AppData/Local/dice/cache",
            "Windows 11, DICE_HOME=/h APPDATA=/r, /h, /h/cache"})
    void eachSystemHasItsUsualFolders(String system, String variables,
            Path data, Path cache) {
        Folders folders = folders(system, variables, "/u");
        assertEquals(List.of(data, cache),
                List.of(folders.data(), folders.cache()));
    }

    @ParameterizedTest
    @CsvSource({"DICE_HOME=/Zo\ufffd, /u, DICE_HOME",
            "XDG_DATA_HOME=/Zo\ufffd, /u, XDG_DATA_HOME",
            "DICE_HOME=, /Zo\ufffd, The home folder"})
    void refusesAFolderThatTheLocaleGarbled(String variables, String home,
            String source) {
        String message =
                Fixtures.refusal(folders("Linux", variables, home)::data);
        assertTrue(message.startsWith(source + " '/Zo?'")
                && message.contains("locale"), message);
    }
}
