package dev.dice.app.history;

import dev.dice.app.pad.PadRecord;
import dev.dice.app.pad.Pads;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.record.Recorder;
import dev.dice.core.record.Rolls;
import java.util.ArrayList;
import java.util.List;

/** Short records, for tests of the history. */
final class Records {
    /** Ada busts, Bo banks 100, and Ada wins with 1,000. */
    static final String ADA_WINS = game("Ada Bo",
            "2 2 3 3 4 6; 1 2 3 3 4 6; bank 1; 1 1 1 2 3 4; bank 1 1 1");
    /** The first two of those turns. */
    static final String UNFINISHED =
            game("Ada Bo", "2 2 3 3 4 6; 1 2 3 3 4 6; bank 1");
    /** A latecomer wins a pad, in which Bo busts and skips. */
    static final String PAD = PadRecord.write(Pads.of("basic target=1000",
            "ADA Bo", "300 bust +Cy 50 skip 1200"));

    private Records() {
    }

    /** Takes the people, and the steps of a game to 1,000. */
    static String game(String names, String steps) {
        return game("basic target=1000", names, steps);
    }

    static String game(String rules, String names, String steps) {
        Recorder<GreedState, GreedMove> recorder =
                new Recorder<>(Fixtures.greed(rules),
                        Fixtures.people(names), 0, Rolls.TYPED);
        Fixtures.feed(recorder.game(), steps);
        return recorder.record().toString();
    }

    /** Takes records from the earliest on. */
    static History history(String kept, String... records) {
        List<HistoryEntry> entries = new ArrayList<>();
        for (String record : records) {
            entries.add(new HistoryEntry("id" + entries.size(), entries.size(),
                    () -> record));
        }
        return new History(entries, kept);
    }

    static History worked(String... records) {
        History history = history("", records);
        boolean more = true;
        while (more) {
            more = history.step();
        }
        return history;
    }
}
