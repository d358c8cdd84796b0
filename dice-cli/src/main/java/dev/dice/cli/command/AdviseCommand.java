package dev.dice.cli.command;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.app.advice.AdviceWords;
import dev.dice.cli.io.Host;
import dev.dice.core.GameState;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.record.Positions;
import dev.dice.core.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Ranks the moves in a position at a real table. */
@Command(name = "advise",
        description = "Rank the moves in a position at a real table.",
        footer = {"  dice advise --scores 2500,4000 1 1 5 2 3 6",
                "  dice advise --rules farkle --scores 0,700,1200 --turn "
                        + "350 5 2 6",
                "  dice advise --game new-dice --scores 50,10",
                "  dice advise --position \"farkle scores=0,700 turn=350 "
                        + "left=3\" " + "5 2 6"})
final class AdviseCommand extends ReportCommand {
    @Mixin
    private RulesOptions options;
    @Mixin
    private PositionOptions position;

    private record Report(boolean exact, List<Map<String, Object>> moves,
            String position) {
    }

    @Override
    void run(Host host) {
        GameState<?, ?> state = position.state(host, options);
        if (state instanceof GreedState greed) {
            advise(host, greed);
        } else {
            advise(host, (NewDiceState) state);
        }
    }

    private <S extends GameState<S, M>, M> void advise(Host host, S state) {
        Advisor<S, M> advisor =
                advisor(host, solver(host), state.rules(), state.players());
        List<RatedMove<M>> moves = advisor.rank(state);
        boolean exact = advisor.isExact(state);
        if (json()) {
            host.sayJson(new Report(exact,
                    moves.stream().map(rated -> fields(state, rated)).toList(),
                    Positions.write(state)));
        } else if (moves.isEmpty()) {
            host.say("That roll is a bust: there is nothing to keep.");
            host.say("Position after it: " + Positions.write(state));
        } else {
            for (int i = 0; i < moves.size(); i++) {
                host.sayf("%2d. %s", i + 1,
                        AdviceWords.rated(state, moves.get(i), exact));
            }
            if (!exact) {
                host.say("These chances are estimates; this game cannot be "
                        + "solved exactly.");
            }
            if (state instanceof NewDiceState round
                    && moves.size() <= round.maxPick() - round.minPick()) {
                host.say("Picks up to " + Text.number(round.maxPick())
                        + " were weighed; of those with like chances, one "
                        + "is listed.");
            }
            host.say("Position: " + Positions.write(state));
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
