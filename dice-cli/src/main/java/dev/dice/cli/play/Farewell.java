package dev.dice.cli.play;

import dev.dice.app.view.Stage;
import dev.dice.app.view.View;
import dev.dice.cli.io.Failure;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Shell;
import dev.dice.cli.save.Saves;
import java.nio.file.Files;

/**
 * The last words of a session: how to go on with the game, or what went
 * wrong.
 */
public final class Farewell {
    private final Host host;
    private final Saves saves;
    private final String options;
    private final boolean namedFile;

    /**
     * Takes what the words need.
     *
     * @param options those that a record does not hold, each after a space
     * @param namedFile whether the player chose the file, so that failing to
     * write it fails the command
     */
    public Farewell(Host host, Saves saves, String options, boolean namedFile) {
        this.host = host;
        this.saves = saves;
        this.options = options;
        this.namedFile = namedFile;
    }

    private String wayToResume() {
        return "Saved. Continue with: dice play --resume "
                + Shell.word(saves.current().path()) + options;
    }

    /**
     * Says how to go on with a game that is being cut short, if it has been
     * saved.
     */
    public void sayInHaste() {
        if (saves.current() != null && Files.exists(saves.current().path())) {
            host.say(wayToResume());
        }
    }

    /**
     * Says them.
     *
     * @param afterScreen whether the game has just vanished from view
     * @throws Failure if the game failed, or a file that was asked for is not
     * whole
     */
    public void say(TerminalSession session, boolean afterScreen) {
        View view = session.view();
        session.lastTable().ifPresent(table -> {
            boolean saved = table.unsaved().isEmpty();
            String file = Shell.word(saves.current().path());
            if (afterScreen) {
                host.say(table.scores());
            }
            if (table.stage() != Stage.OVER) {
                host.say(saved ? wayToResume()
                        : "Goodbye. The game is not saved.");
            } else if (afterScreen) {
                host.say(table.prompt().text() + (saved
                        ? " To tell luck from skill: dice review " + file
                        : ""));
            }
            if (!saved && namedFile && !(view instanceof View.Failed)) {
                throw new Failure("The game is not saved. " + table.unsaved(),
                        null);
            }
        });
        if (view instanceof View.Failed failed) {
            throw new Failure(failed.reason(), null);
        }
    }
}
