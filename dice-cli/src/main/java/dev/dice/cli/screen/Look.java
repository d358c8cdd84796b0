package dev.dice.cli.screen;

import dev.dice.app.view.Tone;
import dev.dice.app.view.Waiting;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/**
 * The colours and characters that this terminal can show. Nothing depends on
 * colour alone.
 *
 * @param colour false under NO_COLOR
 * @param unicode false unless the locale is UTF-8
 */
record Look(boolean colour, boolean unicode) {
    /** What a piece of text is for. */
    enum Ink {
        PLAIN, FAINT, KEYS, STRONG, GOOD, BAD, NOTABLE;

        static Ink of(Tone tone) {
            return switch (tone) {
                case BAD -> BAD;
                case NOTABLE -> NOTABLE;
                case GOOD -> GOOD;
                default -> PLAIN;
            };
        }
    }

    AttributedString text(Ink ink, String text) {
        AttributedStyle plain = AttributedStyle.DEFAULT;
        return new AttributedString(text, !colour ? plain : switch (ink) {
            case PLAIN -> plain;
            case FAINT -> plain.faint();
            case KEYS -> plain.foreground(AttributedStyle.CYAN);
            case STRONG -> plain.bold();
            case GOOD -> plain.foreground(AttributedStyle.GREEN);
            case BAD -> plain.bold().foreground(AttributedStyle.RED);
            case NOTABLE -> plain.bold().foreground(AttributedStyle.YELLOW);
        });
    }

    /** Chooses between two spellings of a drawing. */
    String glyph(String fine, String ascii) {
        return unicode ? fine : ascii;
    }

    /**
     * Cuts or pads text to a number of columns, which wide characters count
     * twice in.
     */
    static String fit(String text, int columns) {
        AttributedString cut =
                new AttributedString(text).columnSubSequence(0, columns);
        return cut + " ".repeat(columns - cut.columnLength());
    }

    static AttributedString join(AttributedString... parts) {
        return AttributedString.join(AttributedString.EMPTY, parts);
    }

    /** Such as "Solving... 40%". */
    static String progress(Waiting waiting) {
        return waiting.what() + "..."
                + (waiting.percent() > 0 ? " " + waiting.percent() + "%" : "");
    }
}
