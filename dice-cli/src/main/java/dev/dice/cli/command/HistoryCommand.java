package dev.dice.cli.command;

import dev.dice.app.history.GameSummary;
import dev.dice.app.history.History;
import dev.dice.app.history.HistoryEntry;
import dev.dice.app.history.Person;
import dev.dice.app.history.SeatSummary;
import dev.dice.app.text.Prose;
import dev.dice.cli.io.Folders;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Progress;
import dev.dice.cli.report.HistoryText;
import dev.dice.cli.save.SavedRecords;
import dev.dice.core.text.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists the saved games and who played them, or acts on one. */
@Command(name = "history",
        description = "List saved games and pads, and each person's figures.",
        footer = {"  dice history", "  dice history --player Ada",
            "  dice history --resume 12",
            "  dice history --export games.txt"})
final class HistoryCommand extends ReportCommand {
    private static final int LATEST = 10;

    /** How long a run reviews games unasked; the next one goes on. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    @Option(names = "--all", description = "List every game, not just the "
            + "latest " + LATEST + ".")
    private boolean all;
    @Option(names = "--player", paramLabel = "NAME",
            description = "Only this person, with their progress drawn.")
    private String player;
    @Option(names = "--grade", description = "Wait until every game has been "
            + "reviewed. The results are kept.")
    private boolean grade;
    @Mixin
    private EntryOptions action;
    @Mixin
    private TransferOptions transfer;

    private SavedRecords records;
    private History history;

    private record GameReport(int number, String file, String game,
            List<String> players, List<Integer> scores, boolean finished,
            String winner, boolean pad, String title, String played) {
    }

    private record PersonReport(String name, int games, int wins, int finished,
            int bestTurn, Double bustRate, Double lostPerGame,
            List<Double> lost) {
    }

    private record Damage(int number, String file, String problem) {
    }

    private record Report(List<GameReport> games, List<PersonReport> players,
            List<Damage> damaged, int ungraded) {
    }

    @Override
    void run(Host host) {
        if (action.numbers().size() + transfer.count() > 1) {
            throw new IllegalArgumentException("Give only one of --resume, "
                    + "--review, --delete, --export and --import.");
        }
        Folders folders = Folders.of(host);
        records = new SavedRecords(folders.data(), folders.cache());
        if (transfer.count() > 0) {
            transfer.run(host, records.transfer(), json());
        } else if (!action.numbers().isEmpty()) {
            action.run(host, records, json());
        } else {
            list(host);
        }
    }

    private void list(Host host) {
        history = records.open();
        if (all || json() || player != null) {
            records.readAll(history);
        }
        Set<HistoryEntry> shown = new HashSet<>(
                player == null ? history.entries() : people().get(0).games());
        int last = history.entries().size();
        List<Integer> numbers = IntStream.rangeClosed(1, last)
                .filter(number -> shown.contains(history.numbered(number)))
                .boxed().toList();
        if (json()) {
            review(host, false);
            host.sayJson(report(numbers));
        } else if (numbers.isEmpty()) {
            host.say("There is no saved game yet. Start one with: dice play");
        } else {
            listGames(host, numbers);
            review(host, host.terminal() || player != null);
            listPeople(host);
        }
    }

    private List<Person> people() {
        List<Person> people = history.people();
        List<Person> named = people.stream()
                .filter(person -> player == null || person.isCalled(player))
                .toList();
        if (player != null && named.isEmpty()) {
            List<String> names = people.stream().map(Person::name).toList();
            throw new IllegalArgumentException("No saved game has a person "
                    + "called " + Text.quote(player) + "."
                    + Prose.didYouMean(player, names).orElse(""));
        }
        return named;
    }

    /** The results are kept as it goes, so Ctrl-C loses little. */
    private void review(Host host, boolean awhile) {
        int wanted = history.ungraded();
        if (wanted == 0 || !(grade || awhile)) {
            return;
        }
        host.flush();
        try (Progress progress =
                Progress.on(host, "Reviewing (Ctrl-C stops)")) {
            do {
                long end = System.nanoTime() + PATIENCE.toNanos();
                while (System.nanoTime() - end < 0 && history.step()) {
                    progress.accept(1 - (double) history.ungraded() / wanted);
                }
                records.keep(history);
            } while (grade && history.ungraded() > 0);
        }
    }

    /** The latest games show at once, while the others are still unread. */
    private void listGames(Host host, List<Integer> numbers) {
        int earlier = all ? 0 : Math.max(0, numbers.size() - LATEST);
        for (int number : numbers.subList(earlier, numbers.size())) {
            HistoryEntry entry = history.numbered(number);
            entry.read();
            HistoryText.entry(number, entry).forEach(host::say);
        }
        host.flush();
        records.readAll(history);
        if (earlier > 0) {
            long damaged = numbers.stream().limit(earlier).filter(
                    number -> history.numbered(number).summary().isEmpty())
                    .count();
            host.say("To see " + Text.count(earlier, "earlier game")
                    + (damaged == 0 ? "" : ", " + damaged + " of them damaged")
                    + ", add --all.");
        }
    }

    private void listPeople(Host host) {
        List<Person> people = people();
        if (!people.isEmpty()) {
            host.say("");
            HistoryText.people(people).forEach(host::say);
            if (player != null && !people.get(0).losses().isEmpty()) {
                host.say("");
                HistoryText.trend(people.get(0)).forEach(host::say);
            }
            host.say("");
            host.sayWrapped(Person.GIVEN_AWAY + (history.ungraded() == 0 ? ""
                    : " " + history.stillToDo()
                            + " To wait for all, add --grade."));
        }
        host.say("Next: dice history --resume N, --review N, --delete N or "
                + "--player NAME");
    }

    private Report report(List<Integer> numbers) {
        List<GameReport> games = new ArrayList<>();
        List<Damage> damaged = new ArrayList<>();
        for (int number : numbers) {
            HistoryEntry entry = history.numbered(number);
            if (entry.summary().isPresent()) {
                games.add(report(number, entry, entry.summary().get()));
            } else {
                damaged.add(new Damage(number, entry.id(), entry.problem()));
            }
        }
        return new Report(games,
                people().stream().map(HistoryCommand::report).toList(), damaged,
                history.ungraded());
    }

    private static PersonReport report(Person person) {
        return new PersonReport(person.name(), person.games().size(),
                person.wins(), person.finished(), person.bestTurn(),
                person.bustRate().orElse(null),
                person.lostPerGame().orElse(null), person.losses());
    }

    private static GameReport report(int number, HistoryEntry entry,
            GameSummary game) {
        List<SeatSummary> seats = game.seats();
        return new GameReport(number, entry.id(), game.game().toString(),
                seats.stream().map(SeatSummary::name).toList(),
                seats.stream().map(SeatSummary::score).toList(),
                game.finished(),
                seats.stream().filter(SeatSummary::won).map(SeatSummary::name)
                        .findFirst().orElse(null),
                game.pad(), game.title(),
                Instant.ofEpochMilli(entry.played()).toString());
    }
}
