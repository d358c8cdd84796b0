package dev.dice.app.setup;

import dev.dice.app.games.Games;
import dev.dice.app.platform.Style;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Preset;

/**
 * The rules of the set-up. Each game keeps its own, and house rules stay among
 * the presets once they have been used.
 */
final class RulesChooser {
    private static final int MAX_TARGET_STEPS = 200;

    private final Style style;
    private Rules<?, ?> current;

    /** The other game's, or null if it has not been chosen yet. */
    private Rules<?, ?> other;
    private GreedRules houseRules;

    RulesChooser(Style style) {
        this.style = style;
        current = Limits.usualRules(style, Game.GREED);
    }

    Rules<?, ?> rules() {
        return current;
    }

    void use(Rules<?, ?> rules) {
        other = rules.game() == current.game() ? other : current;
        current = rules;
        if (rules instanceof GreedRules greed
                && !Preset.matching(greed).isPresent()) {
            houseRules = greed;
        }
    }

    /** Null if there are none. */
    GreedRules houseRules() {
        return houseRules;
    }

    /** Null for house rules. Only Greed has presets. */
    Preset preset() {
        return Preset.matching((GreedRules) rules()).orElse(null);
    }

    void setGame(Game game) {
        if (game != current.game()) {
            use(other == null ? Limits.usualRules(style, game) : other);
        }
    }

    /** Null stands for the house rules. */
    void setPreset(Preset preset) {
        use(preset == null ? houseRules : preset.rules());
    }

    /** Moves to the next round number, and goes round at the ends. */
    void changeTarget(int direction) {
        int step = Games.parts(rules()).targetStep();
        int steps = (rules().target() + (direction < 0 ? step - 1 : 0)) / step
                + direction;
        int wrapped = (steps - 1 + MAX_TARGET_STEPS) % MAX_TARGET_STEPS + 1;
        setTarget(String.valueOf(wrapped * step));
    }

    void setTarget(String typed) {
        use(Games.withTarget(rules(), typed));
    }
}
