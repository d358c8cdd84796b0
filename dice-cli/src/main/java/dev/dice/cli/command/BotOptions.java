package dev.dice.cli.command;

import dev.dice.cli.bot.BotCommand;
import dev.dice.cli.bot.Bots;
import dev.dice.cli.io.Shell;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The options that let programs in any language play. */
final class BotOptions {
    private static final int USUAL_SECONDS = 5;

    @Option(names = "--bot", paramLabel = "NAME=COMMAND", order = 81,
            description = "Define a player who asks this program for each "
                    + "move. It is split into words, with no shell. "
                    + "Repeatable.")
    private List<String> typed = new ArrayList<>();
    @Option(names = "--bot-timeout", paramLabel = "SECONDS", order = 82,
            description = "How long a bot may take over a move (5).")
    private int seconds = USUAL_SECONDS;

    /** Each option after a space. */
    String asTyped() {
        return typed.stream().map(bot -> " --bot " + Shell.word(bot))
                .collect(Collectors.joining())
                + (seconds == USUAL_SECONDS ? "" : " --bot-timeout " + seconds);
    }

    List<BotCommand> commands() {
        return typed.stream().map(BotCommand::parse).toList();
    }

    Bots open(Bots.Sharing sharing, int mostSeconds) {
        return new Bots(sharing, Duration.ofSeconds(
                Numbers.within("--bot-timeout", seconds, 1, mostSeconds)));
    }
}
