package dev.dice.app.card;

import java.util.List;

/**
 * One part of a card's page.
 *
 * @param part which it is
 * @param heading such as "2. After each roll, choose what to keep"
 * @param text what to do, before the table
 * @param table rows of cells; the first row and the first column are headings
 */
public record CardSection(Part part, String heading, String text,
        List<List<String>> table) {
    /** The kinds of section. */
    public enum Part {
        /** The first step: which line to play. */
        MAP,
        /** The second: which dice to keep. */
        KEEP,
        /** The third: whether to bank. */
        BANK,
        /** Examples, and what holds only now and then. */
        ASIDE
    }
}
