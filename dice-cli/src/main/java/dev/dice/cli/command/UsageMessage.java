package dev.dice.cli.command;

import dev.dice.app.rulefile.MisplacedNameException;
import dev.dice.app.text.Prose;
import dev.dice.core.text.Text;
import java.util.List;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Says in plain words what is wrong with a command line. picocli's own
 * messages speak of indexes and parameters.
 */
public final class UsageMessage {
    private UsageMessage() {
    }

    /** Returns the cause, and then where to find help. */
    public static List<String> lines(ParameterException problem) {
        CommandSpec command = problem.getCommandLine().getCommandSpec();
        return List.of(cause(problem, command),
                "See: " + command.qualifiedName() + " --help");
    }

    /**
     * Returns a refusal's message, with the option to use if a name was given
     * to the wrong one.
     */
    public static String of(IllegalArgumentException refusal) {
        if (refusal instanceof MisplacedNameException misplaced) {
            return misplaced.getMessage() + " Choose it with "
                    + misplaced.preset().map(preset -> "--rules " + preset)
                            .orElse("--game " + misplaced.game())
                    + ".";
        }
        return refusal.getMessage();
    }

    private static String cause(ParameterException problem,
            CommandSpec command) {
        if (problem instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unknown(unmatched.getUnmatched().get(0),
                    unmatched.isUnknownOption(), command);
        }
        if (problem instanceof MissingParameterException missing) {
            ArgSpec first = missing.getMissing().get(0);
            return first.isOption()
                    ? name(first) + " needs a value, as in: " + name(first)
                            + " " + first.paramLabel()
                    : command.qualifiedName() + " needs " + name(first) + ": "
                            + String.join(" ", first.description());
        }
        if (problem instanceof OverwrittenOptionException twice) {
            return name(twice.getOverwritten()) + " is given twice; keep one.";
        }
        ArgSpec given = problem.getArgSpec();
        Throwable cause = problem.getCause();
        if (given != null && cause instanceof TypeConversionException wrong) {
            return name(given) + (given.typeInfo().isBoolean()
                    ? " takes no value." : ": " + wrong.getMessage());
        }
        return problem.getMessage();
    }

    private static String unknown(String word, boolean isOption,
            CommandSpec command) {
        if (isOption) {
            String option = word.replaceAll("=.*", "");
            String otherwise = command.subcommands().isEmpty() ? ""
                    : " A command comes first, as in: dice play";
            List<String> options = List.copyOf(command.optionsMap().keySet());
            return "Unknown option " + Text.quote(option) + "."
                    + Prose.didYouMean(option, options).orElse(otherwise);
        }
        List<String> commands = List.copyOf(command.subcommands().keySet());
        if (!commands.isEmpty()) {
            String all = " Choose from: " + String.join(", ", commands) + ".";
            return "Unknown command " + Text.quote(word) + "."
                    + Prose.didYouMean(word, commands).orElse(all);
        }
        return Text.quote(word) + " is one word too many. "
                + (command.findOption("--rules") == null
                        ? "Put a name with spaces in quotes."
                        : "Give each value after its option, as in --rules "
                                + "farkle, and put one with spaces in quotes.");
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName()
                : argument.paramLabel().replace("...", "");
    }
}
