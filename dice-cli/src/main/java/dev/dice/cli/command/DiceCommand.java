package dev.dice.cli.command;

import dev.dice.app.rulefile.RuleNames;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.SystemText;
import dev.dice.core.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The root of the command line. */
@Command(name = "dice", mixinStandardHelpOptions = true,
        versionProvider = DiceCommand.Version.class,
        description = "Plays and solves Greed (Farkle, Zilch, 10,000) and A "
                + "New Dice Game.",
        footer = {"%nExamples:", "  dice play",
                "  dice play --rules farkle --vs clever,gambler",
                "  dice advise --scores 2500,4000 1 1 5 2 3 6",
                "%nSee a command's options with: dice COMMAND --help"})
public final class DiceCommand implements Runnable {
    private static final List<Supplier<BaseCommand>> COMMANDS = List.of(
            PlayCommand::new, PadCommand::new, RulesCommand::new,
            ScoreCommand::new, LoadoutCommand::new,
            OddsCommand::new, SolveCommand::new, AdviseCommand::new,
            CardCommand::new, ReviewCommand::new, HistoryCommand::new,
            ArenaCommand::new, CompletionCommand::new);

    private final Host host;
    @Spec
    private CommandSpec spec;

    private DiceCommand(Host host) {
        this.host = host;
    }

    /** Builds the parser for some arguments. */
    public static CommandLine parser(Host host, String... args) {
        CommandLine line = new CommandLine(new DiceCommand(host));
        List<BaseCommand> all = COMMANDS.stream().map(Supplier::get).toList();
        // Reading every command's annotations would slow the start, so read
        // just the one called.
        List<BaseCommand> called = all.stream()
                .filter(command -> args.length > 0 && command.getClass()
                        .getSimpleName().equalsIgnoreCase(args[0] + "Command"))
                .toList();
        (called.isEmpty() ? all : called).forEach(line::addSubcommand);
        return line.setOut(host.out()).setErr(host.err())
                .setExpandAtFiles(false).setOptionsCaseInsensitive(true)
                .setSubcommandsCaseInsensitive(true)
                .registerConverter(Integer.class, plainly(Numbers::whole))
                .registerConverter(int.class, plainly(Numbers::whole))
                .registerConverter(Long.class, plainly(Numbers::seed))
                .registerConverter(Path.class, plainly(SystemText::path))
                .registerConverter(Game.class, plainly(RuleNames::game));
    }

    /** Without this, picocli puts the exception's class into the message. */
    private static <T> CommandLine.ITypeConverter<T>
            plainly(Function<String, T> reader) {
        return text -> {
            try {
                return reader.apply(text);
            } catch (IllegalArgumentException e) {
                throw new CommandLine.TypeConversionException(
                        Refusals.wordsFor(e));
            }
        };
    }

    Host host() {
        return host;
    }

    @Override
    public void run() {
        throw new CommandLine.ParameterException(spec.commandLine(),
                "Name a command: "
                        + String.join(", ", spec.subcommands().keySet()) + ".");
    }

    /** Reads the version from the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"dice " + DiceCommand.class.getPackage()
                    .getImplementationVersion()};
        }
    }
}
