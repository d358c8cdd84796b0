package dev.dice.app.loadout;

import static dev.dice.core.fixtures.Fixtures.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import dev.dice.core.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiceCollectionTest {
    private static final DiceCollection OWNED = DiceCollection.EMPTY
            .withTyped("2 x weighted, 9:1:1:1:1:j1, ambrose")
            .withGame("odd", "500");

    private static String titles(DiceCollection collection, int game,
            String sought) {
        return collection.rows(game, sought).stream()
                .map(row -> row.title() + " " + row.count()).toList()
                .toString();
    }

    @Test
    void isRemembered() {
        assertEquals(
                "dice-collection "
                        + "1\n500\nodd\nweighted,weighted,9:1:1:1:1:j1,ambrose",
                OWNED.save());
        assertEquals(OWNED, DiceCollection.read(OWNED.save()));
        assertEquals(DiceCollection.EMPTY,
                DiceCollection.read(DiceCollection.EMPTY.save()));
        assertEquals(DiceCollection.EMPTY, DiceCollection.read(""));
        assertTrue(refusal(
                () -> DiceCollection.read("dice-collection 2\n500\noff\n"))
                .contains("another version"));
    }

    @Test
    void listsOneGamesDiceAndAllThatAreOwned() {
        assertEquals("[Ambrose's die 1]", titles(OWNED, 2, "AMBROSE’S"));
        assertEquals("[]", titles(OWNED, 2, "alfonse"));
        assertEquals("[Alfonse's die 0]", titles(OWNED, 1, "alfonse"));
        assertEquals("9:1:1:1:1:j1", OWNED.rows(2, "").get(0).title());
    }

    @Test
    void aCountIsSetAndStopsAtAWholeHand() {
        LoadedDie weighted = LoadedDie.parse("weighted");
        assertEquals(0, OWNED.with(weighted, 0).count(weighted));
        assertEquals(OWNED.rules(Loadout.OFF).dice(),
                OWNED.withTyped("9 x weighted").count(weighted));
    }

    @Test
    void aWrongGameIsRefused() {
        assertTrue(
                refusal(() -> OWNED.withGame("od", "500")).contains("'odd'"));
        assertTrue(
                refusal(() -> OWNED.withGame("", "lots")).contains("target"));
    }

    @Test
    void theRankingComesBackFromPlainNumbers() {
        DiceCollection few = DiceCollection.EMPTY
                .withTyped("misfortune, weighted").withGame("", "500");
        String saved = BestDice.find(few, share -> {
        });
        List<BestDice.Entry> ranked = BestDice.recall(few, saved);
        assertEquals(List.of(), BestDice.recall(OWNED, saved));
        assertEquals(List.of(), BestDice.recall(few, saved + "x"));
        assertEquals(
                "[weighted, 5 x fair, misfortune, weighted, 4 x fair, 6 x "
                        + "fair, misfortune, 5 x fair]",
                ranked.stream()
                        .map(BestDice.Entry::dice)
                        .toList().toString());
        assertEquals("50.0% to win, 564 a turn",
                ranked.get(2).figures());
    }

    @Test
    void aDamagedCollectionIsReadOrRefused() {
        Fuzz.checkReadsBack(DiceCollection::read, DiceCollection::save,
                OWNED.save());
    }

    /** The same reader takes {@code loadout --own}. */
    @Test
    void mistypedDiceAreAddedOrRefused() {
        Fuzz.checkReadsBack(DiceCollection.EMPTY::withTyped,
                read -> Text.join(",", read.owned().stream()
                        .map(LoadedDie::name).toList()),
                "2 x odd, lucky; Devil's head die", "9:1:1:1:1:j1 x3 + pie");
    }
}
