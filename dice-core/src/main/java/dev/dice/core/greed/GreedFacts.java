package dev.dice.core.greed;

import dev.dice.core.Event;
import dev.dice.core.Fact;
import java.util.ArrayList;
import java.util.List;

/** Finds the facts of a step of Greed, by asking the rules that made it. */
final class GreedFacts {
    private GreedFacts() {
    }

    static List<Fact> of(Event<GreedState, GreedMove> event) {
        List<Fact> facts = new ArrayList<>();
        if (event.isRoll()) {
            addRoll(event, facts);
        } else {
            addMove(event, facts);
        }
        Fact news = event.after().isBetweenTurns()
                ? event.before().rules().inForce().end().news(
                        event.before().standings(), event.after().standings())
                : null;
        if (news != null) {
            facts.add(news);
        }
        return facts;
    }

    private static void addRoll(Event<GreedState, GreedMove> event,
            List<Fact> facts) {
        GreedState before = event.before();
        int seat = event.seat();
        facts.add(new Fact.Rolled(seat, event.roll()));
        if (before.rules().scoring().wins(event.roll())) {
            facts.add(new Fact.WinningRoll(seat));
        } else if (before.isBust(event.roll())) {
            facts.add(new Fact.Bust(seat, before.turn().points(),
                    before.isBetweenTurns() ? before.rules().firstThrow() : 0,
                    !before.turn().after(event.roll()).isBust()));
            int penalty = before.standings().costOfBust();
            if (penalty > 0) {
                facts.add(new Fact.Penalty(seat, penalty,
                        event.after().score(seat)));
            }
        }
    }

    private static void addMove(Event<GreedState, GreedMove> event,
            List<Fact> facts) {
        GreedState before = event.before();
        Turn turn = before.turn();
        Keep keep = event.move().keep();
        int seat = event.seat();
        int total = turn.pointsWith(keep);
        facts.add(new Fact.Kept(seat, keep.from(turn.roll()), turn.worth(keep),
                total, !event.move().banks()));
        if (!event.move().banks()) {
            if (turn.isHotDice(keep)) {
                facts.add(new Fact.HotDice(seat, turn.diceAfter(keep)));
            }
            return;
        }
        int score = event.after().score(seat);
        facts.add(new Fact.Banked(seat, total, score));
        if (!before.hasOpened(seat)
                && before.rules().settings().get(GreedSettings.OPENING) > 0) {
            facts.add(new Fact.Opened(seat, total));
        }

    }
}
