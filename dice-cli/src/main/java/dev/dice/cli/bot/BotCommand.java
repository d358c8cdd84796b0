package dev.dice.cli.bot;

import dev.dice.cli.io.Shell;
import dev.dice.core.text.Text;
import java.util.List;
import org.slf4j.LoggerFactory;

/**
 * A bot as the user defines it.
 *
 * @param id the name that it plays under, and all that a record holds of it
 * @param words its program and arguments
 */
public record BotCommand(String id, List<String> words) {
    /**
     * Reads {@code NAME=COMMAND}.
     *
     * @throws IllegalArgumentException if either is missing or malformed, or
     * there is no such program
     */
    public static BotCommand parse(String typed) {
        int equals = typed.indexOf('=');
        String id = Text.key(typed.substring(0, Math.max(0, equals)));
        List<String> words = id.isEmpty() ? List.of()
                : Shell.split(typed.substring(equals + 1));
        if (words.isEmpty()) {
            throw new IllegalArgumentException("--bot takes NAME=COMMAND, as "
                    + "in --bot \"mine=python3 bot.py\", not "
                    + Text.quote(typed) + ".");
        }
        if (!id.matches("[a-z0-9][a-z0-9-]{0,39}")) {
            throw new IllegalArgumentException("A bot's name has up to 40 "
                    + "letters from a to z, digits and hyphens, unlike "
                    + Text.quote(id) + ".");
        }
        Programs.whyNot(words.get(0)).ifPresent(reason -> {
            throw new IllegalArgumentException(
                    "The bot " + id + " cannot be started: " + reason);
        });
        // This also starts the logging, which complains if two threads do.
        LoggerFactory.getLogger(BotCommand.class).debug("{} runs {}", id,
                words);
        return new BotCommand(id, words);
    }
}
