package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.microemu.util.MemoryRecordStoreManager;

/**
 * Plays both games to the end on each size of screen. Every frame is checked
 * for clipped and overlapping text.
 */
class WholeGamesIT extends PhoneTestCase {
    @ParameterizedTest
    @ValueSource(strings = {"240x389", "240x320", "176x208"})
    void greedWithFourPlayers(String size) throws Exception {
        Phone phone = start(size, seedFor("152234")).shoot("title")
                .press(FOUR_PLAYERS).shoot("setup").press("FF").shoot("choose");
        phone.press("DRR3").shoot("refused").press("9").await("to win");
        phone.shoot("hint").press("*").shoot("aside").press("#").shoot("menu")
                .press("DF").shoot("help").press("F").expect("Help 2/")
                .press("##");
        playUntil(phone, "> Gambler");
        phone.await("Gambler rolls");
        phone.shoot("computer");
        playUntil(phone, " wins with ");
        phone.shoot("won").press("*").expect("Your turn");
    }

    @ParameterizedTest
    @ValueSource(strings = {"240x389", "240x320", "176x208"})
    void bustsAndHotDice(String size) throws Exception {
        start(size, seedWhere(GreedState::isBetweenTurns))
                .press(FOUR_PLAYERS + "FF").expect("Bust!").shoot("bust");
        useStore(new MemoryRecordStoreManager());
        start(size, seedFor("123456")).press(FOUR_PLAYERS + "FF")
                .expect("Roll all again").shoot("hot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"240x389", "240x320", "176x208"})
    void aNewDiceGame(String size) throws Exception {
        Phone phone = start(size, 1).press("FRDLF").expect("How many dice?")
                .press("21F").expect("Pick 1 to 20 dice").press("20F");
        playUntil(phone, "Sides for");
        phone.shoot("new-dice").press("*");
        playUntil(phone, "How many dice?");
        phone.shoot("new-dice-pips");
        playUntil(phone, " wins with ");
    }

    @ParameterizedTest
    @EnumSource
    void everyPresetFitsTheSmallestScreen(Preset preset) throws Exception {
        Phone phone = start("176x208", 1)
                .press("FD" + "R".repeat(preset.ordinal()) + "DRRF");
        assertTrue(playUntil(phone, " wins with ")
                .shows("To " + Text.number(preset.rules().target())));
    }
}
