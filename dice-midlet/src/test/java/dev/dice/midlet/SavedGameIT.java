package dev.dice.midlet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Moderator;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.GameRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreNotFoundException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.microemu.util.MemoryRecordStoreManager;

class SavedGameIT extends PhoneTestCase {
    @Test
    void aMidletDestroyedMidTurnContinuesTheSameGame() throws Exception {
        long seed = seedFor("152234");
        Phone phone = start(STANDARD, seed).press(FOUR_PLAYERS + "F.F*")
                .expect("Set aside");
        String midTurn = phone.screen().toString();
        GameRecord<?, ?> record = GameRecord.read(store().game());
        assertTrue(record.followsSeed() && !record.state().isBetweenTurns());
        String ending = playUntil(phone, " wins with ").toString();

        start(STANDARD, seed).press("FF.F*").expect("Set aside");
        phone = start(STANDARD, 0).expect("Continue").press("F.");
        assertEquals(midTurn, phone.screen().toString());
        assertEquals(ending, playUntil(phone, " wins with ").toString());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFinishedGameIsGoneWhileItsEndStillShows(boolean storeFills)
            throws Exception {
        Phone phone = start(STANDARD, seedFor("111234"))
                .press("FDD" + "LLLLLLLLLLLLLLLLLL" + "F.F")
                .expect("Bank 1,000");
        assertNotEquals("", store().game());
        store().setFull(storeFills);
        phone.press("0").expect("Player wins");
        assertEquals("", store().game());
    }

    @Test
    void theFirstReleasesSetUpOpensWhole() throws Exception {
        store().put("SETUP", released("SETUP"));
        start(STANDARD, 1).press("F").expect(
                "Game Greed Rules farkle Play to 3,000 Opponents 3 Opponent "
                        + "1 coward Opponent 2 max-score Opponent 3 random");
    }

    @Test
    void theFirstReleasesGameResumesToTheSameStateAndRolls() throws Exception {
        store().put("GAME", released("GAME"));
        Phone phone = start(STANDARD, 1)
                .expect("Farkle, to 3,000 Player 0 Coward 0 Max-score 1,950 "
                        + "Random 2,400")
                .shoot("continue").press("F.").expect("Player +300 0")
                .expect("keep keep roll roll Set aside Keeping 1 1 for 200 "
                        + "makes 300.");
        assertEquals(released("GAME"), store().game());

        Moderator<GreedState, GreedMove> twin =
                resumeOnDesktop(released("GAME"));
        while (twin.state().seat() == 0) {
            twin.play(twin.state().turn().bestKeep().andRoll());
            twin.step();
            phone.press("*#").expect("Paused");
            assertEquals(twin.state(), GameRecord.read(store().game()).state());
            phone.press("#");
        }
        playUntil(phone, " wins with ");
    }

    @Test
    void aReleasedSaveWithoutItsEarlierTurnsOpensWhole() throws Exception {
        for (String name : List.of("GAME", "SETUP")) {
            store().put(name, Files
                    .readString(Path.of("../compatibility/1.1.0/phone", name)));
        }
        start(STANDARD, 1).expect("Player 1,000 Clever 2,150 Clever 2 850")
                .press("F.").expect("Round 3 of 10. Player, your turn.");
        start(STANDARD, 1).press("DF").expect("farkle-ten Opponents 2");
    }

    @Test
    void aDamagedSaveGivesARemarkAndCanBeReplaced() throws Exception {
        store().put("GAME", released("GAME").replace("\nend", ""));
        start("128x160", 1).expect("cannot be read").shoot("damaged")
                .press("FFDF.").expect("your turn");
        assertEquals(1, GameRecord.read(store().game()).seed());
    }

    @Test
    void aFullStoreIsShownUntilASaveSucceeds() throws Exception {
        store().setFull(true);
        Phone phone = start(STANDARD, seedFor("152234")).press("FF.F")
                .expect("Keeping 1 5").expect("Not saved").press("#")
                .expect("This game is not saved. The phone's store is full.")
                .expect("Exit without saving");
        store().setFull(false);
        assertFalse(phone.press("#0").screen().shows("Not saved"));
        phone.press("#").expect("Save and exit");
    }

    @Test
    void aStoreThatWillNotOpenGivesARemark() throws Exception {
        try (Phone phone =
                new Phone(STANDARD, "1", new MemoryRecordStoreManager() {
                    @Override
                    public RecordStore openRecordStore(String name,
                            boolean create)
                            throws RecordStoreNotFoundException {
                        throw new RecordStoreNotFoundException("damaged");
                    }
                })) {
            phone.expect("cannot be read").press("FFDF.").expect("Not saved")
                    .press("#").expect("store is damaged");
        }
    }
}
