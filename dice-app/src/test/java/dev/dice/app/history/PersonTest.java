package dev.dice.app.history;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.app.pad.PadRecord;
import dev.dice.app.pad.Pads;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PersonTest {
    private static Person ada(String... records) {
        return Records.worked(records).people().get(0);
    }

    @Test
    void countsGamesThatWereFinishedAndWon() {
        Person ada = ada(Records.ADA_WINS, Records.UNFINISHED, Records.PAD);
        assertEquals("3 games, 2 finished, 1 won, best 1000",
                ada.games().size() + " games, " + ada.finished()
                        + " finished, " + ada.wins() + " won, best "
                        + ada.bestTurn());
    }

    @Test
    void whoHasHadNoTurnHasNoFigures() {
        assertEquals(List.of("1", "0", "-", "-", "-"),
                ada(Records.game("Ada Bo", "")).figures());
    }

    @Test
    void aFewGamesAreAPeriodEach() {
        Person ada = ada(
                Records.game("Ada Bo",
                        "1 1 1 5 3 4; bank 5; 1 1 1 2 3 4; bank 1 1 1"),
                Records.ADA_WINS);
        double lost = ada.losses().get(0);
        assertEquals(List.of(new Person.Period("1", lost, 1),
                new Person.Period("2", 0, 0)), ada.trend());
        assertEquals(Optional.of(lost / 2), ada.lostPerGame());
        assertEquals("0.0%", ada.trend().get(1).text());
    }

    @Test
    void whoeverHasPlayedMostComesFirst() {
        assertEquals(List.of("Ada", "Bo", "Cy"),
                Records.worked(Records.UNFINISHED, Records.game("Cy Ada", ""),
                        Records.game("Cy Bo", ""), Records.UNFINISHED,
                        Records.UNFINISHED, Records.game("Cy Ada", ""))
                        .people().stream().map(Person::name).toList());
    }

    @Test
    void aGameAloneIsNeitherWonNorGraded() {
        assertEquals(List.of("2", "0", "1,000", "33.3%", "-"),
                ada(Records.game("basic rounds=1", "Ada", "122346; bank"),
                        PadRecord.write(Pads.of("basic target=500", "Ada",
                                "0 skip 1000")))
                        .figures());
    }
}
