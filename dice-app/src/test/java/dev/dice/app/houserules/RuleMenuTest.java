package dev.dice.app.houserules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.app.games.Games;
import dev.dice.core.Rules;
import dev.dice.core.record.Positions;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleMenuTest {

    private static Rules<?, ?> rules(String text) {
        return Positions.read(text + " scores=0,0").rules();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kingdom-come target=1500       | Kingdom Come, to 1,500
            new-dice target=50             | A New Dice Game, to 50
            farkle                         | Farkle, to 10,000
            farkle target=2000             | Short, to 2,000
            farkle opening=350 target=3000 | Ours, to 3,000
            farkle opening=400             | Greed with house rules, to 10,000
            """)
    void rulesKeepTheirNameUnderAnotherTarget(String inUse, String title) {
        List<NamedRules> own =
                List.of(new NamedRules("Ours", rules("farkle opening=350")),
                        new NamedRules("Short", rules("farkle target=2000")));
        Rules<?, ?> rules = rules(inUse);
        List<RuleMenu.Item> items = RuleMenu.items(own, rules);
        String name = items.get(RuleMenu.indexOf(items, rules)).name();
        assertEquals(title, Games.title(name, rules));
        RuleBook book = RuleBook.read("").add(own.get(0)).add(own.get(1));
        assertEquals(name, book.nameOf(rules).orElse(Games.name(rules)));
    }
}
