package dev.dice.cli.bot;

import dev.dice.cli.io.OperatingSystem;
import dev.dice.core.text.Text;
import java.io.File;
import java.util.Arrays;
import java.util.Optional;

/** Looks for programs as the system would, without running them. */
final class Programs {
    private Programs() {
    }

    /** Never on Windows, whose search has rules of its own. */
    static boolean isOnPath(String name) {
        return OperatingSystem.current() != OperatingSystem.WINDOWS
                && Arrays.stream(System.getenv()
                        .getOrDefault("PATH", "/bin:/usr/bin").split(":", -1))
                        .map(folder -> new File(folder.isEmpty() ? "." : folder,
                                name))
                        .anyMatch(file -> file.isFile() && file.canExecute());
    }

    /** Says why a command's first word cannot be run, if that is plain. */
    static Optional<String> whyNot(String program) {
        File file = new File(program);
        boolean isPath = program.contains("/");
        if (OperatingSystem.current() == OperatingSystem.WINDOWS
                || (isPath ? file.isFile() && file.canExecute()
                        : isOnPath(program))) {
            return Optional.empty();
        }
        String name = Text.quote(program);
        if (file.isFile()) {
            return Optional.of(name + (isPath ? " is not executable"
                    : " is not on the PATH")
                    + ". Name what runs it too, as in python3 bot.py.");
        }
        return Optional.of("there is no program " + name
                + (isPath ? "." : " on the PATH.")
                + (program.matches("(?s)[~$].*|.*=.*")
                        ? " No shell reads the command." : ""));
    }
}
