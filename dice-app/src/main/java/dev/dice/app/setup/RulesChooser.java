package dev.dice.app.setup;

import dev.dice.app.games.Games;
import dev.dice.app.platform.Style;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Preset;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules of the set-up. Each game keeps its own, and house rules stay among
 * the presets once they have been used.
 */
final class RulesChooser {
    private static final int MAX_TARGET_STEPS = 200;

    /** The rules of each game that has been chosen. */
    private final List<Rules<?, ?>> chosen = new ArrayList<>();
    private final Style style;
    private Game game = Game.GREED;
    private GreedRules houseRules;

    RulesChooser(Style style) {
        this.style = style;
    }

    /**
     * The chosen game's place among them, which is a new one if it has
     * none.
     */
    private int place() {
        int place = 0;
        while (place < chosen.size() && chosen.get(place).game() != game) {
            place++;
        }
        return place;
    }

    Rules<?, ?> rules() {
        if (place() == chosen.size()) {
            use(Limits.usualRules(style, game));
        }
        return chosen.get(place());
    }

    void use(Rules<?, ?> rules) {
        game = rules.game();
        if (place() == chosen.size()) {
            chosen.add(rules);
        } else {
            chosen.set(place(), rules);
        }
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

    void setGame(Game chosenGame) {
        game = chosenGame;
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
