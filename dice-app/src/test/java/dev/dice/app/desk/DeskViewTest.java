package dev.dice.app.desk;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.view.SeatView;
import dev.dice.core.Dice;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceState;
import dev.dice.core.newdice.Round;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a front end is given to draw. */
class DeskViewTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            greed | ''         | (Erase) (Go on) [Bust] (Undo) [Enter total]
            greed | 1          | [Erase] (Go on) [Bust] [Undo] [Enter total]
            greed | 111223     | [Erase] [Bank 1,000] (Bust) [Undo] \
            [Enter total]
            greed | BUST       | (Erase) (Bank) [Bust] [Undo] [Enter dice]
            greed | BUST 1500  | [Erase] [Bank 1,500] [Bust] [Undo] [Enter dice]
            greed | BUST 10000 GO_ON | (Erase) (Go on) (Bust) [Undo] \
            (Enter dice)
            greed piggyback=on | BUST 350 | [Erase] [Dice left?] [Bust] [Undo] \
            [Enter dice]
            greed piggyback=on | BUST 2000 /5 | (Erase) [Take over 2,000] \
            (Bust) [Undo] [Enter total]
            new-dice max-dice=3 max-sides=4 | 2 | [Erase] [Pick 2] [Undo]
            new-dice max-dice=3 max-sides=4 | 2 GO_ON 4 GO_ON | (Erase) \
            (Enter) [Undo]
            """)
    void keysSayWhatTheyWouldDo(String rules, String taps, String keys) {
        assertEquals(keys, FakeDesk.at(rules + " scores=0,0").tap(taps).view()
                .keys().stream()
                .map(key -> key.enabled() ? "[" + key.label() + "]"
                        : "(" + key.label() + ")")
                .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            52           | FACES  | 5UNDECIDED 2UNDECIDED 0UNROLLED 0UNROLLED \
            0UNROLLED
            11123        | FACES  | 1KEPT 1KEPT 1KEPT 2LEFT 3LEFT
            BUST 35      | DIGITS | ''
            """)
    void theDiceFillAsTheyAreTapped(String taps, DeskView.Keypad keypad,
            String dice) {
        DeskView.Entry entry =
                FakeDesk.at("basic dice=5 scores=0,0").tap(taps).view().entry();
        assertEquals(keypad, entry.pad());
        assertEquals(dice,
                entry.dice().stream().map(die -> die.face() + "" + die.fate())
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void theSeatsShowWhoseTurnItIs() {
        assertEquals(
                List.of(new SeatView("You", 0, true, false),
                        new SeatView("Opponent", 0, true, true)),
                FakeDesk.at("greed scores=0,0").tap("BUST").view().seats());
    }

    @Test
    void theFormAsksOnlyWhatTheRulesMind() {
        assertEquals(
                new DeskQuestions(0, false, false,
                        Preset.BASIC.rules().dice(),
                        List.of(), false),
                DeskQuestions.of(Preset.BASIC.rules()));
        assertEquals(new DeskQuestions(0, false, false, 0, List.of(), false),
                DeskQuestions.of(NewDiceRules.STANDARD));
        assertEquals(",111,222,333,444,555,666,1111,2222,3333,4444,5555,6666",
                DeskQuestions.of(greed("basic dice=5 extend=on")).groups()
                        .stream().map(dice -> dice.toString().replace(" ", ""))
                        .collect(Collectors.joining(",")));
    }

    @ParameterizedTest
    @CsvSource({"#0, You took over 2000.", "#1, You started afresh."})
    void anAnswerToAnOfferIsTold(String tap, String news) {
        assertEquals(news, FakeDesk.at("greed piggyback=on scores=0,0")
                .tap("BUST 2000 /5 " + tap).view().news().text()
                .replace(",", ""));
    }

    @ParameterizedTest
    @CsvSource({"123466 #0, turn=100 left=5", "BUST 950 GO_ON, 'scores=0,950'"})
    void theFirstMoveAndTheLastDigitCanBeTapped(String taps, String end) {
        String position = FakeDesk.at("greed scores=0,0").tap(taps).position();
        assertTrue(position.endsWith(end), position);
    }

    @ParameterizedTest
    @CsvSource({"5, Nobody earned anything.", "3, You earned 2.",
            "8, Opponent earned 3."})
    void aRoundSaysWhoEarnedWhat(String second, String news) {
        assertEquals(news,
                FakeDesk.at("new-dice max-dice=4 max-sides=6 scores=10,20")
                        .tap("2 GO_ON 6 GO_ON 5 GO_ON " + second + " GO_ON")
                        .view().news().text());
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "3, 3", "4, 3", "5, 4"})
    void exactlyTheWorthsThatSomeRollHasAreTaken(int dice, int sides) {
        NewDiceState state = Fixtures.after(NewDiceRules.STANDARD.start(2),
                dice + ";" + sides);
        Set<Integer> worths = new TreeSet<>();
        for (int roll = 0; roll < Math.pow(sides, dice); roll++) {
            int digits = roll;
            worths.add(Round.worth(Dice.of(state.die(), IntStream.range(0, dice)
                    .map(i -> digits / (int) Math.pow(sides, i) % sides + 1)
                    .toArray())));
        }
        for (int worth = 1; worth <= dice * sides + 1; worth++) {
            int typed = worth;
            if (worths.contains(worth)) {
                assertEquals(worth, Round.worth(new NewDiceDesk()
                        .enter(state, worth, 0).state().firstRoll().get()));
            } else {
                assertTrue(Fixtures
                        .refusal(() -> new NewDiceDesk().enter(state, typed, 0))
                        .startsWith("No roll of"));
            }
        }
    }

    @Test
    void anErasedRollIsTappedAgainByItsFaces() {
        assertEquals("greed scores=0,0 seat=2 roll=1,2,3,4,6,1",
                FakeDesk.at("greed scores=0,0")
                        .tap("BUST SWITCH 123466 SWITCH ERASE 1").position());
    }

    @Test
    void anEndlessTextIsNotRead() {
        assertTrue(FakeDesk.restored("long".repeat(Character.MAX_VALUE)).desk()
                .refusal().endsWith("It is too long."));
    }

    @Test
    void comingBackLooksAgainForAStoredTable() {
        FakeDesk fake = FakeDesk.at("facebook scores=0,0");
        SolveRequest first = fake.requests().get(0);
        fake.desk().receive(SolveResult.end(first, null));
        fake.desk().lookUp();
        assertEquals(List.of(first, first), fake.requests());
    }

    @ParameterizedTest
    @CsvSource({"'cinq-mille scores=0,4900', 100", "'farkle scores=0,0', 500"})
    void aTotalRightAtItsLimitIsBanked(String position, String total) {
        assertEquals("Opponent banked " + total + ".", FakeDesk.at(position)
                .tap("BUST " + total + " GO_ON").view().news().text());
    }
}
