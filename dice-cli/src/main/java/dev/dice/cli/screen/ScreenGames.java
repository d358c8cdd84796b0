package dev.dice.cli.screen;

import dev.dice.ai.table.Setup;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Wrap;
import dev.dice.cli.play.Lobby;
import dev.dice.cli.play.Session;
import dev.dice.core.GameState;
import dev.dice.core.Rules;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Text;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/**
 * A sitting at the full screen: set-up, game, and again, until the player
 * quits.
 */
public final class ScreenGames {
    private final Screen screen;
    private final Lobby lobby;
    private final int pace;
    private final Host host;
    private Session<?, ?> session;

    /** Takes the usual pause between a computer's steps, in milliseconds. */
    public ScreenGames(Screen screen, Lobby lobby, int pace, Host host) {
        this.screen = screen;
        this.lobby = lobby;
        this.pace = pace;
        this.host = host;
    }

    /**
     * Plays, and closes the screen.
     *
     * @param chosen the first game, or null to ask
     * @param mayOffer whether asking starts with an offer to resume
     * @param options what a player who quits must give again to resume
     * @return a resumed game with typed rolls, which must go by lines;
     *     otherwise null
     */
    public Session<?, ?> run(Session<?, ?> chosen, boolean mayOffer,
            String options) {
        session = chosen;
        try (screen) {
            if (session == null && mayOffer) {
                session = lobby.offer().filter(this::isAccepted).orElse(null);
            }
            if (session != null && session.hasTypedRolls()) {
                return session;
            }
            Setup setup = lobby.setup();
            if (session == null) {
                session = setUp(setup);
            }
            while (true) {
                session = play(session) ? lobby.again(session) : setUp(setup);
            }
        } catch (QuitException e) {
            if (session != null) {
                host.say(session.scores());
                host.say(session.game().isOver()
                        ? session.game().currentPlayer()
                                + " wins. To tell luck from skill: dice review"
                        : session.goodbye(options));
            }
            return null;
        }
    }

    private boolean isAccepted(Session<?, ?> saved) {
        Rules<?, ?> rules = saved.game().state().rules();
        Page page = new Page("Dice", () -> Stream
                .of("", "Continue your unfinished game?", "",
                        rules.game().title() + ", to "
                                + Text.number(rules.target()),
                        saved.scores())
                .flatMap(
                        text -> Wrap.lines(" " + text, screen.width()).stream())
                .map(AttributedString::new).toList(),
                "Enter continue   N new game   Q quit");
        while (true) {
            Key key = screen.ask(page);
            if (key.is(Key.Kind.ENTER) || key.is('y')) {
                return true;
            }
            if (key.is('n') || key.is(Key.Kind.ESCAPE)) {
                saved.close();
                return false;
            }
        }
    }

    private Session<?, ?> setUp(Setup setup) {
        new SetupPage(screen, setup).run();
        return lobby.start(setup.rules(), setup.opponents(), Rolls.SEEDED,
                null);
    }

    private <S extends GameState<S, M>, M> boolean play(Session<S, M> game) {
        try (game) {
            return new TablePage<>(screen, game, pace).run();
        }
    }
}
