package dev.dice.cli.command;

import dev.dice.ai.solve.Solver;
import dev.dice.cli.io.Folders;
import dev.dice.cli.io.Host;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** What every command has: the host, {@code --help} and {@code --verbose}. */
@Command(sortOptions = false, abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n")
abstract class BaseCommand implements Runnable {
    private static final int LAST = 99;

    @ParentCommand
    private DiceCommand root;
    @Option(names = "--verbose", order = LAST,
            description = "Log to standard error.")
    private boolean verbose;
    @Option(names = {"-h", "--help"}, order = LAST, usageHelp = true,
            description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // picocli reads it
    private boolean help;

    @Override
    public final void run() {
        if (verbose) {
            System.setProperty("org.slf4j.simpleLogger.log.dev.dice", "debug");
            LoggerFactory.getLogger(getClass()).debug("Running on Java {}",
                    Runtime.version());
        }
        run(host());
    }

    final Host host() {
        return root.host();
    }

    abstract void run(Host host);

    static Solver solver(Host host) {
        return new Solver().withCache(Folders.of(host).cache());
    }
}
