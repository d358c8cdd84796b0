import dev.dice.core.Announcement;
import dev.dice.core.Event;
import dev.dice.core.Listener;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;

/**
 * Writes each step as a record does, and its announcements as comments. It
 * relies on every event being a roll or a move that leads to its state.
 */
final class Commentator implements Listener<GreedState, GreedMove> {
    private final StringBuilder heard = new StringBuilder();

    @Override
    public void on(Event<GreedState, GreedMove> event) {
        GreedState before = event.before();
        GreedState after = event.isRoll() ? before.roll(event.roll())
                : before.play(event.move());
        if (!after.equals(event.after())) {
            throw new IllegalStateException("Cannot follow: " + event);
        }
        heard.append(event.isRoll() ? "roll " + event.roll()
                : before.notation(event.move())).append('\n');
        for (Announcement said : event.announcements()) {
            heard.append("# ").append(said.text()).append('\n');
        }
    }

    @Override
    public String toString() {
        return heard.toString();
    }
}
