package dev.dice.app.setup;

import dev.dice.app.platform.Platform;
import dev.dice.app.platform.Style;
import dev.dice.app.players.Opponents;
import dev.dice.app.players.Seating;
import dev.dice.app.view.SetupRow;
import dev.dice.app.view.SetupRow.Field;
import dev.dice.core.Game;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The choices before a game, as rows that a screen lists and a person turns or
 * types into.
 */
public final class Setup {
    /** The pauses that the arrows go through, from slow to none. */
    private static final int[] PACES = {1600, Assistance.USUAL_PACE, 400, 0};
    private static final String[] PACE_NAMES =
            {"slow", "normal", "fast", "instant"};

    private final Style style;
    private final RulesChooser rules;
    private final Lineup lineup;
    private String name = Seating.DEFAULT_NAME;
    private Rolls rolls = Rolls.SEEDED;
    private Assistance assistance =
            new Assistance(false, Assistance.USUAL_PACE);

    /** Starts at the defaults. */
    public Setup(Platform platform) {
        style = platform.style();
        rules = new RulesChooser(style);
        lineup = new Lineup(platform);
    }

    static <T> T cycle(List<T> choices, T current, int direction) {
        return choices
                .get((choices.indexOf(current) + direction + choices.size())
                        % choices.size());
    }

    RulesChooser rulesChooser() {
        return rules;
    }

    /** Returns what is chosen. */
    public GameChoice choice() {
        return new GameChoice(rules.rules(), name,
                lineup.opponents(rules.rules()), rolls, assistance);
    }

    /** Takes on a choice that was made elsewhere. */
    public void adopt(GameChoice choice) {
        rules.use(choice.rules());
        lineup.adopt(choice.opponents());
        name = choice.name();
        rolls = choice.rolls();
        assistance = choice.assistance();
    }

    /**
     * Returns the rows that apply to the chosen game. A keypad gets none that
     * needs typing or a keyboard's speed.
     */
    public List<SetupRow> rows() {
        boolean full = style != Style.KEYPAD;
        Rules<?, ?> chosen = rules.rules();
        boolean greed = chosen.game() == Game.GREED;
        List<SetupRow> rows = new ArrayList<>();
        rows.add(row(Field.GAME, "Game", chosen.game().title(),
                greed ? "Farkle, Zilch, 10,000: keep the dice that score, then "
                        + "bank or roll on."
                        : "One picks the dice, the other their sides."));
        if (greed) {
            rows.add(row(Field.RULES, "Rules",
                    rules.preset() == null ? "house rules"
                            : rules.preset().toString(),
                    (rules.preset() == null ? "Your own rules"
                            : rules.preset().description()) + "."));
        }
        if (full) {
            rows.add(row(Field.RULE_FILE, "Rule file", "",
                    "To play your own house rules, type the path of their "
                            + "file."));
        }
        rows.add(row(Field.TARGET, "Play to", Text.number(chosen.target()),
                "The winning score."));
        if (full) {
            rows.add(row(Field.NAME, "Your name", name, "You play first."));
        }
        addOpponents(rows, chosen);
        if (full) {
            rows.add(row(Field.TUTOR, "Tutor",
                    assistance.tutor() ? "on" : "off",
                    "The tutor stops you before a costly move, and names a "
                            + "better one."));
            rows.add(row(Field.PACE, "Pace", paceName(),
                    "How quickly the computer plays."));
            rows.add(row(Field.DICE, "Dice",
                    rolls == Rolls.TYPED ? "real" : "on screen",
                    "With real dice, you roll for everyone and type the "
                            + "faces."));
        }
        return rows;
    }

    private static SetupRow row(Field field, String label, String value,
            String help) {
        return new SetupRow(field, 0, label, value, help);
    }

    private void addOpponents(List<SetupRow> rows, Rules<?, ?> chosen) {
        int count = lineup.count(chosen);
        if (chosen.maxPlayers() > 2) {
            rows.add(row(Field.OPPONENTS, "Opponents", String.valueOf(count),
                    "How many you play against."));
        }
        for (int seat = 0; seat < count; seat++) {
            String id = lineup.id(seat, chosen.game());
            boolean person = id.equals(Player.HUMAN);
            rows.add(new SetupRow(Field.OPPONENT, seat,
                    count == 1 ? "Opponent" : "Opponent " + (seat + 1),
                    person ? "a person" : id,
                    Opponents.explain(id, chosen.game())));
            if (person) {
                rows.add(new SetupRow(Field.OPPONENT_NAME, seat, "Their name",
                        lineup.name(seat), "What the table calls them."));
            }
        }
    }

    /**
     * The index of the slowest named pace that is no slower than the chosen
     * one.
     */
    private int paceIndex() {
        int index = 0;
        while (PACES[index] > assistance.pace()) {
            index++;
        }
        return index;
    }

    private String paceName() {
        return PACES[paceIndex()] == assistance.pace() ? PACE_NAMES[paceIndex()]
                : Text.number(assistance.pace()) + " ms";
    }

    /**
     * Turns a row to its next choice (1) or its previous one (-1), going round
     * at the ends.
     */
    public void change(SetupRow row, int direction) {
        switch (row.field()) {
            case GAME -> rules.changeGame(direction);
            case RULES -> rules.changePreset(direction);
            case TARGET -> rules.changeTarget(direction);
            case OPPONENTS -> lineup.changeCount(rules.rules(), direction);
            case OPPONENT -> lineup.changeId(row.opponent(),
                    rules.rules().game(), direction);
            case TUTOR -> assistance =
                    new Assistance(!assistance.tutor(), assistance.pace());
            case PACE -> assistance = new Assistance(assistance.tutor(),
                    PACES[(paceIndex() + direction + PACES.length)
                            % PACES.length]);
            case DICE ->
                    rolls = cycle(List.of(Rolls.values()), rolls, direction);
            default -> throw new IllegalArgumentException("Type this one.");
        }
    }

    /**
     * Gives a row a typed value.
     *
     * @throws IllegalArgumentException if it does not take it
     */
    public void fill(SetupRow row, String typed) {
        switch (row.field()) {
            case TARGET -> rules.setTarget(typed);
            case NAME -> name = Seating.checkedName(typed);
            case OPPONENT_NAME -> lineup.setName(row.opponent(), typed);
            default -> throw new IllegalArgumentException(
                    "Turn this one with the arrows.");
        }
    }

    /** Chooses a game and its rules. */
    public void use(Rules<?, ?> chosen) {
        rules.use(chosen);
    }
}
