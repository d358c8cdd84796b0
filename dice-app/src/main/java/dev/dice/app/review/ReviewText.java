package dev.dice.app.review;

import dev.dice.ai.review.PlayerReview;
import dev.dice.ai.review.Review;
import dev.dice.ai.review.Tally;
import dev.dice.ai.review.TurnReview;
import dev.dice.app.advice.AdviceWords;
import dev.dice.app.games.Games;
import dev.dice.app.text.Wrap;
import dev.dice.core.Game;
import dev.dice.core.GameState;
import dev.dice.core.LeavingState;
import dev.dice.core.Phase;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Positions;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A review in words. Gains and losses of winning chance are differences: from
 * 40% to 45% is 5%.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class ReviewText<S extends GameState<S, M>, M> {
    /** The most columns that a line takes. */
    public static final int WIDTH = 76;

    private static final int CHOICES_LISTED = 3;
    private static final double LEAST_EXPECTED = 0.05;
    private static final String INDENT = "  ";
    private static final String DETAIL = INDENT + INDENT;

    private final GameRecord<S, M> record;
    private final Review<S, M> review;
    private final List<String> lines = new ArrayList<>();

    private ReviewText(GameRecord<S, M> record, Review<S, M> review) {
        this.record = record;
        this.review = review;
    }

    /**
     * Returns one line a player, in seat order: how their dice fell, and what
     * their choices cost.
     */
    public static <S extends GameState<S, M>, M> List<String>
            summary(Review<S, M> review) {
        return review.players().stream()
                .map(player -> Verdict.line(player.name(), player.luck(),
                        player.lost(), review.isExact()))
                .toList();
    }

    /** Returns the whole review. */
    public static <S extends GameState<S, M>, M> List<String>
            full(GameRecord<S, M> record, Review<S, M> review) {
        ReviewText<S, M> text = new ReviewText<>(record, review);
        text.result();
        if (SoloReview.suits(record)) {
            text.inPoints(SoloReview.of(record));
        } else {
            text.turns();
            text.chart();
            text.luckAndSkill();
            for (PlayerReview<S, M> player : review.players()) {
                text.mistakes(player.name(),
                        player.worst().stream().map(CostlyChoice::of).toList(),
                        Figures::change);
            }
        }
        text.dice();
        text.seed();
        return text.lines;
    }

    private void result() {
        S state = record.state();
        add("", Games.title(record.rules()) + ". "
                + (state.phase() == Phase.OVER ? outcome(record)
                        : resignations(record) + "Unfinished."));
        if (!review.isExact() && !SoloReview.suits(record)) {
            add("", "This game is not solved exactly, so every chance is "
                    + "approximate.");
        }
    }

    /** Says how a finished game ended. */
    static String outcome(GameRecord<?, ?> record) {
        return resignations(record)
                + record.seats().get(record.state().winner()).name()
                + (SoloReview.suits(record) ? " scored "
                        + Text.number(record.state().score(0)) + "." : " won.");
    }

    private static String resignations(GameRecord<?, ?> record) {
        return IntStream.range(0, record.seats().size())
                .filter(((LeavingState<?>) record.state())::hasLeft)
                .mapToObj(seat -> record.seats().get(seat).name()
                        + " resigned. ")
                .collect(Collectors.joining());
    }

    private void inPoints(SoloReview<S, M> solo) {
        section("Each turn starts with what it banks on average under the "
                + "best play, and ends with what the dice and the choices "
                + "did to that.");
        lines.add("");
        List<List<String>> steps = StepWords.byTurn(record);
        for (int i = 0; i < steps.size(); i++) {
            SoloReview.GradedTurn turn = solo.turns().get(i);
            add("", (i + 1) + ". " + Figures.points(turn.expected())
                    + " on average");
            addDetails(steps.get(i), ", ");
            addDetails(List.of(
                    Text.capitalise(Verdict.inPoints(turn.luck(), turn.lost())),
                    "Score: " + Text.number(turn.score())), " ");
        }
        section("Over the whole game:");
        lines.add(solo.summary());
        mistakes(name(0),
                solo.costlyChoices().stream().limit(CHOICES_LISTED).toList(),
                Figures::points);
    }

    private void turns() {
        List<List<String>> steps = StepWords.byTurn(record);
        if (steps.isEmpty()) {
            return;
        }
        section("Each turn starts with the player's chance to win, and ends "
                + "with what the dice and their choices did to it. Going "
                + "from 40% to 45% adds 5%.");
        if (record.rules().game() == Game.NEW_DICE) {
            add("", "A round is told from its starter's side, and its dice "
                    + "are both players', so two good rolls cancel out. The "
                    + "totals at the end count each player's own.");
        }
        lines.add("");
        for (int i = 0; i < steps.size(); i++) {
            TurnReview<S, M> turn = review.turns().get(i);
            add("", (i + 1) + ". " + name(turn.seat()) + ", "
                    + AdviceWords.chance(turn.winChance(), review.isExact())
                    + " to win");
            addDetails(steps.get(i), ", ");
            addDetails(List.of(Verdict.figures(turn.luck(), turn.lost()),
                    "Scores: " + scores(turn.after())), " ");
        }
    }

    private String scores(S state) {
        return IntStream.range(0, state.players())
                .mapToObj(seat -> Text.number(state.score(seat)))
                .collect(Collectors.joining(" | "));
    }

    private void chart() {
        ChartedSeat seat = ChartedSeat.of(record, review);
        section(seat.name() + "'s chance to win, from "
                + AdviceWords.chance(seat.chances().get(0), review.isExact())
                + " at the start:");
        lines.addAll(TextChart.draw(seat.chances()));
    }

    private void luckAndSkill() {
        section("Over the whole game:");
        List<String> verdicts = summary(review);
        for (int seat = 0; seat < verdicts.size(); seat++) {
            PlayerReview<S, M> player = review.players().get(seat);
            lines.add(verdicts.get(seat));
            add(DETAIL, Verdict.figures(player.luck(), player.lost()));
        }
    }

    private void mistakes(String name, List<CostlyChoice<S, M>> worst,
            DoubleFunction<String> cost) {
        int count = worst.size();
        section(name
                + (count == 0 ? " made no mistake worth a mention." : count == 1
                        ? "'s costliest choice:" : "'s costliest choices:"));
        for (CostlyChoice<S, M> mistake : worst) {
            S state = mistake.state();
            add(INDENT, "Turn " + mistake.turn() + ", "
                    + StepWords.position(state) + ": cost "
                    + cost.apply(mistake.lost()));
            addDetails(List.of("Chose to " + mistake.words(mistake.played()),
                    "better to " + mistake.words(mistake.better()) + "."),
                    "; ");
            position(state);
        }
    }

    /**
     * A position reads the same when broken between its fields, but not within
     * one.
     */
    private void position(S state) {
        List<String> words =
                List.of(("Position: " + Positions.write(state)).split(" "));
        if (words.stream()
                .allMatch(word -> DETAIL.length() + word.length() <= WIDTH)) {
            addDetails(words, " ");
        }
    }

    private void dice() {
        section("How often each came up, with the average for fair dice in "
                + "brackets:");
        for (PlayerReview<S, M> player : review.players()) {
            add(INDENT, player.name() + (record.rules().game() == Game.GREED
                    ? ", busts: " + tally(player.busts()) : ""));
            List<Tally> faces = player.faces();
            // A die of many sides has many faces with nothing to tell.
            addDetails(IntStream.range(0, faces.size())
                    .filter(i -> faces.get(i).count() > 0
                            || faces.get(i).expected() >= LEAST_EXPECTED)
                    .mapToObj(i -> (i + 1) + (i == PlayerReview.LISTED_FACES
                            ? " and up: " : "s: ") + tally(faces.get(i)))
                    .toList(), ", ");
        }
    }

    private static String tally(Tally tally) {
        return Text.number(tally.count()) + " ("
                + Figures.tenths(tally.expected()) + ")";
    }

    private void seed() {
        if (record.rolls() == Rolls.TYPED) {
            add("", "The rolls were typed in, so there is no seed to check "
                    + "them against.");
        } else if (record.followsSeed()) {
            add("", "Every roll follows from the seed, " + record.seed() + ".");
        } else {
            add("", "Not every roll follows from the seed, " + record.seed()
                    + ": the record has been changed.");
        }
    }

    private String name(int seat) {
        return review.players().get(seat).name();
    }

    private void section(String heading) {
        lines.add("");
        add("", heading);
    }

    private void add(String indent, String paragraph) {
        Wrap.lines(paragraph, WIDTH - indent.length())
                .forEach(line -> lines.add(indent + line));
    }

    private void addDetails(List<String> phrases, String separator) {
        Wrap.phrases(phrases, separator, WIDTH - DETAIL.length())
                .forEach(line -> lines.add(DETAIL + line));
    }
}
