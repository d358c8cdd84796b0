package dev.dice.cli.command;

import dev.dice.app.history.GameSummary;
import dev.dice.app.history.HistoryEntry;
import dev.dice.cli.io.Host;
import dev.dice.cli.report.HistoryText;
import dev.dice.cli.save.SavedRecords;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** What {@code history} does with one entry, named by its number. */
final class EntryOptions {
    @Option(names = "--resume", paramLabel = "N",
            description = "Continue the game or pad of this number.")
    private Integer resume;
    @Option(names = "--review", paramLabel = "N", description = "Review it.")
    private Integer review;
    @Option(names = "--delete", paramLabel = "N",
            description = "Delete its file for good, after a question.")
    private Integer delete;
    @Option(names = "--yes", description = "Delete with no question.")
    private boolean yes;

    private record Deletion(String deleted) {
    }

    List<Integer> numbers() {
        return Stream.of(resume, review, delete).filter(Objects::nonNull)
                .toList();
    }

    void run(Host host, SavedRecords records, boolean json) {
        HistoryEntry entry = records.open().numbered(numbers().get(0));
        entry.read();
        if (delete != null) {
            delete(host, records, entry, json);
            return;
        }
        GameSummary game = entry.summary().orElseThrow(
                () -> new IllegalArgumentException(HistoryText.problem(entry)));
        if (resume != null && json) {
            throw new IllegalArgumentException("--resume has no --json.");
        }
        List<String> words = new ArrayList<>(review != null ? List.of("review")
                : List.of(game.pad() ? "pad" : "play", "--resume"));
        words.add(entry.id());
        if (json) {
            words.add("--json");
        }
        String[] args = words.toArray(String[]::new);
        ((Runnable) DiceCommand.parser(host, args).parseArgs(args).subcommand()
                .commandSpec().userObject()).run();
    }

    private void delete(Host host, SavedRecords records, HistoryEntry entry,
            boolean json) {
        if (json && !yes) {
            throw new IllegalArgumentException(
                    "With --json nothing is asked, so add --yes to delete.");
        } else if (!yes) {
            HistoryText.entry(delete, entry).forEach(host::say);
            host.say("Delete this game for good? Type yes or no.");
            host.flush();
            if (!List.of("y", "yes")
                    .contains(Text.key(host.readLine().orElse("")))) {
                host.say("It is kept.");
                return;
            }
        }
        records.delete(entry);
        if (json) {
            host.sayJson(new Deletion(entry.id()));
        } else {
            host.say("Deleted " + Text.printable(entry.id())
                    + ". Later games move down a number.");
        }
    }
}
