package dev.dice.ai.table;

import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.Preset;
import dev.dice.core.newdice.NewDiceRules;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The choices before a game, as rows that a screen lists and arrow keys change.
 */
public final class Setup {
    /** What a row chooses. */
    public enum Field {
        /** Which game. */
        GAME,

        /** Greed's preset. */
        RULES,

        /** How many opponents. */
        OPPONENTS,

        /** One opponent's difficulty. */
        OPPONENT,

        /** The winning score. */
        TARGET
    }

    /**
     * One line of the set-up.
     *
     * @param field what it chooses
     * @param index which opponent, from 0; otherwise 0
     * @param label its caption
     * @param value the current choice
     */
    public record Row(Field field, int index, String label, String value) {
    }

    /** The opponent unless another is chosen. */
    public static final String DEFAULT_OPPONENT = "clever";

    private static final int GREED_STEP = 500;
    private static final int NEW_DICE_STEP = 10;
    private static final int MAX_STEPS = 200;

    private final NewDiceRules newDice;
    private final List<String> greedIds;
    private final List<String> newDiceIds;
    private final String[] opponents;
    private Game game = Game.GREED;
    private Preset preset = Preset.GREED;
    private int count = 1;
    private Rules<?, ?> rules = preset.rules();

    /**
     * Starts at the defaults.
     *
     * @param newDice the limits under which A New Dice Game is offered
     * @param greedIds the opponents on offer for Greed
     * @param newDiceIds those for A New Dice Game
     * @param maxOpponents the most that Greed may have
     */
    public Setup(NewDiceRules newDice, List<String> greedIds,
            List<String> newDiceIds, int maxOpponents) {
        this.newDice = newDice;
        this.greedIds = greedIds;
        this.newDiceIds = newDiceIds;
        opponents = new String[maxOpponents];
        for (int i = 0; i < maxOpponents; i++) {
            opponents[i] = DEFAULT_OPPONENT;
        }
    }

    /** Returns the rows that apply to the chosen game. */
    public List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        rows.add(new Row(Field.GAME, 0, "Game", game.title()));
        if (game == Game.GREED) {
            rows.add(new Row(Field.RULES, 0, "Rules", preset.toString()));
            rows.add(new Row(Field.OPPONENTS, 0, "Opponents",
                    String.valueOf(count)));
        }
        List<String> ids = opponents();
        for (int i = 0; i < ids.size(); i++) {
            rows.add(new Row(Field.OPPONENT, i,
                    ids.size() == 1 ? "Difficulty" : "Opponent " + (i + 1),
                    ids.get(i)));
        }
        rows.add(new Row(Field.TARGET, 0, "Play to",
                Text.number(rules.target())));
        return rows;
    }

    /**
     * Moves a row to its next choice (1) or its previous one (-1), going round
     * at the ends.
     */
    public void change(Row row, int direction) {
        switch (row.field()) {
        case GAME ->
                choose(cycle(List.of(Game.values()), game, direction), preset);
        case RULES -> choose(game,
                cycle(List.of(Preset.values()), preset, direction));
        case OPPONENTS -> count =
                (count - 1 + direction + opponents.length) % opponents.length
                        + 1;
        case OPPONENT -> opponents[row.index()] =
                cycle(offered(), opponents().get(row.index()), direction);
        default -> {
            int step = game == Game.GREED ? GREED_STEP : NEW_DICE_STEP;
            int steps = (rules.target() + (direction < 0 ? step - 1 : 0)) / step
                    + direction;
            setTarget(String
                    .valueOf(((steps - 1 + MAX_STEPS) % MAX_STEPS + 1) * step));
        }
        }
    }

    private static <T> T cycle(List<T> choices, T current, int direction) {
        return choices
                .get((choices.indexOf(current) + direction + choices.size())
                        % choices.size());
    }

    private void choose(Game chosenGame, Preset chosenPreset) {
        game = chosenGame;
        preset = chosenPreset;
        rules = game == Game.GREED ? preset.rules() : newDice;
    }

    private List<String> offered() {
        return game == Game.GREED ? greedIds : newDiceIds;
    }

    /**
     * Takes a typed winning score.
     *
     * @throws IllegalArgumentException if the game does not allow it
     */
    public void setTarget(String typed) {
        rules = rules.with(rules.settings().with("target", typed));
    }

    private void restoreTarget(String saved) {
        try {
            setTarget(saved);
        } catch (IllegalArgumentException e) {
            choose(game, preset);
        }
    }

    /** Turns a row until it shows a value, or has come full circle. */
    private void turnTo(int row, String wanted) {
        String first = rows().get(row).value();
        String shown = first;
        while (!shown.equals(wanted)) {
            change(rows().get(row), 1);
            shown = rows().get(row).value();
            if (shown.equals(first)) {
                return;
            }
        }
    }

    /** Returns a line about the chosen game or preset. */
    public String description() {
        return game == Game.GREED ? preset.description()
                : "One picks the dice, the other their sides";
    }

    /** Returns the chosen rules. */
    public Rules<?, ?> rules() {
        return rules;
    }

    /** Returns the chosen opponents' ids. */
    public List<String> opponents() {
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < Math.min(count, rules.maxPlayers() - 1); i++) {
            ids.add(offered().indexOf(opponents[i]) < 0 ? DEFAULT_OPPONENT
                    : opponents[i]);
        }
        return ids;
    }

    /** Returns the choices as text, a row a line. */
    public String save() {
        List<String> values = new ArrayList<>();
        for (Row row : rows()) {
            values.add(row.value() + "\n");
        }
        return Text.join("", values);
    }

    /**
     * Takes back choices that {@link #save} wrote. One that is not on offer
     * stays as it is.
     */
    public void restore(String saved) {
        int start = 0;
        for (int i = 0; i < rows().size() && saved.indexOf('\n', start) >= 0;
                i++) {
            String wanted = saved.substring(start, saved.indexOf('\n', start));
            start += wanted.length() + 1;
            if (rows().get(i).field() == Field.TARGET) {
                restoreTarget(wanted);
            } else {
                turnTo(i, wanted);
            }
        }
    }
}
