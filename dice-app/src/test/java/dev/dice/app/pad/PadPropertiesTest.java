package dev.dice.app.pad;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.app.FakeStorage;
import dev.dice.core.Chance;
import dev.dice.core.Fact;
import dev.dice.core.Moderator;
import dev.dice.core.Phase;
import dev.dice.core.SplitMix64;
import dev.dice.core.Takeover;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.testing.GreedArbitraries;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PadPropertiesTest {
    private static final int MAX_TURNS = 150;
    private static final int MAX_ENTRIES = 40;
    private static final List<String> NAMES =
            List.of("A B C D E F G H I J K L".split(" "));
    private static final List<Entry> TURNS = Pads
            .entries("bust bust bust skip 50 100 125 200 350 600 -100 win");

    @Provide
    Arbitrary<GreedRules> rules() {
        return GreedArbitraries.rules();
    }

    @Property(seed = "1", tries = 150)
    void endsAsTheEnginesGameDid(@ForAll("rules") GreedRules rules,
            @ForAll long seed) {
        int players = rules.minPlayers() + new SplitMix64(seed)
                .below(rules.maxPlayers() - rules.minPlayers() + 1);
        Moderator<GreedState, GreedMove> game =
                new Moderator<>(rules, Fixtures.anyMovers(players), seed);
        PadKeeper keeper =
                PadKeeper.start(Pad.start(rules, NAMES.subList(0, players)),
                        new FakeStorage().newSlot());
        game.addListener(event -> {
            for (Fact fact : event.facts()) {
                Entry entry = fact instanceof Fact.Banked bank
                        ? Entry.turn(String.valueOf(bank.points()))
                        : fact instanceof Fact.Bust ? Entry.BUST
                                : fact instanceof Fact.WinningRoll ? Entry.WIN
                                        : null;
                if (entry != null) {
                    // Nothing that the engine allowed may be questioned.
                    keeper.enter(entry, false);
                    assertAlike(event.after(), keeper.pad());
                }
            }
        });
        while (game.state().phase() != Phase.OVER
                && keeper.pad().size() < MAX_TURNS) {
            game.step();
        }
        assertAlike(game.state(),
                PadRecord.read(PadRecord.write(keeper.pad())));
    }

    /** Scores, openings, busts, the round, the turn and the winner. */
    private static void assertAlike(GreedState game, Pad pad) {
        assertEquals(game.phase() == Phase.OVER, pad.isOver());
        assertEquals(pad.isOver() ? game : game.withTurn(0, game.diceToRoll()),
                pad.state().position());
        assertEquals(game.offer().map(Takeover::points),
                pad.position().offer().map(Takeover::points));
    }

    @Property(seed = "2", tries = 150)
    void aCorrectionEqualsTheRightValueAtFirst(
            @ForAll("rules") GreedRules rules, @ForAll long seed) {
        Chance chance = new SplitMix64(seed);
        Pad empty = Pad.start(rules,
                NAMES.subList(0, 1 + chance.below(NAMES.size())));
        FakeStorage storage = new FakeStorage();
        PadKeeper slipped = PadKeeper.start(empty, storage.newSlot());
        List<Entry> entries = enterSome(slipped, chance);
        List<PadTurn> turns = slipped.pad().turns();
        int index = chance.below(turns.size());
        Entry right = TURNS.get(chance.below(TURNS.size()));
        String wrong = storage.latest();
        slipped.fix(turns.get(index).round(), turns.get(index).seat(), right,
                true);

        PadKeeper careful = PadKeeper.start(empty, new FakeStorage().newSlot());
        int turn = 0;
        for (int i = 0; i < entries.size() && !careful.pad().isOver(); i++) {
            Entry entry = entries.get(i);
            careful.enter(entry.isTurn() && turn++ == index ? right : entry,
                    true);
        }
        Pad saved = PadRecord.read(storage.latest());
        assertEquals(careful.pad().state(), saved.state());
        assertEquals(careful.pad().turns(),
                saved.turns().stream().filter(PadTurn::counted).toList());
        assertEquals(entries.size(), saved.size());
        slipped.undo();
        assertEquals(wrong, storage.latest());
    }

    /** Starts with a turn; then people also come and go. */
    private static List<Entry> enterSome(PadKeeper keeper, Chance chance) {
        List<Entry> entries = new ArrayList<>();
        while (entries.size() < MAX_ENTRIES && !keeper.pad().isOver()) {
            Entry entry = anyEntry(keeper.pad(), chance);
            keeper.enter(entry, true);
            entries.add(entry);
        }
        return entries;
    }

    private static Entry anyEntry(Pad pad, Chance chance) {
        int seat = chance.below(NAMES.size() * 2 * 2);
        if (pad.size() == 0 || seat > pad.names().size()
                || seat == NAMES.size() || pad.names().size() == 1) {
            return TURNS.get(chance.below(TURNS.size()));
        }
        return pad.isOut(seat) ? Entry.join(NAMES.get(seat))
                : Entry.leave(NAMES.get(seat));
    }
}
