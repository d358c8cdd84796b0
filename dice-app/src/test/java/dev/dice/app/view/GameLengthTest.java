package dev.dice.app.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameLengthTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10000 | 1 | 0  | to 10,000 | to 10,000
            0     | 3 | 10 | 10 rounds | round 3 of 10
            """)
    void isToldByTargetOrByRounds(int target, int round, int rounds,
            String whole, String progress) {
        GameLength length = new GameLength(target, round, rounds, false);
        assertEquals(whole, length.whole());
        assertEquals(progress, length.progress());
    }

    @ParameterizedTest
    @CsvSource({"1000, 250, 20, 5", "1000, -500, 20, 0", "1000, 1500, 20, 20",
            "0, 250, 20, 0", "1000000, 500000, 10000, 5000"})
    void aScoresBarStaysWithinItsTrack(int target, int score, int parts,
            int filled) {
        assertEquals(filled,
                new GameLength(target, 1, 0, false).share(score, parts));
    }
}
