package dev.dice.cli.command;

import dev.dice.app.rulefile.RuleNames;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.SystemText;
import dev.dice.core.Game;
import dev.dice.core.text.Fields;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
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
    private static final List<String> COMMANDS = List.of("play", "pad", "rules",
            "score", "odds", "solve", "advise", "loadout", "card", "review",
            "history", "arena", "completion");

    private final Host host;
    @Spec
    private CommandSpec spec;

    private DiceCommand(Host host) {
        this.host = host;
    }

    /** Builds the parser for some arguments. */
    public static CommandLine parser(Host host, String... args) {
        CommandLine line = new CommandLine(new DiceCommand(host));
        // Loading every command would slow the start, so load just the one
        // called.
        String called =
                args.length == 0 ? "" : args[0].toLowerCase(Locale.ROOT);
        for (String name : COMMANDS.contains(called) ? List.of(called)
                : COMMANDS) {
            line.addSubcommand(command(name));
        }
        return line.setOut(host.out()).setErr(host.err())
                .setExpandAtFiles(false).setOptionsCaseInsensitive(true)
                .setSubcommandsCaseInsensitive(true)
                .registerConverter(Integer.class, plainly(Fields::number))
                .registerConverter(int.class, plainly(Fields::number))
                .registerConverter(Long.class, plainly(Numbers::seed))
                .registerConverter(Path.class, plainly(SystemText::path))
                .registerConverter(Game.class, plainly(RuleNames::game));
    }

    private static BaseCommand command(String name) {
        return switch (name) {
            case "play" -> new PlayCommand();
            case "pad" -> new PadCommand();
            case "rules" -> new RulesCommand();
            case "score" -> new ScoreCommand();
            case "odds" -> new OddsCommand();
            case "solve" -> new SolveCommand();
            case "advise" -> new AdviseCommand();
            case "loadout" -> new LoadoutCommand();
            case "card" -> new CardCommand();
            case "review" -> new ReviewCommand();
            case "history" -> new HistoryCommand();
            case "arena" -> new ArenaCommand();
            default -> new CompletionCommand();
        };
    }

    /** Without this, picocli puts the exception's class into the message. */
    private static <T> CommandLine.ITypeConverter<T>
            plainly(Function<String, T> reader) {
        return text -> {
            try {
                return reader.apply(text);
            } catch (IllegalArgumentException e) {
                throw new CommandLine.TypeConversionException(
                        UsageMessage.of(e));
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
