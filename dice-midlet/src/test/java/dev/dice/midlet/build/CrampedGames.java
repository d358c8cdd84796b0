package dev.dice.midlet.build;

import dev.dice.app.Controller;
import dev.dice.app.action.Command;
import dev.dice.app.setup.Setup;
import dev.dice.app.view.Line;
import dev.dice.app.view.Stage;
import dev.dice.app.view.TableView;
import dev.dice.app.view.Tone;

/**
 * Plays games of four, with hints and each to another target, in a heap of
 * which little is left. Written within the phone's limits.
 */
public final class CrampedGames {
    private static final int KILOBYTE = 1024;
    private static final int ARRAY_HEADER = 16;
    private static final int MOST_KILOBYTES = 8192;

    private static final byte[][] BALLAST = new byte[MOST_KILOBYTES][];

    private CrampedGames() {
    }

    /**
     * Leaves as many kilobytes as the property {@code room} says, plays as many
     * {@code games}, and prints each one's end.
     */
    public static void main(String[] args) {
        leaveRoom(Integer.parseInt(System.getProperty("room")));
        BareFrontEnd phone = new BareFrontEnd(
                "Greed\nzilch\n3\nexpert\nmax-score\nexpert\n10,000\n", "");
        Controller controller = phone.controller();
        for (int game = 0; game < Integer.parseInt(System.getProperty("games"));
                game++) {
            Setup setup = controller.setup();
            setup.change(setup.rows().get(2), 1);
            phone.start();
            while (phone.step()) {
                // At a question, a hint would take the move back.
                if (((TableView) controller.view()).stage() == Stage.CHOOSE) {
                    phone.act(Command.HINT);
                }
                for (Line note : ((TableView) controller.view()).notes()) {
                    if (note.tone() == Tone.BAD) {
                        throw new IllegalStateException(note.text());
                    }
                }
            }
            System.out.println(((TableView) controller.view()).prompt().text());
        }
    }

    private static void leaveRoom(int kilobytes) {
        int filled = 0;
        try {
            for (; filled < BALLAST.length; filled++) {
                BALLAST[filled] = new byte[KILOBYTE - ARRAY_HEADER];
            }
        } catch (OutOfMemoryError full) {
            for (int i = 1; i <= kilobytes; i++) {
                BALLAST[filled - i] = null;
            }
        }
    }
}
