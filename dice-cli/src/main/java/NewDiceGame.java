import dev.dice.cli.Main;
import picocli.CommandLine;

/**
 * Starts A New Dice Game with no set-up: {@code java -cp dice.jar NewDiceGame
 * [points]}.
 */
@SuppressWarnings("DefaultPackage") // the command is "java NewDiceGame"
public final class NewDiceGame {
    private NewDiceGame() {
    }

    /** Takes the winning score, which is 100 if left out. */
    public static void main(String[] args) {
        if (args.length > 1 || (args.length == 1 && args[0].startsWith("-"))) {
            System.err.println(
                    "Give one positive whole number, the winning score, as in: "
                            + "java NewDiceGame 100");
            System.exit(CommandLine.ExitCode.USAGE);
        }
        // Only "java -jar" may call native code without a warning, so use stty.
        System.setProperty("org.jline.terminal.provider", "exec");
        Main.main(args.length == 0 ? new String[] {"play", "--game=new-dice"}
                : new String[] {"play", "--game=new-dice",
                    "--target=" + args[0]});
    }
}
