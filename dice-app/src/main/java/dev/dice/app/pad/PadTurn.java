package dev.dice.app.pad;

import dev.dice.core.text.Text;

/**
 * One turn on a pad's sheet.
 *
 * @param round from 1
 * @param seat whose it was
 * @param entry what was written
 * @param change what it did to that player's score, any penalty included
 * @param counted false if a correction has ended the game before it
 * @param objection why the rules would refuse it; empty if they would not
 */
public record PadTurn(int round, int seat, Entry entry, int change,
        boolean counted, String objection) {

    /**
     * Writes it for the sheet: with the penalty for a bust, with {@code !} if
     * the rules object, and in brackets if it is not counted.
     */
    public String text() {
        String text = entry.word()
                + (entry.kind() == Entry.Kind.BUST && change != 0
                        ? " " + Text.number(change) : "")
                + (objection.isEmpty() ? "" : "!");
        return counted ? text : "(" + text + ")";
    }
}
