package dev.dice.cli;

import dev.dice.cli.command.DiceCommand;
import dev.dice.cli.command.Refusals;
import dev.dice.cli.io.Failure;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.OutputClosedException;
import dev.dice.cli.screen.Connection;
import dev.dice.core.text.Names;
import java.util.List;
import java.util.Set;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Runs one command, and turns its outcome into an exit code and at most a short
 * message.
 */
public final class Main {
    private Main() {
    }

    /** Runs the command line. */
    public static void main(String[] args) {
        // What a plug-in prints must not get into the JSON.
        System.setOut(System.err);
        // Loading converters that no option needs would slow every start.
        System.setProperty("picocli.converters.excludes",
                "java\\.(sql|time).*");
        Host host = Host.system();
        if (host.terminal() && args.length > 0 && args[0].equals("play")
                && !List.of(args).contains("--plain")) {
            Connection.start();
        }
        System.exit(run(host, args));
    }

    /** Runs a command on a host and returns the exit code. */
    public static int run(Host host, String... args) {
        CommandLine line = DiceCommand.parser(host, args);
        line.setParameterExceptionHandler(
                (problem, all) -> usage(host, problem));
        line.setExecutionExceptionHandler(
                (problem, command, parsed) -> report(host, problem));
        try {
            return line.execute(List.of(args).equals(List.of("help"))
                    ? new String[] {"--help"} : args);
        } catch (OutOfMemoryError e) {
            host.warn(
                    "Out of memory. Give Java more, as in: java -Xmx1g -jar "
                            + "dice.jar");
            return CommandLine.ExitCode.SOFTWARE;
        } catch (StackOverflowError | LinkageError | AssertionError e) {
            return report(host, e);
        } finally {
            host.out().flush();
        }
    }

    private static int usage(Host host,
            CommandLine.ParameterException problem) {
        host.warn(problem.getMessage());
        String advice = problem instanceof UnmatchedArgumentException unmatched
                ? adviceOn(unmatched) : "";
        host.warn(advice + "See: "
                + problem.getCommandLine().getCommandSpec().qualifiedName()
                + " --help");
        return CommandLine.ExitCode.USAGE;
    }

    private static String adviceOn(UnmatchedArgumentException problem) {
        CommandSpec command = problem.getCommandLine().getCommandSpec();
        if (!problem.isUnknownOption() && command.subcommands().isEmpty()) {
            return "Write values like --rules farkle, --set opening=500 or "
                    + "--vs clever,gambler. ";
        }
        Set<String> names =
                problem.isUnknownOption() ? command.optionsMap().keySet()
                        : command.subcommands().keySet();
        return Names
                .nearest(problem.getUnmatched().get(0).replaceAll("=.*", ""),
                        List.copyOf(names))
                .map(name -> "Did you mean '" + name + "'? ").orElse("");
    }

    private static int report(Host host, Throwable problem) {
        if (problem instanceof OutputClosedException) {
            return CommandLine.ExitCode.OK;
        }
        if (problem instanceof IllegalArgumentException refusal) {
            host.warn(Refusals.wordsFor(refusal));
            return CommandLine.ExitCode.USAGE;
        }
        LoggerFactory.getLogger(Main.class).debug("Failed", problem);
        host.warn(problem instanceof Failure ? problem.getMessage()
                : "Failed: " + problem + ". Run with --verbose for details.");
        return CommandLine.ExitCode.SOFTWARE;
    }
}
