package com.example.dice;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.core.Dice;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.ScriptedDice;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Scoring;
import dev.dice.testing.GreedArbitraries;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class OurTableTest {
    @Test
    void steadyRollsHotDiceAndBanksWithThreeLeft() {
        final int straightPlusTwoHundred = 1700;
        Player<GreedState, GreedMove> steady = Player.of("Steady",
                new SteadyProvider().create(OurTable.RULES));
        ScriptedDice dice = new ScriptedDice("1 2 3 4 5 6", "2 2 2 3 4 6");
        Moderator<GreedState, GreedMove> game = new Moderator<>(OurTable.RULES,
                List.of(steady, steady), 0, dice);
        game.playToEnd(1);
        assertEquals(straightPlusTwoHundred, game.state().score(0));
        assertEquals(0, dice.remaining());
    }

    @Property(seed = "1", tries = 200)
    void orderNeverMatters(@ForAll("rolls") Dice roll) {
        Scoring scoring = OurTable.RULES.scoring();
        assertEquals(scoring.best(roll.sorted()), scoring.best(roll));
    }

    @Provide
    Arbitrary<Dice> rolls() {
        return GreedArbitraries.rolls(OurTable.RULES.dice());
    }
}
