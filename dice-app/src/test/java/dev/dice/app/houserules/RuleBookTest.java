package dev.dice.app.houserules;

import static dev.dice.core.fixtures.Fixtures.greed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.Rules;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.newdice.NewDiceSettings;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleBookTest {
    private static final NamedRules OURS =
            new NamedRules("Ours", Fixtures.greed("farkle minimum-bank=300"));
    private static final NamedRules QUICK = new NamedRules("\u00c5sa's <b>/",
            NewDiceRules.STANDARD.with(NewDiceSettings.MAX_DICE, 2));
    private static final RuleBook BOOK = RuleBook.read("").add(OURS).add(QUICK);

    @Test
    void anEmptyTextIsAnEmptyBook() {
        assertEquals(List.of(), RuleBook.read("").all());
        assertEquals(List.of(), RuleBook.read("\n").problems());
        assertEquals("", RuleBook.read("").write());
    }

    @Test
    void readsBackBothGames() {
        assertEquals(List.of(OURS, QUICK), RuleBook.read(BOOK.write()).all());
        assertEquals("v1/Ours/farkle/minimum-bank=300/done\n",
                BOOK.delete(QUICK).write());
        assertEquals(Optional.of(QUICK), BOOK.find(QUICK.rules()));
        assertEquals(Optional.empty(), BOOK.find(NewDiceRules.STANDARD));
    }

    @ParameterizedTest
    @CsvSource({"v1/Cut/far, cut short", "v2/Later/farkle/done, newer version",
            "v1/Later/farkle/lives=3/done, Unknown setting",
            "v1/ours/zilch/done, already keep"})
    void reportsAndKeepsAnEntryThatItCannotRead(String line, String words) {
        RuleBook book = RuleBook.read(BOOK.write() + line);
        assertEquals(BOOK.all(), book.all());
        assertEquals(1, book.problems().size());
        assertTrue(book.problems().get(0).contains(words),
                book.problems().get(0));
        assertTrue(book.delete(QUICK).write().endsWith("\n" + line + "\n"));
        assertEquals(BOOK.write(), book.withoutProblems().write());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ours", " OURS ", "Ou\u200brs", "", "\u200b",
            "a\nb", "12345678901234567890123456789012345678901"})
    void refusesANameThatIsTakenOrBad(String name) {
        assertThrows(IllegalArgumentException.class,
                () -> BOOK.add(new NamedRules(name, QUICK.rules())));
        assertThrows(IllegalArgumentException.class,
                () -> BOOK.replace(QUICK, new NamedRules(name, QUICK.rules())));
    }

    @Test
    void renamesInPlace() {
        NamedRules renamed = new NamedRules("OURS", OURS.rules());
        assertEquals(List.of(renamed, QUICK),
                BOOK.replace(OURS, renamed).all());
        assertEquals("Ours 2", BOOK.unusedName("Ours"));
    }

    @Test
    void aChangeMadeElsewhereIsNeverOverwritten() {
        NamedRules theirs = new NamedRules("Ours", Fixtures.greed("zilch"));
        RuleBook changed = BOOK.replace(OURS, theirs);
        assertThrows(IllegalArgumentException.class, () -> changed.replace(OURS,
                new NamedRules("Ours", QUICK.rules())));
        NamedRules mine = new NamedRules("Mine", OURS.rules());
        assertEquals(List.of(theirs, QUICK, mine),
                changed.replace(OURS, mine).all());
        assertEquals(changed.all(), changed.delete(OURS).all());
    }

    @ParameterizedTest
    @CsvSource({"Ours, farkle minimum-bank=300, Ours, Ours",
            "Ours, zilch, Ours 2, Ours",
            "Theirs, farkle minimum-bank=300, Theirs, Theirs",
            "Farkle, farkle, House rules, Farkle",
            "Greed with house rules, farkle minimum-bank=300, House "
                    + "rules, Ours"})
    void namesRulesThatComeFromElsewhere(String name, String rules,
            String changed, String own) {
        NamedRules named = new NamedRules(name, Fixtures.greed(rules));
        assertEquals(changed, BOOK.nameForChanged(named));
        assertEquals(own, BOOK.underOwnName(named).name());
    }

    @Test
    void namesRulesWhateverTheirTarget() {
        Rules<?, ?> shorter =
                OURS.rules().with(OURS.rules().settings().with("target", "50"));
        assertEquals(Optional.of(OURS.name()), BOOK.nameOf(shorter));
        assertEquals(Optional.empty(), BOOK.nameOf(greed("zilch dice=5")));
    }
}
