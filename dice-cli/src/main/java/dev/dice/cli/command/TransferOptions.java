package dev.dice.cli.command;

import dev.dice.app.history.Import;
import dev.dice.cli.io.Host;
import dev.dice.cli.save.ExportImport;
import dev.dice.core.text.Text;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** How {@code history} moves games between computers and browsers. */
final class TransferOptions {
    @Option(names = "--export", paramLabel = "FILE",
            description = "Write every game and pad to one new file.")
    private Path export;
    @Option(names = "--import", paramLabel = "FILE",
            description = "Add the games of such a file, or of the browser's, "
                    + "that are not here yet.")
    private Path taken;

    private record Exported(String file, int games) {
    }

    private record Imported(int added, String outcome) {
    }

    /** Returns how many of the options are given. */
    int count() {
        return (export == null ? 0 : 1) + (taken == null ? 0 : 1);
    }

    void run(Host host, ExportImport transfer, boolean json) {
        Object report;
        String words;
        if (export != null) {
            int games = transfer.export(export,
                    reason -> host.warn("Left out: " + reason));
            report = new Exported(export.toString(), games);
            words = "Exported " + Text.count(games, "game") + " to "
                    + Text.printable(export.toString()) + ".";
        } else {
            Import found = transfer.take(taken);
            report = new Imported(found.added(), found.outcome());
            words = found.outcome();
        }
        if (json) {
            host.sayJson(report);
        } else {
            host.sayWrapped(words);
        }
    }
}
