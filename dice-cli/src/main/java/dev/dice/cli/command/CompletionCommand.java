package dev.dice.cli.command;

import dev.dice.cli.io.Host;
import java.util.Map;
import picocli.CommandLine.Command;

/** Prints a script for the shell's Tab key. */
@Command(name = "completion",
        description = "Print a completion script for bash or zsh.",
        footer = "  eval \"$(dice completion)\"")
final class CompletionCommand extends ReportCommand {
    @Override
    void run(Host host) {
        String script =
                picocli.AutoComplete.bash("dice", DiceCommand.parser(host));
        if (json()) {
            host.sayJson(Map.of("script", script));
        } else {
            host.say(script);
        }
    }
}
