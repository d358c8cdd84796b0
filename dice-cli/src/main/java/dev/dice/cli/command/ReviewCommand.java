package dev.dice.cli.command;

import dev.dice.ai.Advisor;
import dev.dice.ai.review.Review;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadRecord;
import dev.dice.app.review.ReviewText;
import dev.dice.cli.io.Folders;
import dev.dice.cli.io.Host;
import dev.dice.cli.save.RecordFile;
import dev.dice.cli.save.Saves;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Replays a record and grades it. */
@Command(name = "review",
        description = "Replay a game, and tell luck from skill.",
        footer = {"  dice review", "  dice review friday.dice --json"})
final class ReviewCommand extends ReportCommand {
    @Parameters(arity = "0..1", paramLabel = "FILE",
            description = "A game's record or a pad's; by default the last.")
    private Path file;
    @Mixin
    private ExactOption exact;

    private record Grade(String name, double luck, double lost) {
    }

    private record Report(boolean finished, List<Integer> scores,
            List<Grade> players, boolean exact, double startChance,
            boolean followsSeed) {
    }

    @Override
    void run(Host host) {
        Saves saves = new Saves(Folders.of(host).data());
        Path path = file != null ? file : saves.last()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no saved game yet. Play one, or name a "
                                + "record."));
        String text = RecordFile.text(path);
        if (PadRecord.isPad(text)) {
            Pad pad = RecordFile.parsePad(path, text);
            PadReview.say(host, pad, exact.padOdds(host, pad.rules()), json());
        } else {
            review(host, RecordFile.parse(path, text));
        }
    }

    private <S extends GameState<S, M>, M> void review(Host host,
            GameRecord<S, M> record) {
        S state = record.state();
        Advisor<S, M> advisor =
                exact.advisor(host, record.rules(), state.players());
        Review<S, M> review = Review.of(record, advisor);
        if (json()) {
            List<Integer> scores = IntStream.range(0, state.players())
                    .mapToObj(state::score).toList();
            List<Grade> grades = review.players().stream()
                    .map(one -> new Grade(one.name(), one.luck(), one.lost()))
                    .toList();
            host.sayJson(new Report(state.phase() == Phase.OVER, scores, grades,
                    review.isExact(), review.winChances().get(0),
                    record.followsSeed()));
        } else {
            ReviewText.full(record, review).forEach(host::say);
            if (review.players().stream()
                    .anyMatch(player -> !player.worst().isEmpty())) {
                host.say("To rank every move in a position above: dice "
                        + "advise --position \"TEXT\"");
            }
            ExactOption.suggest(host, advisor, state);
        }
    }
}
