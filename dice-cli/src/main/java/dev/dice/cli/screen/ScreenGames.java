package dev.dice.cli.screen;

import dev.dice.ai.table.Setup;
import dev.dice.cli.play.Lobby;
import dev.dice.cli.play.Session;
import dev.dice.core.GameState;
import java.util.List;

/**
 * A sitting at the full screen: set-up, game, and again, until the player
 * quits.
 */
public final class ScreenGames {
    private final Screen screen;
    private final Lobby lobby;
    private final int pace;

    /** Takes the usual pause between a computer's steps, in milliseconds. */
    public ScreenGames(Screen screen, Lobby lobby, int pace) {
        this.screen = screen;
        this.lobby = lobby;
        this.pace = pace;
    }

    /**
     * Plays, starting with a game already chosen or, if that is null, with the
     * set-up. Closes the screen, and returns the lines to leave in the
     * terminal.
     */
    public List<String> run(Session<?, ?> chosen) {
        Session<?, ?> session = chosen;
        try (screen) {
            Setup setup = lobby.setup();
            if (session == null) {
                session = setUp(setup);
            }
            while (true) {
                session = play(session) ? lobby.again(session) : setUp(setup);
            }
        } catch (QuitException e) {
            if (session == null) {
                return List.of();
            }
            return List.of(session.scores(), session.game().isOver()
                    ? session.game().currentPlayer() + " wins." : "Goodbye.");
        }
    }

    private Session<?, ?> setUp(Setup setup) {
        new SetupPage(screen, setup).run();
        return lobby.start(setup.rules(), setup.opponents());
    }

    private <S extends GameState<S, M>, M> boolean play(Session<S, M> session) {
        try {
            return new TablePage<>(screen, session, pace).run();
        } finally {
            session.close();
        }
    }
}
