package dev.dice.cli.screen;

import dev.dice.core.Announcement;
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
    enum Tone {
        PLAIN,
        FAINT,
        STRONG,
        GOOD,
        BAD,
        NOTABLE;

        static Tone of(Announcement.Kind kind) {
            return switch (kind) {
            case BUST, PENALTY -> BAD;
            case HOT_DICE, FINAL_ROUND, WIN -> NOTABLE;
            case SCORE -> GOOD;
            default -> PLAIN;
            };
        }
    }

    AttributedString text(Tone tone, String text) {
        AttributedStyle plain = AttributedStyle.DEFAULT;
        return new AttributedString(text, !colour ? plain : switch (tone) {
        case PLAIN -> plain;
        case FAINT -> plain.faint();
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
}
