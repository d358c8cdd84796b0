package dev.dice.app.pad;

/**
 * A question to {@link PadAnswers}, or its answer. It is plain data, because a
 * browser's worker shares no memory.
 *
 * @param text its words, in lines
 * @param numbers a solved table, or chances; null if there are none
 */
@SuppressWarnings("ArrayRecordComponent") // too large to copy
public record PadMessage(String text, double[][] numbers) {
}
