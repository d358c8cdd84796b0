package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.text.Fields;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void aSeedMayUseAllItsBitsOrBeGrouped() {
        assertEquals(Long.MIN_VALUE, Numbers.seed("-9223372036854775808"));
        assertEquals(Numbers.seed("1000"), Numbers.seed("1,000"));
    }

    @Test
    void aWholeNumberNeverWrapsRound() {
        assertEquals(Integer.MAX_VALUE, Fields.number("2,147,483,647"));
        assertTrue(Fixtures.refusal(() -> Fields.number("4294967297"))
                .contains("too large"));
    }
}
