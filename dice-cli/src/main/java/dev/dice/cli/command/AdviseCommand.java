package dev.dice.cli.command;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.ai.table.AdviceWords;
import dev.dice.cli.io.Host;
import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Ranks the moves in a position at a real table. */
@Command(name = "advise",
        description = "Rank the moves in a position at a real table.",
        footer = {"  dice advise --scores 2500,4000 1 1 5 2 3 6",
            "  dice advise --rules farkle --scores 0,700,1200 --turn 350 5 2 6",
            "  dice advise --game new-dice --scores 50,10"})
final class AdviseCommand extends ReportCommand {
    @Mixin
    private RulesOptions options;
    @Option(names = "--scores", required = true, split = ",",
            hideParamSyntax = true, paramLabel = "ME,THEM",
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
    @Parameters(paramLabel = "DICE", description = "Greed: the faces rolled.")
    private List<String> faces = new ArrayList<>();

    private record Report(boolean exact, List<Map<String, Object>> moves) {
    }

    @Override
    void run(Host host) {
        Rules<?, ?> rules = options.rules();
        // Greed has no score below 50 but 0, so such a number is the start of
        // one like 2,500.
        if (scores.length == 1 || (rules instanceof GreedRules
                && scores.length > 2
                && Arrays.stream(scores).anyMatch(score -> score != 0
                        && Math.abs(score) < GreedSettings.POINT_STEP))) {
            throw new IllegalArgumentException(
                    "Give every player's score, with commas only between them, "
                            + "as in: --scores 2500,4000");
        }
        if (rules instanceof GreedRules greed) {
            advise(host, position(host, greed));
        } else {
            advise(host, position((NewDiceRules) rules));
        }
    }

    private GreedState position(Host host, GreedRules rules) {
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
            host.warn(
                    "These rules have no bust-penalty, so --busts changes "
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

    private NewDiceState position(NewDiceRules rules) {
        if (turn != null || busts != null || !faces.isEmpty()) {
            throw new IllegalArgumentException(
                    "--turn, --busts and faces are for Greed. A New Dice Game "
                            + "takes --scores and --dice.");
        }
        NewDiceState mine = rules.position(scores);
        return dice == null ? mine
                : rules.position(scores[1], scores[0]).play(new Pick(dice));
    }

    private <S extends GameState<S, M>, M> void advise(Host host, S state) {
        Advisor<S, M> advisor =
                advisor(host, solver(host), state.rules(), state.players());
        List<RatedMove<M>> moves = advisor.rank(state);
        boolean exact = advisor.isExact(state);
        if (json()) {
            host.sayJson(new Report(exact, moves.stream()
                    .map(rated -> fields(state, rated)).toList()));
        } else if (moves.isEmpty()) {
            host.say("That roll is a bust: there is nothing to keep.");
        } else {
            for (int i = 0; i < moves.size(); i++) {
                host.sayf("%2d. %s", i + 1,
                        AdviceWords.rated(state, moves.get(i), exact));
            }
            if (!exact) {
                host.say(
                        "These chances are estimates; this game cannot be "
                                + "solved exactly.");
            }
            if (state instanceof NewDiceState round
                    && moves.size() <= round.maxPick() - round.minPick()) {
                host.say(
                        "Larger picks are legal, but left out; a player who is "
                                + "behind may do better with one.");
            }
        }
    }

    private static Map<String, Object> fields(GameState<?, ?> state,
            RatedMove<?> rated) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (rated.move() instanceof GreedMove move) {
            fields.put("keep", move.keep()
                    .from(((GreedState) state).turn().roll()).sorted().faces());
            fields.put("then", move.then().toString());
        } else {
            fields.put(((NewDiceState) state).picksDice() ? "dice" : "sides",
                    ((Pick) rated.move()).number());
        }
        fields.put("winProbability", rated.winChance());
        return fields;
    }
}
