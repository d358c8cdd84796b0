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
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options that describe a position: as one line of text, or in parts. */
final class PositionOptions {
    @Option(names = "--position", paramLabel = "TEXT",
            description = "The whole position, rules included, as advise "
                    + "and review print it.")
    private String text;
    @Option(names = "--scores", split = ",", hideParamSyntax = true,
            paramLabel = "ME,THEM",
            description = "The banked scores in playing order, yours first "
                    + "(0,0).")
    private int[] scores;
    @Mixin
    private TurnOptions turn;
    @Option(names = "--dice", paramLabel = "N",
            description = "A New Dice Game: the dice picked, to rank the "
                    + "sides.")
    private Integer dice;
    @Parameters(paramLabel = "DICE", description = "The faces rolled. With a "
            + "loadout: all its dice in order, j for a joker and _ for one "
            + "set aside.")
    private List<String> faces = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    /**
     * A position, and the roll of Greed that was made in it; of no dice if
     * there was none.
     */
    record Asked(GameState<?, ?> state, TypedRoll roll) {
        Asked(GameState<?, ?> state) {
            this(state, TypedRoll.NONE);
        }
    }

    Asked asked(Host host, RulesOptions options) {
        if (text != null) {
            return fromText(options);
        }
        Rules<?, ?> rules = options.rules();
        if (scores == null) {
            scores = new int[2];
        } else if (hasWrongCommas(rules)) {
            throw new IllegalArgumentException(
                    "Give every player's score, with commas only between them, "
                            + "as in: --scores 2500,4000");
        }
        return rules instanceof GreedRules greed ? fromParts(host, greed)
                : new Asked(fromParts(host, (NewDiceRules) rules));
    }

    /**
     * A number below the rules' step, or one like 000, is part of a score such
     * as 2,000.
     */
    private boolean hasWrongCommas(Rules<?, ?> rules) {
        if (!(rules instanceof GreedRules greed)) {
            return scores.length == 1;
        }
        boolean belowStep = Arrays.stream(scores).anyMatch(
                score -> score != 0 && Math.abs(score) < greed.pointStep());
        boolean grouped = spec.findOption("--scores").originalStringValues()
                .stream()
                .anyMatch(typed -> typed.matches(".*[1-9]0?,0\\d\\d(,.*)?"));
        return scores.length < greed.minPlayers()
                || (scores.length > 2 && (belowStep || grouped));
    }

    /** Puts figures by seat into the order of --scores. */
    List<Double> asScored(List<Double> bySeat) {
        // Whoever picks the sides sits second.
        return dice == null ? bySeat : List.of(bySeat.get(1), bySeat.get(0));
    }

    private Asked fromText(RulesOptions options) {
        if (scores != null || turn.anyGiven() || dice != null) {
            throw new IllegalArgumentException(
                    "--position is the whole position, so it takes no "
                            + "--scores, --turn or other part of one.");
        }
        // Pasted without quotes, a position's fields arrive among the faces.
        int fields = faces.size();
        while (fields > 0 && !faces.get(fields - 1).contains("=")) {
            fields--;
        }
        String rest = String.join(" ", faces.subList(0, fields));
        GameState<?, ?> state = Positions.read(text + " " + rest);
        if (!options.agreeWith(state.rules())) {
            throw new IllegalArgumentException(
                    "A position has its own rules. Drop the options that "
                            + "change them, or put the setting in it, as in "
                            + "target=5000.");
        }
        return withRoll(state,
                String.join(" ", faces.subList(fields, faces.size())));
    }

    private static Asked withRoll(GameState<?, ?> state, String roll) {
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
            return new Asked(state);
        }
        if (state instanceof GreedState greed) {
            TypedRoll typed = TypedRoll.parse(roll);
            if (typed.hasGaps() && !typed.hold(greed).equals(greed)) {
                throw new IllegalArgumentException(
                        "That position holds other dice than these.");
            }
            return new Asked(state, typed);
        }
        if (roll.isEmpty()) {
            throw new IllegalArgumentException("A roll of "
                    + Text.dice(state.diceToRoll())
                    + " is due in that position; give the faces after it.");
        }
        GameState<?, ?> after = state.roll(Dice.parse(state.die(), roll));
        if (after.phase() != Phase.MOVE) {
            throw new IllegalArgumentException("No pick follows that roll: "
                    + (after.phase() == Phase.OVER ? "it ends the game."
                            : "the other player rolls next."));
        }
        return new Asked(after);
    }

    private Asked fromParts(Host host, GreedRules rules) {
        if (dice != null) {
            throw new IllegalArgumentException(
                    "--dice is for --game new-dice. In Greed, give the faces "
                            + "rolled.");
        }
        TypedRoll roll = TypedRoll.parse(String.join(" ", faces));
        return new Asked(
                roll.hold(turn.before(host, rules, scores, roll.dice().size())),
                roll);
    }

    private NewDiceState fromParts(Host host, NewDiceRules rules) {
        if (turn.anyButSeat() || !faces.isEmpty()) {
            throw new IllegalArgumentException(
                    "Faces and the options of a turn are for Greed. A New "
                            + "Dice Game takes --scores and --dice.");
        }
        if (turn.anyGiven()) {
            TurnOptions.warnOfSeat(host);
        }
        NewDiceState mine = rules.position(scores);
        return dice == null ? mine
                : rules.position(scores[1], scores[0]).play(new Pick(dice));
    }
}
