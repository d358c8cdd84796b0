package dev.dice.cli.command;

import dev.dice.cli.io.Host;
import dev.dice.core.Dice;
import dev.dice.core.Takeover;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/**
 * The options that describe a moment in Greed, beside the scores and the
 * roll.
 */
final class TurnOptions {
    @Option(names = "--turn", paramLabel = "N",
            description = "Greed: the points kept before this roll.")
    private Integer turn;
    @Option(names = "--left", paramLabel = "N",
            description = "Greed: in place of faces, compare banking the "
                    + "turn with rolling N dice.")
    private Integer left;
    @Option(names = "--in-hand", split = ",", hideParamSyntax = true,
            paramLabel = "N,N",
            description = "With a loadout, in place of --left: the places of "
                    + "the dice in hand, from 1.")
    private int[] inHand;

    @Option(names = "--offer", paramLabel = "POINTS",
            description = "Under piggyback: the turn that you may take "
                    + "over, with its dice in --left.")
    private Integer offer;
    @Option(names = "--group", paramLabel = "FACES",
            description = "Under extend: the three or more alike kept "
                    + "earlier, as in 444.")
    private String group;
    @Option(names = "--busts", split = ",", hideParamSyntax = true,
            paramLabel = "N,N",
            description = "Greed: each player's busts in a row.")
    private int[] busts;
    @Option(names = "--seat", paramLabel = "N",
            description = "Under equal-turns or rounds: your place in the "
                    + "round (1).")
    private Integer seat;
    @Option(names = "--round", paramLabel = "N",
            description = "Under rounds: the round being played (1).")
    private Integer round;

    boolean anyGiven() {
        return seat != null || anyButSeat();
    }

    boolean anyButSeat() {
        return Stream.of(turn, left, inHand, offer, group, busts, round)
                .anyMatch(Objects::nonNull);
    }

    /**
     * Returns the state before a roll of so many dice; 0 if no faces were
     * given.
     */
    GreedState before(Host host, GreedRules rules, int[] scores, int rolled) {
        if (inHand != null && left == null) {
            left = inHand.length;
        }
        if (rolled > 0 && (left != null || offer != null)) {
            throw new IllegalArgumentException((inHand != null ? "--in-hand"
                    : offer == null ? "--left" : "--offer")
                    + " asks about a roll to come, so it takes no faces. "
                    + "For a roll that is made, give the points at "
                    + "stake with --turn.");
        }
        GreedState start = startOfTurn(host, rules, scores);
        if (offer != null) {
            return withOffer(start);
        }
        if (rolled == 0 && left == null) {
            throw new IllegalArgumentException(
                    "Give the faces rolled, as in: dice advise 1 1 5 2 3 6; "
                            + "or the dice left, as in: --turn 350 --left 3");
        }
        int dice = rolled > 0 ? rolled : diceLeft(rules);
        if (turn == null && dice < rules.dice()) {
            throw new IllegalArgumentException("A turn starts with "
                    + rules.dice()
                    + " dice. For a later roll, give the points kept so far "
                    + "with --turn.");
        }
        GreedState state = start.withTurn(turn == null ? 0 : turn, dice);
        if (inHand != null) {
            state = state.withDiceInHand(
                    Arrays.stream(inHand).map(place -> place - 1).toArray());
        } else if (rolled == 0 && TypedRoll.mustSayWhich(state)) {
            host.warn(
                    "Without --in-hand, the dice left count as the last of "
                            + "your "
                            + "loadout.");
        }
        return group == null ? state : state.withGroup(groupFaces());
    }

    private Dice groupFaces() {
        Dice faces = Dice.parse(group);
        if (faces.size() == 1) {
            throw new IllegalArgumentException(
                    "Write --group as one word, as in: --group 444");
        }
        return faces;
    }

    private int diceLeft(GreedRules rules) {
        if (left == 0) {
            throw new IllegalArgumentException(
                    "With every die kept, all are rolled again: give --left "
                            + rules.dice() + ".");
        }
        return left;
    }

    private GreedState withOffer(GreedState start) {
        if (left == null || turn != null || group != null) {
            throw new IllegalArgumentException(
                    "--offer takes --left, and neither --turn nor --group, "
                            + "as in: --offer 350 --left 3");
        }
        return start.withOffer(new Takeover(offer, diceLeft(start.rules())));
    }

    private GreedState startOfTurn(Host host, GreedRules rules, int[] scores) {
        rules.start(scores.length);
        int place = seat == null ? 1
                : Numbers.within("--seat", seat, 1, scores.length);
        if (seat != null && !rules.roundOrderMatters()) {
            warnOfSeat(host);
        }
        // Later in a game, these defaults would quietly give wrong advice.
        if (rules.roundOrderMatters()
                && Arrays.stream(scores).anyMatch(score -> score != 0)) {
            if (seat == null && scores.length > 1) {
                host.warn("Without --seat, you count as the first to play in "
                        + "each round.");
            }
            if (round == null && rules.rounds() > 1 && scores.length > 1) {
                host.warn("Without --round, this counts as round 1 of "
                        + rules.rounds() + ".");
            }
        }
        GreedState state = rules.positionInRound(round == null ? 1 : round,
                place - 1, scores);
        if (busts != null && !rules.countsBusts()) {
            host.warn("These rules have no bust-penalty or wipe, so --busts "
                    + "changes nothing.");
        }
        return busts == null ? state : state.withBusts(busts);
    }

    static void warnOfSeat(Host host) {
        host.warn("Under these rules --seat changes nothing.");
    }
}
