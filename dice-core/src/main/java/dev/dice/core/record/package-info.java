/**
 * Games as text, to save, resume and review. A
 * {@link dev.dice.core.record.Recorder} writes a
 * {@link dev.dice.core.record.GameRecord}.
 */
package dev.dice.core.record;
