package dev.dice.app.setup;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.FakeFrontEnd;
import dev.dice.app.action.Command;
import dev.dice.app.platform.Style;
import dev.dice.app.players.Seating;
import dev.dice.app.view.SetupRow;
import dev.dice.core.Player;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.Rolls;
import dev.dice.core.record.Seat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeatsAndRoundsTest {

    private static SetupRow row(FakeFrontEnd front, SetupRow.Field field) {
        return front.controller().setup().rows().stream()
                .filter(row -> row.field() == field).findAny().orElse(null);
    }

    private static void fill(FakeFrontEnd front, SetupRow.Field field,
            String value) {
        front.controller().setup().fill(row(front, field), value);
    }

    @ParameterizedTest
    @CsvSource({"KEYPAD", "BROWSER"})
    void fixedRoundsHaveNoTargetAndMayBePlayedAlone(Style style) {
        FakeFrontEnd front = new FakeFrontEnd(style);
        assertThrows(IllegalArgumentException.class,
                () -> fill(front, SetupRow.Field.OPPONENTS, "none"));
        fill(front, SetupRow.Field.RULES, "farkle-ten");
        assertNull(row(front, SetupRow.Field.TARGET));
        fill(front, SetupRow.Field.OPPONENTS, "none");
        assertEquals("Farkle Ten, round 1 of 10",
                front.act(Command.START).table().title());
        assertTrue(
                front.playToEnd().words().startsWith("Player finishes with"));

        FakeFrontEnd later = front.relaunch();
        assertEquals("Farkle Ten, 10 rounds, alone",
                later.controller().setup().summary());
        fill(later, SetupRow.Field.RULES, "greed");
        assertEquals(List.of("clever"),
                later.controller().setup().choice().opponents());
    }

    @Test
    void theStarterIsChosenAndRemembered() {
        FakeFrontEnd front = new FakeFrontEnd(Style.BROWSER);
        fill(front, SetupRow.Field.FIRST, "opponent");
        assertEquals("Clever",
                front.act(Command.START).table().seats().get(0).name());
        assertTrue(front.storage().latest().startsWith("dice-record 1"));
        FakeFrontEnd later = front.relaunch().act(Command.CONTINUE);
        assertEquals("opponent", row(later, SetupRow.Field.FIRST).value());
        assertEquals("Player", row(later, SetupRow.Field.NAME).value());
    }

    @Test
    void lotsFallOnEverySeatAndKeepTheOrderRoundTheTable() {
        final int seeds = 30;
        GameChoice choice = new GameChoice(Preset.GREED.rules(), "A",
                List.of("human:B", "human:C"), GameChoice.BY_LOT, Rolls.SEEDED,
                new Assistance(false, 0));
        List<Seat> listed = Stream.of("A", "B", "C")
                .map(name -> new Seat(name, Player.HUMAN)).toList();
        assertEquals(Set.of("ABC", "BCA", "CAB"), IntStream.range(0, seeds)
                .mapToObj(seed -> Seating.from(listed, choice.starter(seed))
                        .stream()
                        .map(Seat::name).collect(Collectors.joining()))
                .collect(Collectors.toSet()));
    }

    @Test
    void onAPhoneThePersonStarts() {
        FakeFrontEnd front = new FakeFrontEnd(Style.KEYPAD);
        front.storage().rememberSetup("first 1\n");
        assertNull(row(front, SetupRow.Field.FIRST));
        assertTrue(front.act(Command.START).table().seats().get(0).person());
    }
}
