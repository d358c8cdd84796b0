package dev.dice.app.houserules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Setting;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.text.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleEditorTest {
    private final RuleEditor editor = new RuleEditor(Fixtures.greed("greed"));

    private EditorRow row(String key) {
        return editor.rows().stream().filter(row -> row.key().equals(key))
                .findFirst().orElseThrow();
    }

    private List<String> refused() {
        return editor.rows().stream().filter(row -> !row.problem().isEmpty())
                .map(EditorRow::key).toList();
    }

    @Test
    void everySettingHasARowThatTakesItsOwnValueAndChoices() {
        for (NamedRules named : RuleWords.builtIn()) {
            RuleEditor fresh = new RuleEditor(named.rules());
            assertEquals(
                    named.rules().settings().list().stream().map(Setting::key)
                            .sorted().toList(),
                    fresh.rows().stream().map(EditorRow::key).sorted()
                            .toList());
            for (EditorRow row : fresh.rows()) {
                row.choices().forEach(choice -> named.rules().settings()
                        .with(row.key(), choice.value()));
                fresh.enter(row.key(), row.value());
                assertTrue(fresh.isSound(), row.key());
            }
            assertEquals(named.rules(), fresh.rules());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"target|Game|Play to|NUMBER|10,000",
                    "dice|Game|Dice|CHOICE|6",
                    "three-pairs|Scoring|Three pairs|NUMBER_OR_OFF|''",
                    "hot-dice|Turns|Hot dice|CHOICE|optional"})
    void speaksInAPlayersWords(String key, String group, String label,
            EditorRow.Kind kind, String value) {
        EditorRow row = row(key);
        assertEquals(List.of(group, label, kind, value),
                List.of(row.group(), row.label(), row.kind(), row.value()));
    }

    @Test
    void aChoicesWordsStartWithItsName() {
        for (EditorRow row : editor.rows()) {
            row.choices()
                    .forEach(choice -> assertTrue(
                            Text.key(choice.words()).startsWith(choice.value()),
                            choice.words()));
        }
        assertEquals(
                new EditorRow.Choice("forced", "Forced: roll them all again"),
                row("hot-dice").choices().get(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"opening|75|a multiple of 50 from 0 (off) to 100,000",
                    "target|10.000|a whole number from 1 to 1,000,000",
                    "triple-ones|''|a multiple of 50 from 300 to 100,000"})
    void keepsARefusedValueInItsRow(String key, String typed, String range) {
        editor.enter(key, typed);
        editor.enter("straight", " 1 500");
        assertEquals(typed, row(key).value());
        assertEquals("Enter " + range + ".", row(key).problem());
        assertEquals(List.of(key), refused());
        assertFalse(editor.isSound());
        assertEquals(Fixtures.greed("greed straight=1500"), editor.rules());
    }

    @Test
    void anEmptyRowTurnsARuleOff() {
        editor.enter("straight", " ");
        assertEquals(Fixtures.greed("basic"), editor.rules());
    }

    @Test
    void aValueThatDoesNotFitWaitsForTheOthers() {
        editor.enter("first-throw", "5000");
        editor.enter("opening", "500");
        assertEquals(List.of("first-throw"), refused());
        assertTrue(row("first-throw").problem().contains("No roll can reach"));
        assertEquals(Fixtures.greed("greed opening=500"), editor.rules());
        editor.enter("straight", "5000");
        assertTrue(editor.isSound());
        assertEquals(
                Fixtures.greed(
                        "greed opening=500 straight=5000 first-throw=5000"),
                editor.rules());
    }

    @Test
    void aClashIsShownAtTheRowThatWasChanged() {
        editor.enter("straight", "5000");
        editor.enter("first-throw", "5000");
        editor.enter("dice", "5");
        assertEquals(List.of("dice"), refused());
        editor.enter("first-throw", "300");
        assertEquals(
                Fixtures.greed("greed dice=5 straight=5000 first-throw=300"),
                editor.rules());
    }
}
