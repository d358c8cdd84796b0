package dev.dice.app.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.setup.Assistance;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.view.BoardView;
import dev.dice.app.view.Offer;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.View;
import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.SplitMix64;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.record.Rolls;
import dev.dice.testing.GreedArbitraries;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class HouseRulesTableTest {

    private static final int ACTIONS = 60;
    private static final List<String> OPPONENTS =
            List.of("human:Bo", "random", "clever", "max-score", "expert");
    private static final List<String> TYPED =
            List.of("take", "fresh", "bust", "roll", "bank", "1");

    @Provide
    Arbitrary<GreedRules> rules() {
        return GreedArbitraries.rules();
    }

    @Property(tries = 60, seed = "14", shrinking = ShrinkingMode.OFF)
    void noActionsWedgeAGameAndItsSaveResumesEqual(
            @ForAll("rules") GreedRules rules, @ForAll Style style,
            @ForAll long seed) {
        Random random = new Random(seed);
        FakeFrontEnd front = new FakeFrontEnd(style);
        front.holdSolves(true);
        List<String> opponents = random
                .ints(rules.minPlayers() - 1 + random.nextInt(2),
                        style == Style.KEYPAD ? 1 : 0, OPPONENTS.size())
                .mapToObj(OPPONENTS::get).toList();
        front.controller()
                .start(new GameChoice(rules, "Ann", opponents,
                        GameChoice.BY_LOT,
                        style != Style.KEYPAD && random.nextBoolean()
                                ? Rolls.TYPED : Rolls.SEEDED,
                        new Assistance(random.nextBoolean(), 0)));
        front.settle().act(Command.ESTIMATE);
        for (int i = 0; i < ACTIONS && front.table().stage() != Stage.OVER;
                i++) {
            assertNotEquals(Stage.WATCH, front.table().stage(), front::log);
            if (random.nextBoolean()) {
                Action way = wayOn(front.table(), random);
                assertTrue(front.controller().act(way), front::words);
                front.settle();
            } else {
                front.act(anyAction(random));
            }
            assertFalse(front.words().contains("No advice"), front::words);
            assertEquals("", front.table().unsaved());
        }
        if (front.table().stage() == Stage.OVER) {
            front.act(Command.REVIEW);
            assertEquals(style != Style.KEYPAD,
                    front.controller().view() instanceof View.Review,
                    front::words);
        } else {
            assertResumesEqual(front);
        }
    }

    /** An answer of fresh is saved only by its roll, so that is made first. */
    private static void assertResumesEqual(FakeFrontEnd front) {
        while (front.table().stage() == Stage.ENTER_ROLL) {
            front.act(wayOn(front.table(), new Random(front.log().hashCode())));
        }
        TableView before = front.table();
        if (before.stage() == Stage.OVER) {
            return;
        }
        String save = front.storage().latest();
        FakeFrontEnd resumed = front.relaunch();
        resumed.holdSolves(true);
        TableView after = resumed.act(Command.CONTINUE).table();
        assertEquals(List.of(before.title(), before.seats(), before.goal()),
                List.of(after.title(), after.seats(), after.goal()));
        assertEquals(before.stage().isDeciding(), after.stage().isDeciding());
        assertEquals(faces(before), faces(after));
        assertEquals(save, resumed.storage().latest());
    }

    private static List<Integer> faces(TableView table) {
        return ((BoardView.Greed) table.board()).dice().stream()
                .map(BoardView.TableDie::face).toList();
    }

    private static Action wayOn(TableView table, Random random) {
        if (table.stage() == Stage.ENTER_ROLL) {
            return new Action.Enter(Dice
                    .roll(((BoardView.Greed) table.board()).diceDue(),
                            Die.SIX_SIDED, new SplitMix64(random.nextLong()))
                    .toString());
        }
        List<Command> open = table.offers().stream().filter(Offer::enabled)
                .map(Offer::command).filter(command -> command != Command.UNDO)
                .toList();
        return open.get(random.nextInt(open.size()));
    }

    private static Action anyAction(Random random) {
        int die = random.nextInt(Die.SIX_SIDED.sides());
        List<Action> actions =
                List.of(new Action.ToggleDie(die), new Action.KeepFace(die + 1),
                        new Action.Enter(TYPED.get(die)), Command.ROLL,
                        Command.BANK, Command.TAKE, Command.FRESH, Command.HINT,
                        Command.UNDO, Command.YES, Command.NO, Command.SKIP);
        return actions.get(random.nextInt(actions.size()));
    }
}
