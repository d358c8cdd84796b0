package dev.dice.app.help;

import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import java.util.List;

/** What every front end's help says of some rules, of either game. */
public final class RuleHelp {
    private RuleHelp() {
    }

    /** Returns what scores; nothing, for a game that has no such table. */
    public static List<ScoringTable.Row> scoring(Rules<?, ?> rules) {
        return rules instanceof GreedRules greed
                ? ScoringTable.rows(greed.scoring()) : List.of();
    }

    /** Returns the paragraphs that go beside that table. */
    public static List<String> play(Rules<?, ?> rules) {
        return rules instanceof GreedRules greed ? greed.explainPlay()
                : rules.explain();
    }
}
