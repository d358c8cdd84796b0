package dev.dice.cli.report;

import com.google.errorprone.annotations.FormatMethod;
import dev.dice.ai.review.Mistake;
import dev.dice.ai.review.PlayerReview;
import dev.dice.ai.review.Review;
import dev.dice.ai.review.Tally;
import dev.dice.ai.review.TurnReview;
import dev.dice.ai.table.AdviceWords;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Wrap;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A review in words. Luck and losses are in percentage points of winning
 * chance.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class ReviewText<S extends GameState<S, M>, M> {
    private static final String INDENT = "    ";

    private final Review<S, M> review;
    private final List<String> lines = new ArrayList<>();

    private ReviewText(Review<S, M> review) {
        this.review = review;
    }

    /** Returns the few lines that close a game. */
    public static <S extends GameState<S, M>, M> List<String>
            summary(Review<S, M> review) {
        ReviewText<S, M> text = new ReviewText<>(review);
        text.luckAndLosses();
        text.lines.add("For the whole story: dice review");
        return text.lines;
    }

    /** Returns the whole review. */
    public static <S extends GameState<S, M>, M> List<String>
            full(GameRecord<S, M> record, Review<S, M> review) {
        ReviewText<S, M> text = new ReviewText<>(review);
        S state = record.state();
        text.add("%s, to %s. %s", record.rules().game().title(),
                Text.number(record.rules().target()),
                state.phase() == Phase.OVER
                        ? text.name(state.winner()) + " won." : "Unfinished.");
        if (!review.isExact()) {
            text.add(
                    "This game cannot be solved exactly, so every chance is "
                            + "approximate.");
        }
        text.turns(Steps.byTurn(record));
        text.add("");
        text.add("%s's winning chance, from %s at the start", text.name(0),
                AdviceWords.percent(review.winChances().get(0)));
        text.lines.addAll(Chart.draw(review.winChances()));
        text.add("");
        text.luckAndLosses();
        review.players().forEach(text::mistakes);
        text.dice(record);
        return text.lines;
    }

    @FormatMethod
    private void add(String format, Object... values) {
        lines.add(String.format(Locale.ROOT, format, values));
    }

    private void indented(String text) {
        Wrap.lines(text, Host.WIDTH - INDENT.length())
                .forEach(line -> lines.add(INDENT + line));
    }

    private String name(int seat) {
        return review.players().get(seat).name();
    }

    private void turns(List<String> steps) {
        add("");
        add("Each turn: the chance at its start, the points of chance that its "
                + "rolls brought");
        add("and its decisions lost, the scores after it, and then its rolls "
                + "and moves.");
        if (review.turns().stream()
                .anyMatch(turn -> turn.before() instanceof NewDiceState)) {
            add("A round's figures are its starter's, and its luck covers both "
                    + "players' rolls.");
        }
        for (int i = 0; i < steps.size(); i++) {
            TurnReview<S, M> turn = review.turns().get(i);
            String scores = IntStream.range(0, review.players().size())
                    .mapToObj(seat -> Text.number(turn.after().score(seat)))
                    .collect(Collectors.joining(" | "));
            add("%d. %s: %s to win, luck %+.1f, lost %.1f. Then %s", i + 1,
                    name(turn.seat()), AdviceWords.percent(turn.winChance()),
                    Percent.of(turn.luck()), Percent.of(turn.lost()), scores);
            indented(steps.get(i));
        }
    }

    private void luckAndLosses() {
        add("In %spoints of winning chance:",
                review.isExact() ? "" : "estimated ");
        for (PlayerReview<S, M> player : review.players()) {
            add("  %s: luck %+.1f from rolls, %.1f lost by decisions",
                    player.name(), Percent.of(player.luck()),
                    Percent.of(player.lost()));
        }
    }

    private void mistakes(PlayerReview<S, M> player) {
        add("");
        add(player.worst().isEmpty() ? "%s made no mistake worth a mention."
                : "%s's worst decisions:", player.name());
        for (Mistake<S, M> mistake : player.worst()) {
            add("  Turn %d, %s: lost %.1f", mistake.turn(),
                    Steps.position(mistake.state()),
                    Percent.of(mistake.lost()));
            indented("Chose to "
                    + AdviceWords.move(mistake.state(), mistake.played())
                    + "; better to "
                    + AdviceWords.move(mistake.state(), mistake.better())
                    + ".");
        }
    }

    private void dice(GameRecord<?, ?> record) {
        add("");
        add("The dice, with what fair dice average in brackets:");
        for (PlayerReview<S, M> player : review.players()) {
            add("  %s%s", player.name(), record.rules().game() == Game.GREED
                    ? ": busts " + tally(player.busts()) : "");
            List<Tally> faces = player.faces();
            indented(IntStream.range(0, faces.size())
                    .mapToObj(i -> (i + 1)
                            + (i == PlayerReview.LISTED_FACES ? "+" : "s") + ":"
                            + tally(faces.get(i)))
                    .collect(Collectors.joining("  ")));
        }
        if (record.rolls() == Rolls.TYPED) {
            add("The rolls were typed in, so there is no seed to check them "
                    + "against.");
        } else {
            add(record.followsSeed() ? "Every roll follows from the seed, %d."
                    : "Not every roll follows from the seed, %d: the record "
                            + "has been changed.",
                    record.seed());
        }
    }

    private static String tally(Tally tally) {
        return String.format(Locale.ROOT, "%d(%.1f)", tally.count(),
                tally.expected());
    }
}
