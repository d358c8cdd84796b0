package dev.dice.cli.command;

import dev.dice.app.rulefile.IgnoredSettings;
import dev.dice.cli.io.Host;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.Rules;
import dev.dice.core.greed.Combination;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Score;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.Pick;
import dev.dice.core.newdice.Round;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Scores rolls. */
@Command(name = "score",
        description = "Show a roll's best score and its combinations.",
        footer = {"  dice score 2 5 2 2 3",
                "  dice score --rules farkle 223344",
                "  dice score --json < rolls.txt"})
final class ScoreCommand extends ReportCommand {

    @Mixin
    private RulesOptions options;
    @Parameters(paramLabel = "DICE",
            description = "The faces, with j for a joker. With none, a roll a "
                    + "line from standard input.")
    private List<String> faces = new ArrayList<>();

    private record Part(String name, List<Integer> dice, int points) {
    }

    private record Report(int points, List<Part> combinations, boolean wins) {
    }

    @Override
    void run(Host host) {
        Rules<?, ?> rules = options.rules();
        new IgnoredSettings(rules, options::names).byScore()
                .forEach(host::warn);
        if (!faces.isEmpty()) {
            score(host, rules, String.join(" ", faces));
            return;
        }
        int number = 0;
        for (Optional<String> line = host.readLine(); line.isPresent();
                line = host.readLine()) {
            number++;
            try {
                if (!line.get().isEmpty()) {
                    score(host, rules, line.get());
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "Line " + number + ": " + e.getMessage(), e);
            }
        }
    }

    private void score(Host host, Rules<?, ?> rules, String text) {
        Dice roll = Dice.parse(rules instanceof NewDiceRules limits
                ? new Die(limits.maxSides()) : Die.SIX_SIDED, text);
        if (roll.size() == 0) {
            throw new IllegalArgumentException(
                    "Give at least one face, as in: 1 1 5.");
        }
        Score score =
                rules instanceof GreedRules greed ? greed.scoring().best(roll)
                        : countingFace((NewDiceRules) rules, roll);
        boolean wins =
                rules instanceof GreedRules greed && greed.scoring().wins(roll);
        if (json()) {
            List<Part> parts = score.combinations().stream()
                    .map(one -> new Part(one.name(), numbers(one.dice()),
                            one.points()))
                    .toList();
            host.sayJson(new Report(score.points(), parts, wins));
        } else if (wins) {
            host.say("This roll wins the game at once.");
        } else {
            host.say(score.points() == 0 ? "0: no die scores"
                    : score.toString());
        }
    }

    /** Returns the faces for JSON, in which a joker is 0. */
    static List<Integer> numbers(Dice dice) {
        return IntStream.range(0, dice.size())
                .mapToObj(i -> dice.isJoker(i) ? 0 : dice.face(i)).toList();
    }

    /**
     * Presents the counting dice as a combination, so that both games print
     * alike.
     */
    private static Score countingFace(NewDiceRules rules, Dice roll) {
        // Refuses more dice than could have been picked.
        rules.start(2).play(new Pick(roll.size()));
        int face = Round.countingFace(roll);
        Dice counted = Dice.of(roll.die(), Arrays.stream(roll.faces())
                .filter(one -> one == face).toArray());
        return new Score(Round.worth(roll),
                List.of(new Combination(counted.size() + " x " + face, counted,
                        Round.worth(roll))));
    }
}
