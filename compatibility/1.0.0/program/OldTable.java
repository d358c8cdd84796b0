import dev.dice.ai.roster.Roster;
import dev.dice.core.Dice;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.Settings;
import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.List;
import java.util.function.Function;

/**
 * Two game loops that know only 1.0.0. Settings come as text, so they can be
 * those of any release: {@code java OldTable "target=2000;piggyback=on"}.
 */
public final class OldTable implements Function<String, List<String>> {
    private static final long SEED = 1;
    private static final int MAX_STEPS = 100_000;
    private static final Steady STEADY = new Steady(350);

    public static void main(String[] args) {
        new OldTable().apply(args[0]).forEach(System.out::println);
    }

    /**
     * Returns a moderated game's record, what a listener heard of it, and the
     * end of a game that was played on bare states.
     */
    @Override
    public List<String> apply(String changes) {
        Settings settings = Preset.GREED.rules().settings();
        for (String change : changes.split(";")) {
            settings = settings.with(change.split("=")[0],
                    change.split("=")[1]);
        }
        GreedRules rules = Preset.GREED.rules().with(settings);
        Commentator commentator = new Commentator();
        return List.of(moderated(rules, commentator), commentator.toString(),
                onStates(rules).phase().toString());
    }

    private static String moderated(GreedRules rules, Commentator listener) {
        Recorder<GreedState, GreedMove> recorder = new Recorder<>(rules,
                List.of(Roster.load().player("clever", rules),
                        Player.human("Ada"), Player.of("Bo", STEADY)),
                SEED, Rolls.SEEDED);
        Moderator<GreedState, GreedMove> game = recorder.game();
        game.addListener(listener);
        for (int step = 0; step < MAX_STEPS && !game.isOver(); step++) {
            if (game.awaitsHuman()) {
                List<GreedMove> moves = game.state().legalMoves();
                game.play(moves.get(step % moves.size()));
            } else {
                game.step();
            }
        }
        return recorder.record().toString();
    }

    private static GreedState onStates(GreedRules rules) {
        SplitMix64 chance = new SplitMix64(SEED);
        GreedState state = rules.start(2);
        for (int step = 0; step < MAX_STEPS && state.phase() != Phase.OVER;
                step++) {
            state = switch (state.phase()) {
                case ROLL -> state.roll(
                        Dice.roll(state.diceToRoll(), state.die(), chance));
                case MOVE -> state.play(STEADY.choose(state, chance));
                case OVER -> state;
            };
        }
        return state;
    }
}
