package dev.dice.cli.command;

import dev.dice.ai.Advisor;
import dev.dice.app.ranking.Choice;
import dev.dice.app.ranking.GreedRanking;
import dev.dice.app.ranking.Ranking;
import dev.dice.cli.io.Host;
import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Keep;
import dev.dice.core.greed.Turn;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import dev.dice.core.record.Positions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Ranks the moves in a position at a real table. */
@Command(name = "advise",
        description = "Rank the moves in a position at a real table.",
        footer = {"  dice advise --scores 2500,4000 1 1 5 2 3 6",
                "  dice advise --rules farkle --scores 0,700,1200 --turn "
                        + "350 5 2 6",
                "  dice advise --scores 2500,4000 --turn 350 --left 3",
                "  dice advise --set piggyback=on --offer 600 --left 2",
                "  dice advise --set loadout-1=odd,devils-head --turn 200 3 j "
                        + "_ 3 _ 6",
                "  dice advise --game new-dice --scores 50,10",
                "  dice advise --position \"farkle scores=0,700 turn=350 "
                        + "left=3\" 5 2 6"})
final class AdviseCommand extends ReportCommand {
    @Mixin
    private RulesOptions options;
    @Mixin
    private PositionOptions position;
    @Mixin
    private ExactOption exact;

    private record Report(boolean exact, List<Map<String, Object>> moves,
            String position, List<Double> winChances) {
    }

    @Override
    void run(Host host) {
        PositionOptions.Asked asked = position.asked(host, options);
        if (asked.state() instanceof GreedState before) {
            Dice roll = asked.roll().dice();
            // Refuses a wrong roll before any solve.
            GreedState state = roll.size() == 0 ? before : before.roll(roll);
            Advisor<GreedState, GreedMove> advisor =
                    exact.advisor(host, state.rules(), state.players());
            report(host, state, asked.roll(),
                    roll.size() == 0 ? GreedRanking.of(advisor, state)
                            : GreedRanking.afterRoll(advisor, before, roll));
            if (!json()) {
                ExactOption.suggest(host, advisor, state);
            }
        } else {
            NewDiceState state = (NewDiceState) asked.state();
            report(host, state, asked.roll(), Ranking.ofMoves(
                    exact.advisor(host, state.rules(), state.players()),
                    state));
        }
    }

    private void report(Host host, GameState<?, ?> state, TypedRoll typed,
            Ranking ranking) {
        if (json()) {
            host.sayJson(new Report(ranking.exact(),
                    ranking.choices().stream()
                            .map(choice -> fields(state, typed, choice))
                            .toList(),
                    Positions.write(state),
                    position.asScored(ranking.winChances())));
        } else {
            ranking.lines().forEach(host::say);
            host.say((ranking.choices().isEmpty() ? "Position after it: "
                    : "Position: ") + Positions.write(state));
        }
    }

    private static Map<String, Object> fields(GameState<?, ?> state,
            TypedRoll typed, Choice choice) {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (choice.move() instanceof Pick pick) {
            fields.put(((NewDiceState) state).picksDice() ? "dice" : "sides",
                    pick.number());
            fields.put("winProbability", choice.winChance());
            return fields;
        }
        Turn turn = ((GreedState) state).turn();
        GreedMove move = choice.move() instanceof GreedMove made ? made : null;
        Keep keep = move == null ? Keep.at() : move.keep();
        Dice roll = move == null ? Dice.of() : turn.roll();
        fields.put("keep", ScoreCommand.numbers(keep.from(roll).sorted()));
        fields.put("then",
                (move == null ? choice.move() : move.then()).toString());
        fields.put("winProbability", choice.winChance());
        fields.put("places", IntStream.range(0, roll.size())
                .filter(keep::contains).map(at -> typed.place(turn, at))
                .toArray());
        if (choice.points() != null) {
            fields.put("expectedTurnScore", choice.points());
        }
        return fields;
    }
}
