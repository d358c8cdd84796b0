package dev.dice.app.houserules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedRulesTest {
    @Test
    void everyBuiltInSetReadsBackFromItsFileAndItsLink() {
        for (NamedRules named : RuleWords.builtIn()) {
            assertEquals(named,
                    NamedRules.fromFile(named.fileName(), named.fileText()));
            assertEquals(named, RuleLink.read(RuleLink.write(named)));
        }
    }

    @ParameterizedTest
    @CsvSource({"ours, ours", "No. 1.toml, No. 1", ".toml, House rules",
            "12345678901234567890123456789012345678901.toml, House rules"})
    void aFileGivesItsNameIfThatWillDo(String file, String name) {
        assertEquals(name, NamedRules.fromFile(file, "target = 50").name());
    }
}
