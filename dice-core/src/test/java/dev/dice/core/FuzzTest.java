package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.facing;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.fixtures.Mutations;
import dev.dice.core.fixtures.Samples;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Loadout;
import dev.dice.core.greed.Pits;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.record.GameRecord;
import dev.dice.core.record.Positions;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import dev.dice.core.settings.SettingFields;
import dev.dice.core.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class FuzzTest {
    /** Has the lines that came with version 2. */
    private static String laterRecord() {
        Recorder<GreedState, GreedMove> recorder = new Recorder<>(
                Fixtures.greed("basic piggyback=on"),
                Fixtures.people("Ann Bo Cy"), 1, 0, Rolls.TYPED);
        Fixtures.feed(recorder.game(), "122346; bank 1; take; 22333; bank");
        recorder.game().resign(0);
        recorder.game().handOver(1, Player.human("Di"));
        return recorder.record().toString();
    }

    @Test
    void records() throws IOException {
        Fuzz.checkReadsBack(text -> GameRecord.read(text).toString(),
                Function.identity(), Samples.game(2, 1), laterRecord(),
                Files.readString(Path.of(
                        "src/test/resources/records/new-dice-v1.dice")));
    }

    @Test
    void dice() {
        Die large = new Die(NewDiceRules.STANDARD.maxSides());
        Fuzz.check(new Mutations("1 1 5", "2,3,4", "123456"),
                IllegalArgumentException.class, text -> {
                    Dice dice = Dice.parse(
                            text.length() % 2 == 0 ? Die.SIX_SIDED : large,
                            text);
                    assertEquals(dice, assertDoesNotThrow(
                            () -> Dice.parse(dice.die(), dice.toString())));
                });
    }

    @Test
    void greedMoves() {
        GreedState state = facing("farkle", "500 0", 0, "151222");
        Fuzz.check(
                new Mutations("keep 1 5", "bank", "roll", "bank _ 5 1 _ _ _"),
                IllegalArgumentException.class,
                text -> state.play(state.parseMove(text)));
    }

    @Test
    void picks() {
        NewDiceState state = NewDiceRules.STANDARD.start(2);
        Fuzz.check(new Mutations("8", "dice 1,000"),
                IllegalArgumentException.class,
                text -> state.play(state.parseMove(text)));
    }

    @Test
    void positions() {
        Fuzz.checkReadsBack(Positions::read, Positions::write,
                "zilch scores=-500,3000,0 seat=3 opened=0,1,0 "
                        + "busts=0,0,2 turn=350 roll=5,2,6",
                "farkle scores=10000,10050 winner=2",
                "new-dice max-dice=9 scores=5,70 round=4 dice=2 sides=20 "
                        + "roll=7,19",
                "greed piggyback=on scores=600,0,0 seat=2 gone=0,0,1 "
                        + "offer=600,2",
                "farkle-ten scores=50,50 first=2 ties=2,1 round=2",
                "basic extend=on scores=0,0 group=4,4,4 turn=400 left=3",
                "basic loadout-1=odd,devils-head scores=0,0 turn=300 "
                        + "in-hand=1,2,4,6 roll=1,j,1,3");
    }

    @Test
    void patterns() {
        Fuzz.checkReadsBack(Fixtures::greed,
                rules -> "basic" + Text.join("", SettingFields
                        .write(rules.settings(), Preset.BASIC.settings())),
                "basic aaabb=triple + 250 111111=win",
                "basic AAAA=2 x triple 5=off",
                "zonk aaaaa=usual 1,1,5=at least 750",
                "basic aaa=100 * face 1-2-3-4=1,000");
    }

    @Test
    void pits() {
        Fuzz.checkReadsBack(Pits::parse, Pits::toString,
                "700-795, 9,500-9,950", "0 - 50; 300\u2013500");
    }

    @Test
    void loadouts() {
        Fuzz.checkReadsBack(Loadout::parse, read -> {
            assertEquals(read, Loadout.parse(read.names()));
            return read.toString();
        }, "2 x odd, devils-head", "6:1:6:1:6:1; j1:1:1:1:1:10000",
                "Lucky die x3 + fair", "4 1 4 1 4 1");
    }
}
