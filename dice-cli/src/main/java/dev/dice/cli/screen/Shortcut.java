package dev.dice.cli.screen;

import dev.dice.app.action.Action;
import dev.dice.app.action.Command;
import dev.dice.app.view.Offer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys that send each command, and what the line of keys calls them. */
enum Shortcut {
    CONTINUE(Command.CONTINUE, "Enter", Key.Kind.ENTER, 'y'),
    NEW_GAME(Command.NEW_GAME, "N", null, 'n'),
    ROLL(Command.ROLL, "Enter", Key.Kind.ENTER, 'r'),
    BANK(Command.BANK, "B", null, 'b'), TAKE(Command.TAKE, "T", null, 't'),
    FRESH(Command.FRESH, "Enter", Key.Kind.ENTER, 'f'),
    HINT(Command.HINT, "H", null, 'h'), UNDO(Command.UNDO, "U", null, 'u'),
    RESIGN(Command.RESIGN, "G", null, 'g'),
    SKIP(Command.SKIP, "Space", Key.Kind.ENTER, ' '),
    ESTIMATE(Command.ESTIMATE, "Esc", Key.Kind.ESCAPE, '\0'),
    SOLVE(Command.SOLVE, "E", null, 'e'),
    STOP_SOLVING(Command.STOP_SOLVING, "C", null, 'c'),
    YES(Command.YES, "Y", null, 'y'), NO(Command.NO, "N", Key.Kind.ESCAPE, 'n'),
    REVIEW(Command.REVIEW, "R", null, 'r'),
    PLAY_AGAIN(Command.PLAY_AGAIN, "P", null, 'p'),
    BACK(Command.BACK, "Esc", Key.Kind.ESCAPE, '\0');

    /** What every page offers. */
    static final String QUIT = "Q quit";

    private final Command command;
    private final String caption;
    private final Key.Kind special;
    private final char letter;

    Shortcut(Command command, String caption, Key.Kind special, char letter) {
        this.command = command;
        this.caption = caption;
        this.special = special;
        this.letter = letter;
    }

    private static Stream<Shortcut> of(Offer offer) {
        return Stream.of(values())
                .filter(shortcut -> shortcut.command == offer.command());
    }

    /**
     * The command on offer that a key sends. One that is not enabled is sent
     * too, so that the player is told why.
     */
    static Optional<Action> press(Key key, List<Offer> offers) {
        return offers.stream().flatMap(Shortcut::of).filter(
                shortcut -> key.is(shortcut.special) || key.is(shortcut.letter))
                .<Action>map(shortcut -> shortcut.command).findFirst();
    }

    /**
     * Such as "B bank 350", for each offer that is enabled, and then some
     * more.
     */
    static List<String> captions(List<Offer> offers, String... more) {
        List<String> captions = new ArrayList<>();
        for (Offer offer : offers.stream().filter(Offer::enabled).toList()) {
            String label = offer.label().toLowerCase(Locale.ROOT);
            of(offer).forEach(key -> captions.add(key.caption + " " + label));
        }
        captions.addAll(List.of(more));
        return captions;
    }
}
