package dev.dice.app.history;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleBook;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.Fuzz;
import dev.dice.core.fixtures.Mutations;
import dev.dice.core.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportTest {
    private static final String KEY = "game:a1";
    private static final String FARKLE = "v1/Ours/farkle/target=500/done\n";
    private static final Map<String, String> STORE = new TreeMap<>(Map.of(KEY,
            at(1, Records.UNFINISHED), "game:b2", at(2, Records.PAD),
            Import.RULES, FARKLE, "setup", "name Zo\u00eb\nend\nitem x\n"));
    private static final String FILE = ExportFile.write(STORE);

    private static String at(long played, String record) {
        return StoredGame.of(true, played, record).text();
    }

    private static String take(Map<String, String> store, String file) {
        Import found = new Import(store, ExportFile.read(file));
        store.putAll(found.changes());
        store.remove(Import.SUMMARIES);
        return found.outcome();
    }

    @Test
    void anEmptyStoreGetsEverythingAndOnlyOnce() {
        Map<String, String> store = new TreeMap<>();
        assertEquals("Added 2 games and 1 rule set.", take(store, FILE));
        assertEquals("Added 0 games. Already here: 2 games.",
                take(store, FILE));
        assertEquals(STORE, store);
    }

    @Test
    void theFileMayBeSavedAsEditorsDo() {
        assertEquals(ExportFile.read(FILE), ExportFile.read("\ufeff\r\n"
                + FILE.replace("\nitem game", "\nITEM  Game")
                        .replace("\n", " \r\n\r\n  ")));
    }

    @Test
    void theFileMayBeCopiedFromAWebPage() {
        ExportFile copied = ExportFile.read(FILE.replace("\n", "\n\u00a0 ")
                .replace("|open ", "|OPEN\u00a0"));
        StoredGame game = new StoredGame(copied.texts().get(KEY));
        assertEquals("", copied.damage());
        assertEquals(Records.UNFINISHED, game.record());
        assertEquals(1, game.played());
    }

    @Test
    void aGameUnderAnotherKeyIsNotDoubled() {
        Map<String, String> store =
                new TreeMap<>(Map.of("game:other", at(0, Records.PAD)));
        assertEquals("Added 1 game and 1 rule set. Already here: 1 game.",
                take(store, FILE));
    }

    @ParameterizedTest
    @CsvSource({"begun, 1, won, 2, won, Brought up to date",
        "won, 2, begun, 1, won, Played more recently here",
        "begun, 2, won, 1, begun, Played more recently here",
        "won, 1, other, 2, won other, kept both ways",
        "cut, 2, won, 1, cut won, kept both ways",
        "won, 1, cut, 2, won, Damaged in the file"})
    void twoStatesOfOneGame(String ours, int ourTime, String theirs,
            int theirTime, String after, String words) {
        Map<String, String> records = Map.of("begun", Records.UNFINISHED, "won",
                Records.ADA_WINS, "other",
                Records.game("Ada Bo", "1 2 3 3 4 6; bank 1"), "cut",
                Records.ADA_WINS.replace("\nend", ""));
        Map<String, String> store = new LinkedHashMap<>(
                Map.of(KEY, at(ourTime, records.get(ours))));
        String file = ExportFile
                .write(Map.of(KEY, at(theirTime, records.get(theirs))));
        assertTrue(take(store, file).contains(words));
        take(store, file);
        assertEquals(Stream.of(after.split(" ")).map(records::get).toList(),
                store.values().stream()
                        .map(text -> new StoredGame(text).record()).toList());
    }

    @Test
    void settingsStayAndOtherRulesOfTheSameNameGetANumber() {
        Map<String, String> store = new TreeMap<>(Map.of("setup", "mine",
                Import.RULES, FARKLE.replace("500", "600")));
        take(store, FILE);
        take(store, FILE);
        assertEquals("mine", store.get("setup"));
        assertEquals(List.of("Ours", "Ours 2"),
                RuleBook.read(store.get(Import.RULES)).all().stream()
                        .map(NamedRules::name).toList());
    }

    @Test
    void damageStaysWithinItsEntryAndIsNamed() {
        Map<String, String> store = new TreeMap<>();
        assertTrue(take(store, FILE.replace(KEY, "game:../a1"))
                .endsWith("Line 3 cannot be read: 'item game:../a1'."));
        assertEquals("[game:b2, rules, setup]", store.keySet().toString());
        ExportFile cut =
                ExportFile.read(FILE.substring(0, FILE.indexOf("|turn")));
        assertEquals(Set.of(KEY), cut.texts().keySet());
        assertTrue(cut.damage().contains("cut off"));
    }

    @Test
    void anotherFileOrANewerExportIsRefused() {
        assertTrue(Fixtures.refusal(() -> ExportFile.read(Records.PAD))
                .startsWith("This is not an export"));
        assertTrue(Fixtures
                .refusal(() -> ExportFile.read("dice-export 2\nend\n"))
                .contains("version '2'"));
    }

    /** Under the usual rules, which need not be built for each record. */
    @Tag("slow")
    @Test
    void noDamagedFileLosesAGameOrAddsOneTwice() {
        String begun = "dice-pad 1\nrules greed\nplayer \"A\"\nturn \"A\" 50\n";
        String later = begun + "join \"B\"\nend\n";
        Map<String, String> store = Map.of(KEY, at(1, begun + "end\n"),
                Import.RULES, "v1/Ours/greed/done\n", "setup", "name Ada\n");
        Fuzz.check(new Mutations(ExportFile.write(new TreeMap<>(store)),
                ExportFile.write(Map.of(KEY, at(2, later))),
                ExportFile.write(new TreeMap<>(Map.of("game:b2", at(2, later),
                        Import.SUMMARIES, Records.worked(later).toKeep())))),
                IllegalArgumentException.class, text -> takeTwice(store, text));
    }

    private static void takeTwice(Map<String, String> before, String text) {
        ExportFile file = ExportFile.read(text);
        Import first = new Import(before, file);
        assertEquals(Text.printable(first.outcome()), first.outcome(), text);
        if (first.changes().isEmpty()) {
            return;
        }
        Map<String, String> store = new TreeMap<>(before);
        store.putAll(first.changes());
        assertEquals(Map.of(), new Import(store, file).changes(), text);
        assertEquals(before.get("setup"), store.get("setup"), text);
        assertTrue(store.get(Import.RULES).startsWith(before.get(Import.RULES)),
                text);
        StoredGame now = new StoredGame(store.get(KEY));
        assertTrue(now.continues(new StoredGame(before.get(KEY))), text);
        Records.history(store.getOrDefault(Import.SUMMARIES, ""),
                new StoredGame(store.getOrDefault("game:b2", "")).record())
                .people().forEach(Person::figures);
    }

    @ParameterizedTest
    @CsvSource({"game:new, false, 0", "game:a1, false, 0", "game:b2, true, 1"})
    void summariesComeAlongWithTheirGames(String key, boolean known,
            int unread) {
        String summary = Records.worked(Records.ADA_WINS).toKeep();
        String game = known ? STORE.get(key) : at(2, Records.ADA_WINS);
        Import found = new Import(STORE, new ExportFile(
                Map.of(key, game, Import.SUMMARIES, summary), ""));
        assertEquals(unread,
                Records.history(
                        found.changes().getOrDefault(Import.SUMMARIES, ""),
                        Records.ADA_WINS).unread());
    }

    @Test
    void aGameThatGoesFurtherWinsATieOfTimes() {
        assertEquals("Added 0 games. Brought up to date: 1 game.",
                take(new TreeMap<>(STORE), ExportFile
                        .write(Map.of(KEY, at(1, Records.ADA_WINS)))));
    }

    @Test
    void aForkAndNewRulesCountAsAdded() {
        assertEquals(
                "Added 1 game and 1 rule set. Different here, so kept both "
                        + "ways: 1 game.",
                take(new TreeMap<>(STORE),
                        ExportFile.write(Map.of(KEY,
                                at(2, Records.game("Cy Di", "")), Import.RULES,
                                "v1/Theirs/zilch/done\n"))));
    }
}
