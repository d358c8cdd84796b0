package dev.dice.app.houserules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.rulefile.ShownSettings;
import dev.dice.app.view.SetupRow;
import dev.dice.core.Dice;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.DistinctRoll;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.PatternWorth;
import dev.dice.core.greed.Preset;
import dev.dice.core.settings.SettingFields;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class RuleEditorTest {
    private RuleEditor editor = new RuleEditor(Fixtures.greed("greed"));

    private EditorRow row(String key) {
        return editor.rows().stream().filter(row -> row.key().equals(key))
                .findFirst().orElseThrow();
    }

    private List<String> refused() {
        return editor.rows().stream().filter(row -> !row.problem().isEmpty())
                .map(EditorRow::key).toList();
    }

    /** The values of a row's controls are parted by slashes. */
    private void enter(String key, String values) {
        editor.enter(key, List.of(values.split("/", -1)));
    }

    private String value(String key) {
        return String.join("/", row(key).input().values());
    }

    /** Takes entries such as "dice=5; aaabb=points/1500". */
    private void enterAll(String entries) {
        for (String entry : entries.split("; ")) {
            enter(entry.split("=")[0], entry.split("=")[1]);
        }
    }

    @Test
    void pitsOpenAsTheirEndsWithRoomForOneMore() {
        editor = new RuleEditor(Fixtures.greed("greed pits=700-795,1200-1295"));
        assertEquals("700/795/1,200/1,295//", value("pits"));
    }

    /** Does what a person would, who knows nothing but the rows on offer. */
    private void copy(Settings wanted, Setting<?> setting) {
        Object value = wanted.get(setting);
        String key = setting.key();
        if (value instanceof PatternWorth) {
            StringBuilder faces = new StringBuilder();
            key.chars().forEach(
                    c -> faces.append(c >= 'a' ? c - 'a' + 1 : c - '0'));
            key = editor.add(Dice.parse(faces.toString()), key.startsWith("a"));
        }
        if (row(key).input().kind() != EditorRow.Kind.COMBINATION) {
            enter(key, value.toString());
            return;
        }
        PatternWorth worth = PatternWorth.parse(value.toString());
        String how = Text.key(worth.kind().name());
        assertTrue(row(key).input().choices().stream()
                .anyMatch(choice -> choice.value().equals(how)), how);
        enter(key, how + "/" + (worth.number() == 0 ? "" : worth.number()));
    }

    @ParameterizedTest
    @CsvFileSource(files = "../dice-core/src/test/resources/rule-sets.tsv",
            delimiter = '\t', numLinesToSkip = 1)
    void everyRealTableCanBeEntered(String name, String table) {
        Settings basic = Preset.BASIC.settings();
        GreedRules wanted = Preset.BASIC.rules()
                .with(SettingFields.take(
                        new Fields(table == null ? "" : table.replace(";", "")),
                        basic, List.of()));
        editor = new RuleEditor(Preset.BASIC.rules());
        SettingFields.changed(wanted.settings(), basic)
                .forEach(setting -> copy(wanted.settings(), setting));
        assertEquals(List.of(), refused(), name);
        GreedRules entered = (GreedRules) editor.rules();
        assertEquals(wanted.explainPlay(), entered.explainPlay(), name);
        assertEquals(wanted.scoring().winningRolls(),
                entered.scoring().winningRolls(), name);
        for (int dice = 1; dice <= wanted.dice(); dice++) {
            for (DistinctRoll roll : DistinctRoll.all(dice)) {
                assertEquals(wanted.scoring().worthOfKeep(roll.dice()),
                        entered.scoring().worthOfKeep(roll.dice()),
                        name + ": " + roll.dice());
            }
        }
    }

    @Test
    void loadedDiceAreTypedByNameAndLaterSeatsShowOnceSet() {
        editor = new RuleEditor(Fixtures.greed("basic loadout-4=pie"));
        editor.enter("loadout-1", List.of("2 x Odd"));
        assertEquals(Fixtures.greed("basic loadout-4=pie loadout-1=2 x odd"),
                editor.rules());
        assertEquals(List.of("loadout", "loadout-1", "loadout-2", "loadout-4"),
                editor.rows().stream().map(EditorRow::key)
                        .filter(key -> key.startsWith("loadout")).toList());
    }

    @Test
    void everySettingHasARowThatTakesItsOwnValues() {
        for (NamedRules named : RuleWords.builtIn()) {
            editor = new RuleEditor(named.rules());
            for (Setting<?> setting : ShownSettings.of(named.rules())) {
                assertTrue(new EditorFields(named.rules()).find(setting.key())
                        .isPresent(), setting.key());
            }
            for (EditorRow row : editor.rows()) {
                editor.enter(row.key(), row.input().values());
                assertTrue(editor.isSound(), row.key());
            }
            assertEquals(named.rules(), editor.rules());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            target      | Game, Play to, NUMBER, 10,000
            dice        | Game, Dice, CHOICE, 6
            rounds      | Game, Fixed rounds, NUMBER_OR_OFF, , folded
            straight    | Scoring, Straight, COMBINATION, points/1,000
            aaabb       | Scoring, Full house, COMBINATION, usual/
            111111      | Scoring, Six 1s, COMBINATION, usual/
            5           | Scoring, A 5, COMBINATION, usual/, folded
            hot-dice    | Turns, Hot dice, CHOICE, optional, folded
            piggyback   | Turns, Piggyback, SWITCH, off, folded
            pits        | Turns, Pits, RANGES, /, folded
            """)
    void speaksInAPlayersWords(String key, String words) {
        EditorRow row = row(key);
        assertEquals(words,
                String.join(", ", row.place().group(), row.label(),
                        row.input().kind().name(), value(key))
                        + (row.place().folded() ? ", folded" : ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aaabb=usual/1 500                   | aaabb=1500
            aaabb=usual/1500; aaabb=points/     | ''
            aaabb=usual/1500; aaabb=win/1500    | aaabb=win
            straight=off/1,000                  | straight=0
            straight=at-least/1,000 | straight=0 123456=at-least-1000
            triple-ones=usual/300               | triple-ones=300
            triple-ones=usual/100               | 111=100
            triple-ones=usual/300; aaa=usual/50 | aaa=50 111=300
            pits=1,200/1 295//; extend=on       | pits=1200-1295 extend=on
            pits=0/100/200/300; pits=//200/300  | pits=200-300
            """)
    void entriesBecomeTheSimplestSettings(String entries, String changes) {
        enterAll(entries);
        assertEquals(List.of(), refused());
        assertEquals(Fixtures.greed("greed " + changes), editor.rules());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aaabb=points/                 | Enter the number too.
            aaabb=usual/7                 | a multiple of 5
            aaabb=usual/99999999999       | too large
            aaaa=times-triple/500         | 1 to 100 times
            pits=700/                     | both ends
            pits=700/600                  | the lower first
            wipe=on; bust-penalty=500     | lose all' and 'Three busts' do not
            aaa=off/; aaaa=times-triple/2 | Four alike' and 'Three alike' do
            """)
    void aProblemNamesRowsAndNoKeys(String entries, String words) {
        enterAll(entries);
        String problem = row(refused().get(0)).problem();
        assertTrue(problem.replaceAll("[\u201c\u201d]", "'").contains(words),
                problem);
    }

    @Test
    void anEndlessTurnNamesItsRows() {
        enter(editor.add(Dice.of(2), true), "points/50");
        assertTrue(row("a").problem().startsWith(
                "\u201cAny die\u201d does not fit: a player could always"),
                row("a").problem());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rounds=10       | target ending floor
            bust-penalty=50 | ''
            dice=5          | aaaaaa straight three-pairs four-and-pair \
            two-triples 111111 floor
            """)
    void rowsThatPlayNoPartSaySo(String entries, String keys) {
        enterAll(entries);
        assertEquals(keys,
                String.join(" ", editor.rows().stream()
                        .filter(row -> row.idle()
                                && row.help().startsWith("Plays no part"))
                        .map(EditorRow::key).toList()));
    }

    @Test
    void anyPatternIsARowThatCanBeRemovedAndAddedAgain() {
        editor = new RuleEditor(Fixtures.greed("greed aab=50 1234=win"));
        assertEquals("Dice like 2 2 3", row("aab").label());
        assertEquals(new EditorRow.Place("Scoring", false, true),
                row("1234").place());
        assertEquals("win/", value("1234"));
        editor.remove("aab");
        assertEquals(Fixtures.greed("greed 1234=win"), editor.rules());
        assertThrows(NoSuchElementException.class, () -> row("aab"));
        assertEquals("aab", editor.add(Dice.parse("616"), true));
        assertEquals("usual/", value("aab"));
        assertEquals("low-straight", editor.add(Dice.parse("54321"), false));
        assertThrows(IllegalArgumentException.class,
                () -> editor.add(Dice.of(), true));
    }

    @ParameterizedTest
    @CsvSource("200, 6")
    void aPatternTooManyWaitsUntilAnotherIsRemoved(int most, int dice) {
        Settings full = Preset.BASIC.settings();
        for (DistinctRoll roll : DistinctRoll.all(dice).subList(0, most)) {
            full = full.with(roll.dice().toString(), "500");
        }
        editor = new RuleEditor(Preset.BASIC.rules().with(full));
        enter("aaabb", "win/");
        assertEquals(List.of("aaabb"), refused());
        editor.remove(GreedSettings.patterns(full).get(1).key());
        assertTrue(editor.isSound());
    }

    @Test
    void aCombinationOffersOnlyWhatItsDiceAllow() {
        assertEquals(
                List.of("As usual", "Points", "At least", "Wins the game",
                        "Does not score"),
                row("aabb").input().choices().stream()
                        .map(SetupRow.Choice::caption).toList());
    }

    @Test
    void aChoiceIsPutInWords() {
        assertEquals(
                new SetupRow.Choice("forced", "Forced: roll them all again"),
                row("hot-dice").input().choices().get(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"opening|77|a multiple of 5 from 0 (off) to 100,000",
                    "target|10.000|a whole number from 1 to 1,000,000",
                    "target|''|a whole number from 1 to 1,000,000"})
    void keepsARefusedValueInItsRow(String key, String typed, String range) {
        enter(key, typed);
        enter("straight", "points/ 1 500");
        assertEquals(typed, value(key));
        assertEquals("Enter " + range + ".", row(key).problem());
        assertEquals(List.of(key), refused());
        assertFalse(editor.isSound());
        assertEquals(Fixtures.greed("greed straight=1500"), editor.rules());
    }

    @Test
    void anEmptyRowTurnsARuleOff() {
        enterAll("opening=500; opening= ; straight=points/");
        assertEquals(Fixtures.greed("basic"), editor.rules());
    }

    @Test
    void aValueThatDoesNotFitWaitsForTheOthers() {
        enter("first-throw", "5000");
        enter("opening", "500");
        assertEquals(List.of("first-throw"), refused());
        assertTrue(row("first-throw").problem().contains(
                "\u201cFirst roll\u201d does not fit: no roll can reach "
                        + "5,000"));
        assertEquals(Fixtures.greed("greed opening=500"), editor.rules());
        enter("straight", "points/5000");
        assertTrue(editor.isSound());
        assertEquals(
                Fixtures.greed(
                        "greed opening=500 straight=5000 first-throw=5000"),
                editor.rules());
    }

    @Test
    void aClashIsShownAtTheRowThatWasChanged() {
        enter("straight", "points/5000");
        enter("first-throw", "5000");
        enter("dice", "5");
        assertEquals(List.of("dice"), refused());
        enter("first-throw", "300");
        assertEquals(
                Fixtures.greed("greed dice=5 straight=5000 first-throw=300"),
                editor.rules());
    }

    @ParameterizedTest
    @CsvSource({"win/, wins", "points/1500, 'scores 1,500'",
            "points/0, scores 200"})
    void aCombinationSaysWhatItsDiceNowScore(String values, String help) {
        enter("aaabb", values);
        assertEquals(help, row("aaabb").help());
    }

    @Test
    void aRowThatHasBeenUsedStaysInView() {
        enterAll("piggyback=on; piggyback=off");
        assertFalse(row("piggyback").place().folded());
    }

    @ParameterizedTest
    @CsvSource({"700/795, 700/795//", "700/, 700/", "/795, /795"})
    void aFreeRowFollowsOnlyAWholePit(String typed, String shown) {
        enter("pits", typed);
        assertEquals(shown, value("pits"));
    }
}
