package dev.dice.cli.command;

import picocli.CommandLine.Option;

/** A command that can answer in JSON. */
abstract class ReportCommand extends BaseCommand {
    @Option(names = "--json", order = 90,
            description = "Print JSON and nothing else.")
    private boolean json;

    final boolean json() {
        return json;
    }
}
