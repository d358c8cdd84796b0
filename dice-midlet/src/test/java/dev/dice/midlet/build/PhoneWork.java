package dev.dice.midlet.build;

import dev.dice.ai.Advisor;
import dev.dice.ai.greed.GreedBot;
import dev.dice.ai.greed.TurnOdds;
import dev.dice.ai.greed.advisor.PhoneAdvisors;
import dev.dice.ai.newdice.NewDiceBot;
import dev.dice.app.advice.Hint;
import dev.dice.app.advice.Judge;
import dev.dice.app.games.Games;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.Player;
import dev.dice.core.SplitMix64;
import dev.dice.core.Strategy;
import dev.dice.core.greed.Ending;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceSettings;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Pick;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/**
 * Makes the phone's computer players think, and reports what each piece of
 * work costs on the {@link Meter}. It is lowered with them, so it keeps to the
 * phone's limits.
 */
public final class PhoneWork implements Runnable {
    /**
     * The points at which a rigged turn is left to fair dice. With those,
     * about one turn in a billion could get so far.
     */
    private static final int LUCKY_TURN = 20_000;

    /** The rolls after which it is. */
    private static final int LUCKY_ROLLS = 60;

    /** Any number of dice kept can be worth this. */
    private static final int LEAST_AT_STAKE = 500;

    /**
     * Near an exact finish no roll may be lucky, so the search for one
     * stops.
     */
    private static final int LUCKY_TRIES = 2000;

    private static final int MAX_TURNS = 40;
    private static final int MAX_PICK = 20;

    /**
     * How far a score may be from the target: within a turn, a few turns, and
     * either side of where estimates change method.
     */
    private static final int[] DISTANCES = {50, 300, 1500, 4000, 9000, 11_900,
            14_000, 25_000, 40_000, 1_000_000};

    private final String setUp;
    private final String[] words;
    private final int positions;
    private final byte[] table;
    private final ObjLongConsumer<String> costs;
    private final Chance chance;
    private final List<Player<GreedState, GreedMove>> offered =
            new ArrayList<>();
    private final List<Strategy<GreedState, GreedMove>> strategies =
            new ArrayList<>();
    private Advisor<GreedState, GreedMove> advisor;
    private Judge<GreedState, GreedMove> soloJudge;

    /**
     * Takes what to try.
     *
     * @param setUp a preset or {@code new-dice}, the target and the players,
     * parted by spaces
     * @param words the same, split, which CLDC cannot do
     * @param positions how many positions to try
     * @param table the solved table of the jar
     * @param costs takes a kind of work, a colon and where it arose, with its
     * cost
     */
    public PhoneWork(String setUp, String[] words, int positions, byte[] table,
            ObjLongConsumer<String> costs) {
        this.setUp = setUp;
        this.words = words;
        this.positions = positions;
        this.table = table;
        this.costs = costs;
        chance = new SplitMix64(setUp.hashCode());
    }

    @Override
    public void run() {
        if (words[0].equals("new-dice")) {
            playNewDice(Integer.parseInt(words[1]));
            return;
        }
        GreedRules rules = Preset.named(words[0]).rules()
                .with(GreedSettings.TARGET, Integer.parseInt(words[1]));
        int players = Integer.parseInt(words[2]);
        seat(rules, players);
        List<Player<GreedState, GreedMove>> seats = new ArrayList<>();
        while (seats.size() < players) {
            seats.add(offered.get(seats.size() % offered.size()));
        }
        play(new Moderator<>(rules, seats, 1));
        for (int i = 0; i < positions; i++) {
            GreedState start = position(rules, players);
            for (int player = 0; player < offered.size(); player++) {
                takeTurn(player, start, i % 2 == 1);
            }
            hint(position(rules, players));
        }
    }

    private void report(String kind, Object where) {
        long cost = Meter.take();
        costs.accept(kind + ": " + setUp + ", " + where, cost);
        Meter.take();
    }

    private void seat(GreedRules rules, int players) {
        forgetCompiledRules();
        advisor = PhoneAdvisors.build(rules, players,
                name -> new DataInputStream(new ByteArrayInputStream(table)),
                percent -> {
                });
        if (players == 1) {
            soloJudge =
                    new Judge<>(Games.parts(rules).soloMeasure(rules).get());
        }
        report("tables", "before the game");
        offer("expert", advisor);
        forgetCompiledRules();
        GreedBot[] bots = GreedBot.values();
        for (int i = bots.length - 1; i >= 0; i--) {
            offer(bots[i].id(), bots[i].create(rules));
            report("seating", bots[i]);
        }
    }

    /**
     * Whoever comes first compiles the rules for the others, so each is
     * measured as the first.
     */
    private static void forgetCompiledRules() {
        GreedBot.MAX_SCORE
                .create(Preset.FIVE_DICE.rules().with(GreedSettings.TARGET, 1));
        Meter.take();
    }

    private void offer(String id, Strategy<GreedState, GreedMove> strategy) {
        offered.add(Player.of(id, strategy));
        strategies.add(strategy);
    }

    private void playNewDice(int target) {
        NewDiceRules rules =
                NewDiceRules.STANDARD.with(NewDiceSettings.MAX_DICE, MAX_PICK)
                        .with(NewDiceSettings.MAX_SIDES, MAX_PICK)
                        .with(NewDiceSettings.TARGET, target);
        for (NewDiceBot bot : NewDiceBot.values()) {
            List<Player<NewDiceState, Pick>> seats = new ArrayList<>();
            seats.add(Player.of(bot.id(), bot.create(rules)));
            seats.add(seats.get(0));
            play(new Moderator<>(rules, seats, 1));
        }
    }

    /** The start of a game, with each step put into words. */
    private <S extends GameState<S, M>, M> void play(Moderator<S, M> game) {
        game.addListener(event -> event.announcements());
        while (!game.isOver() && game.turns() < MAX_TURNS) {
            S start = game.state();
            String name = game.currentPlayer().name();
            Meter.take();
            game.playToEnd(game.turns() + 1);
            report("turn of " + name, start);
        }
    }

    /**
     * Any mix of near, far, unopened and nearly penalised; half are last turns
     * where there are any.
     */
    private GreedState position(GreedRules rules, int players) {
        int[] scores = new int[players];
        int[] busts = new int[players];
        for (int seat = 0; seat < players; seat++) {
            scores[seat] = rules.rounds() > 0 ? distance() % LUCKY_TURN
                    : Math.max(0, rules.target() - distance());
            busts[seat] = rules.bustPenalty() == 0 ? 0 : chance.below(2) * 2;
        }
        if (rules.ending() == Ending.FINAL_ROUND && chance.below(2) == 0) {
            scores[players - 1] = rules.target() + distance() % LUCKY_TURN;
        }
        int place = rules.roundOrderMatters() ? chance.below(players) : 0;
        if (rules.ending() == Ending.EQUAL_TURNS && place > 0
                && chance.below(2) == 0) {
            scores[players - 1] = rules.target() + distance() % LUCKY_TURN;
        }
        int round = rules.rounds() == 0 ? 1 : chance.below(2) == 0
                ? rules.rounds() : 2 + chance.below(rules.rounds() - 1);
        return rules.positionInRound(round, place, scores).withBusts(busts);
    }

    private int distance() {
        int most = DISTANCES[chance.below(DISTANCES.length)]
                / GreedSettings.POINT_STEP;
        return (most - chance.below(most / 2 + 1)) * GreedSettings.POINT_STEP;
    }

    /**
     * A moderator starts only from the beginning, so this takes the steps
     * itself.
     */
    private void takeTurn(int player, GreedState start, boolean lucky) {
        long cost = 0;
        GreedState state = start;
        int rolls = 0;
        do {
            Dice dice = lucky && rolls++ < LUCKY_ROLLS
                    && state.turn().points() < LUCKY_TURN ? luckyRoll(state)
                            : roll(state);
            Meter.take();
            state = state.roll(dice);
            if (state.phase() == Phase.MOVE) {
                state = state
                        .play(strategies.get(player).choose(state, chance));
            }
            cost += Meter.take();
        } while (!state.isBetweenTurns() && state.phase() != Phase.OVER);
        Meter.add((int) Math.min(Integer.MAX_VALUE, cost));
        report((lucky ? "lucky turn of " : "turn of ")
                + offered.get(player).name(), start);
    }

    private Dice roll(GreedState state) {
        return Dice.roll(state.diceToRoll(), state.die(), chance);
    }

    /** Every die scores, which tempts any player to roll on. */
    private Dice luckyRoll(GreedState state) {
        Dice dice = roll(state);
        for (int tries = 0;
                tries < LUCKY_TRIES
                        && (state.rules().scoring().worthOfKeep(dice) == 0
                                || state.roll(dice).phase() != Phase.MOVE);
                tries++) {
            dice = roll(state);
        }
        return dice;
    }

    /**
     * A hint with nothing worked out for the turn yet, and what a tutor would
     * ask on top.
     */
    private void hint(GreedState start) {
        int atStake = LEAST_AT_STAKE + distance() % LUCKY_TURN;
        GreedState due = chance.below(2) == 0 || atStake >= start.mostTotal()
                ? start : start.withTurn(atStake,
                        1 + chance.below(start.rules().dice()));
        GreedState state = due.roll(luckyRoll(due));
        while (state.phase() != Phase.MOVE) {
            state = due.roll(roll(due));
        }
        Meter.take();
        if (state.players() == 1) {
            Hint.of(soloJudge, state, 1);
            report("hint", state);
            return;
        }
        GreedMove best = advisor.rank(state).get(0).move();
        advisor.winChance(state, best);
        advisor.isExact(state);
        TurnOdds.bustChance(state.rules(), state.turn().diceAfter(best.keep()));
        report("hint", state);
    }
}
