package dev.dice.cli.pad;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.RatedMove;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadKeeper;
import dev.dice.app.pad.PadOdds;
import dev.dice.app.pad.PadRecord;
import dev.dice.app.platform.SaveSlot;
import dev.dice.cli.io.Host;
import dev.dice.cli.save.Saves;
import dev.dice.core.Chance;
import dev.dice.core.Dice;
import dev.dice.core.fixtures.Mutations;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.GameRecord;
import dev.dice.core.text.Text;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Mistyped lines, in numbers that only a pad with no file and no real advisor
 * has time for.
 */
class PadPlayTest {
    private static final List<Preset> PRESETS = List.of(Preset.ZILCH,
            Preset.CINQ_MILLE, Preset.FARKLE_TEN, Preset.RUSSIAN_FIVE_DICE);
    private static final int LINES_A_PAD = 50;
    private static final String NO_DICE = "A pad knows no dice.";

    @Test
    void mistypedLinesAreTakenOrRefused(@TempDir Path home) {
        Mutations lines = new Mutations("350", "1,000", "500!", "-500!", "bust",
                "0", "win", "skip", "Bo 600", "fix 1 Bo 450", "fix 2 Ada 0!",
                "join Cy", "join Mary Ann", "leave Cy", "leave Bo", "undo",
                "redo", "sheet", "hint 350 3");
        Saves saves = new Saves(home);
        SaveSlot unused = saves.newSlot();
        int entries = 0;
        for (int pad = 0; pad * LINES_A_PAD < Mutations.INPUTS; pad++) {
            String typed = Stream.generate(lines::next).limit(LINES_A_PAD)
                    .collect(Collectors.joining("\n"));
            StringWriter said = new StringWriter();
            MemorySlot slot = new MemorySlot();
            GreedRules rules = PRESETS.get(pad % PRESETS.size()).rules();
            PadKeeper keeper = PadKeeper
                    .start(Pad.start(rules, List.of("Ada", "Bo")), slot);
            new PadPlay(new Host(new StringReader(typed), new PrintWriter(said),
                    new PrintWriter(said), Map.of(), false), saves,
                    new PadOdds(players -> new EvenChances(rules)), keeper)
                    .run();

            String text = String.join(" ", said.toString().lines().toList());
            assertEquals(Text.printable(text), text, typed);
            assertFalse(text.contains("For input string"), typed);
            assertEquals(PadRecord.write(keeper.pad()), slot.text, typed);
            assertEquals(keeper.pad().scores(),
                    PadRecord.read(slot.text).scores(), typed);
            entries += keeper.pad().size();
        }
        unused.close(false);
        assertTrue(entries > Mutations.INPUTS / LINES_A_PAD, "" + entries);
    }

    private record EvenChances(GreedRules rules)
            implements Advisor<GreedState, GreedMove> {
        @Override
        public boolean isExact(GreedState state) {
            return false;
        }

        @Override
        public double winChance(GreedState state) {
            return 1.0 / state.players();
        }

        @Override
        public double winChance(GreedState state, GreedMove move) {
            throw new AssertionError(NO_DICE);
        }

        @Override
        public List<RatedMove<GreedMove>> rank(GreedState state) {
            throw new AssertionError(NO_DICE);
        }

        @Override
        public double luck(GreedState state, Dice roll) {
            throw new AssertionError(NO_DICE);
        }

        @Override
        public GreedMove choose(GreedState state, Chance chance) {
            throw new AssertionError(NO_DICE);
        }
    }

    private static final class MemorySlot implements SaveSlot {
        private String text = "";

        @Override
        public GameRecord<?, ?> open() {
            return GameRecord.read(text);
        }

        @Override
        public void write(String record) {
            text = record;
        }

        @Override
        public boolean append(String lines) {
            text = text.substring(0, text.lastIndexOf("\nend")) + lines
                    + "\nend\n";
            return true;
        }

        @Override
        public void close(boolean doneWith) {
            // It holds nothing but its text.
        }
    }
}
