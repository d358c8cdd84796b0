package dev.dice.app.platform;

import dev.dice.ai.Advisor;
import dev.dice.app.view.ReviewReport;
import dev.dice.core.GameState;
import dev.dice.core.record.GameRecord;
import java.util.List;

/** Grades a game. Both methods are slow work. */
public interface Reviewer {
    /** Returns a line on each player's luck and choices. */
    <S extends GameState<S, M>, M> List<String> summary(GameRecord<S, M> record,
            Advisor<S, M> advisor);

    /** Returns the whole review. */
    <S extends GameState<S, M>, M> ReviewReport full(GameRecord<S, M> record,
            Advisor<S, M> advisor);
}
