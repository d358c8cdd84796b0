package dev.dice.app.view;

import dev.dice.app.action.Command;
import java.util.List;

/**
 * A command that a page offers.
 *
 * @param command what to send
 * @param label what it will do, such as "Bank 350"
 * @param enabled false if it would be refused now; sending it then tells why
 */
public record Offer(Command command, String label, boolean enabled) {
    /** Makes one that is enabled. */
    public Offer(Command command, String label) {
        this(command, label, true);
    }

    /** Returns some offers as a list. */
    public static List<Offer> list(Offer... offers) {
        return List.of(offers);
    }

    /** Tells whether a command is among some offers. */
    public static boolean includes(List<Offer> offers, Command command) {
        for (Offer offer : offers) {
            if (offer.command() == command) {
                return true;
            }
        }
        return false;
    }
}
