package dev.dice.cli;

import dev.dice.cli.bot.BotFailure;
import dev.dice.cli.command.DiceCommand;
import dev.dice.cli.command.UsageMessage;
import dev.dice.cli.io.Failure;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.OutputClosedException;
import dev.dice.cli.io.SystemText;
import dev.dice.cli.screen.SystemTerminal;
import java.util.List;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;

/**
 * Runs one command, and turns its outcome into an exit code and at most a
 * short message.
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
            SystemTerminal.start();
        }
        System.exit(run(host, args));
    }

    /** Runs a command on a host and returns the exit code. */
    public static int run(Host host, String... typed) {
        String[] args = withHelpAsOption(typed);
        CommandLine line = DiceCommand.parser(host, args);
        line.setParameterExceptionHandler(
                (problem, all) -> usage(host, problem));
        line.setExecutionExceptionHandler(
                (problem, command, parsed) -> report(host, problem));
        try {
            for (String word : args) {
                SystemText.whole("The argument", word);
            }
            int exit = line.execute(args);
            // picocli prints the help and the version itself, unchecked.
            if (exit == CommandLine.ExitCode.OK) {
                host.flush();
            }
            return exit;
        } catch (IllegalArgumentException | Failure | OutputClosedException e) {
            return report(host, e);
        } catch (OutOfMemoryError e) {
            host.warn("Out of memory. Give Java more, as in: java -Xmx1g -jar "
                    + "dice.jar");
            return CommandLine.ExitCode.SOFTWARE;
        } catch (StackOverflowError | LinkageError | AssertionError e) {
            return report(host, e);
        } finally {
            host.out().flush();
        }
    }

    /** People type "dice help" and "dice help play". */
    private static String[] withHelpAsOption(String... args) {
        if (args.length == 0 || !args[0].equalsIgnoreCase("help")) {
            return args;
        }
        return args.length == 1 ? new String[] {"--help"}
                : new String[] {args[1], "--help"};
    }

    private static int usage(Host host,
            CommandLine.ParameterException problem) {
        UsageMessage.lines(problem).forEach(host::warn);
        return CommandLine.ExitCode.USAGE;
    }

    private static int report(Host host, Throwable problem) {
        if (problem instanceof OutputClosedException) {
            return CommandLine.ExitCode.OK;
        }
        if (problem instanceof IllegalArgumentException refusal) {
            host.warn(UsageMessage.of(refusal));
            return CommandLine.ExitCode.USAGE;
        }
        LoggerFactory.getLogger(Main.class).debug("Failed", problem);
        host.warn(problem instanceof Failure ? problem.getMessage()
                : "Failed: " + problem + ". Run with --verbose for details.");
        if (problem.getCause() instanceof BotFailure bot) {
            bot.evidence().forEach(host::warn);
        }
        return CommandLine.ExitCode.SOFTWARE;
    }
}
