package dev.dice.core;

import static dev.dice.core.fixtures.Fixtures.feed;
import static dev.dice.core.fixtures.Fixtures.greed;
import static dev.dice.core.fixtures.Fixtures.people;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.newdice.NewDiceRules;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactTest {
    private static <S extends GameState<S, M>, M> String
            lastFacts(Rules<S, M> rules, String steps) {
        Moderator<S, M> game = new Moderator<>(rules, people("Ann Bo"), 0);
        List<Event<S, M>> events = Fixtures.events(game);
        feed(game, steps);
        List<Fact> facts = events.get(events.size() - 1).facts();
        return facts.get(facts.size() - 1).toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "basic|122334|Rolled[seat=0, dice=1 2 2 3 3 4]",
            "basic|111234; roll; 234|Bust[seat=0, lost=1000, needed=0, "
                    + "overshot=false]",
            "greed-300|122334|Bust[seat=0, lost=0, needed=300, overshot=false]",
            "greed-300|111234; roll; 234|Bust[seat=0, lost=1000, needed=0, "
                    + "overshot=false]",
            "basic|111234; roll; 125; keep 5|Kept[seat=0, dice=5, "
                    + "points=50, turnTotal=1050, rollsOn=true]",
            "greed|123456; roll|HotDice[seat=0, dice=6]",
            "greed|123456; bank|Banked[seat=0, points=1000, score=1000]",
            "farkle|223346; 123456; bank|Opened[seat=1, points=1500]",
            "farkle|123456; bank; 223346; 122346; bank|Banked[seat=0, "
                    + "points=100, score=1600]",
            "facebook|223346; 223346; 223346; 223346; "
                    + "223346|Penalty[seat=0, points=500, score=-500]",
            "zilch target=50|111234; bank|FinalRound[seat=0, score=1000]",
            "zilch target=50|111234; bank; 333246; bank|Won[seat=0, "
                    + "score=1000]"})
    void greedTellsWhatCameOfAStep(String rules, String steps, String fact) {
        assertEquals(fact, lastFacts(greed(rules), steps));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"8|PickedDice[seat=0, dice=8]",
            "8; 5|PickedSides[seat=1, sides=5]",
            "3; 6; 441|RolledInRound[seat=0, dice=4 4 1, face=4, points=8]",
            "1; 6; 6; 1|RoundWon[seat=0, points=5, score=5]",
            "1; 6; 2; 5|RoundWon[seat=1, points=3, score=3]",
            "1; 6; 2; 2|RoundTied[seat=1]"})
    void aNewDiceGameDoesToo(String steps, String fact) {
        assertEquals(fact, lastFacts(NewDiceRules.STANDARD, steps));
    }

    @ParameterizedTest
    @CsvSource({"-999900, 100", "-1000000, 0"})
    void aPenaltyStopsAtTheLowestScore(int score, int paid) {
        GreedState state =
                GreedState.parse("facebook busts=2,0 scores=" + score + ",0");
        Moderator<GreedState, GreedMove> game = Moderator.from(
                Checkpoint.at(state), people("Ann Bo"), 0, null);
        List<Event<GreedState, GreedMove>> events = Fixtures.events(game);
        feed(game, "223346");
        assertEquals(
                paid == 0 ? List.of()
                        : List.of(new Fact.Penalty(0, paid, score - paid)),
                events.get(0).facts().stream().skip(2).toList());
    }
}
