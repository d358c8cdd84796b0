package dev.dice.cli.command;

import dev.dice.cli.io.Host;
import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.Phase;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.record.Positions;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that describe a position: as one line of text, or in parts. */
final class PositionOptions {
    @Option(names = "--position", paramLabel = "TEXT",
            description = "The whole position, rules included, as advise "
                    + "and review print it.")
    private String text;
    @Option(names = "--scores", split = ",", hideParamSyntax = true,
            paramLabel = "ME,THEM",
            description = "The banked scores in playing order, yours first.")
    private int[] scores;
    @Option(names = "--turn", paramLabel = "N",
            description = "Greed: the points kept before this roll.")
    private Integer turn;
    @Option(names = "--busts", split = ",", hideParamSyntax = true,
            paramLabel = "N,N",
            description = "Greed: each player's busts in a row.")
    private int[] busts;
    @Option(names = "--dice", paramLabel = "N",
            description = "A New Dice Game: the dice picked, to rank the "
                    + "sides.")
    private Integer dice;
    @Parameters(paramLabel = "DICE", description = "The faces rolled.")
    private List<String> faces = new ArrayList<>();

    /**
     * Returns the state in which a move is due or, after a bust, the one that
     * follows.
     */
    GameState<?, ?> state(Host host, RulesOptions options) {
        if (text != null) {
            return fromText(options);
        }
        if (scores == null) {
            throw new IllegalArgumentException(
                    "Give the scores, as in --scores 2500,4000, or a whole "
                            + "--position.");
        }
        Rules<?, ?> rules = options.rules();
        // Greed has no score below 50 but 0, so such a number is the start of
        // one like 2,500.
        if (scores.length == 1
                || (rules instanceof GreedRules && scores.length > 2
                        && Arrays.stream(scores)
                                .anyMatch(score -> score != 0 && Math.abs(score)
                                        < ((GreedRules) rules).pointStep()))) {
            throw new IllegalArgumentException(
                    "Give every player's score, with commas only between them, "
                            + "as in: --scores 2500,4000");
        }
        return rules instanceof GreedRules greed ? fromParts(host, greed)
                : fromParts((NewDiceRules) rules);
    }

    private GameState<?, ?> fromText(RulesOptions options) {
        if (scores != null || turn != null || busts != null || dice != null) {
            throw new IllegalArgumentException(
                    "--position is the whole position, so it takes no "
                            + "--scores, --turn, --busts or --dice.");
        }
        // Pasted without quotes, a position's fields arrive among the faces.
        int fields = faces.size();
        while (fields > 0 && !faces.get(fields - 1).contains("=")) {
            fields--;
        }
        GameState<?, ?> state = Positions
                .read(text + " " + String.join(" ", faces.subList(0, fields)));
        if (!options.agreeWith(state.rules())) {
            throw new IllegalArgumentException(
                    "A position has its own rules. Drop the options that "
                            + "change them, or put the setting in it, as in "
                            + "target=5000.");
        }
        return withRoll(state,
                String.join(" ", faces.subList(fields, faces.size())));
    }

    private static GameState<?, ?> withRoll(GameState<?, ?> state,
            String roll) {
        if (state.phase() == Phase.OVER) {
            throw new IllegalArgumentException(
                    "That game is over, so there is no move to advise on.");
        }
        if (state.phase() == Phase.MOVE) {
            if (!roll.isEmpty()) {
                throw new IllegalArgumentException(
                        "A move is due in that position, so it takes no "
                                + "faces.");
            }
            return state;
        }
        if (roll.isEmpty()) {
            throw new IllegalArgumentException("A roll of "
                    + Text.dice(state.diceToRoll())
                    + " is due in that position; give the faces after it.");
        }
        GameState<?, ?> after = state.roll(Dice.parse(state.die(), roll));
        if (after instanceof NewDiceState && after.phase() != Phase.MOVE) {
            throw new IllegalArgumentException("No pick follows that roll: "
                    + (after.phase() == Phase.OVER ? "it ends the game."
                            : "the other player rolls next."));
        }
        return after;
    }

    private GreedState fromParts(Host host, GreedRules rules) {
        if (dice != null) {
            throw new IllegalArgumentException(
                    "--dice is for --game new-dice. In Greed, give the faces "
                            + "rolled.");
        }
        GreedState state = rules.position(scores);
        if (busts != null) {
            state = state.withBusts(busts);
        }
        if (busts != null && rules.bustPenalty() == 0) {
            host.warn("These rules have no bust-penalty, so --busts changes "
                    + "nothing.");
        }
        Dice roll = Dice.parse(String.join(" ", faces));
        if (roll.size() == 0) {
            throw new IllegalArgumentException(
                    "Give the faces rolled, as in: dice advise --scores 0,0 1 "
                            + "1 5 2 3 6");
        }
        if (turn == null && roll.size() < rules.dice()) {
            throw new IllegalArgumentException("A turn starts with "
                    + rules.dice()
                    + " dice. For a later roll, give the points kept so far "
                    + "with --turn.");
        }
        return state.withTurn(turn == null ? 0 : turn, roll.size()).roll(roll);
    }

    private NewDiceState fromParts(NewDiceRules rules) {
        if (turn != null || busts != null || !faces.isEmpty()) {
            throw new IllegalArgumentException(
                    "--turn, --busts and faces are for Greed. A New Dice Game "
                            + "takes --scores and --dice.");
        }
        NewDiceState mine = rules.position(scores);
        return dice == null ? mine
                : rules.position(scores[1], scores[0]).play(new Pick(dice));
    }
}
