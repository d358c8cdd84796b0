package dev.dice.app.setup;

import dev.dice.app.games.Games;
import dev.dice.app.greed.GreedParts;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.Storage;
import dev.dice.app.platform.Style;
import dev.dice.app.players.Opponents;
import dev.dice.app.players.Seating;
import dev.dice.app.view.SetupRow;
import dev.dice.app.view.SetupRow.Field;
import dev.dice.core.Game;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.greed.Preset;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The choices before a game, as rows that a screen lists and a person turns or
 * types into.
 */
public final class Setup {
    private static final String HOUSE_RULES = "house rules";
    private static final String PERSON = "a person";
    private static final String ON = "on";
    private static final String REAL = "real";
    private static final String NONE = "none";
    private static final String BY_LOT = "drawn by lot";

    /** The pauses on offer, in milliseconds, and their names. */
    private static final int[] PACES = {1600, Assistance.USUAL_PACE, 400, 0};
    private static final List<String> PACE_NAMES =
            List.of(new String[] {"slow", "normal", "fast", "instant"});

    private final Style style;
    private final Storage storage;
    private final RulesChooser rules;
    private final Lineup lineup;
    private String name = Seating.DEFAULT_NAME;
    private Rolls rolls = Rolls.SEEDED;
    private Assistance assistance =
            new Assistance(false, Assistance.USUAL_PACE);

    /** Starts at the defaults. */
    public Setup(Platform platform) {
        style = platform.style();
        storage = platform.storage();
        rules = new RulesChooser(style);
        lineup = new Lineup(platform);
    }

    RulesChooser rulesChooser() {
        return rules;
    }

    /** Returns what is chosen. */
    public GameChoice choice() {
        return new GameChoice(rules.rules(), name,
                lineup.opponents(rules.rules()), lineup.first(rules.rules()),
                rolls, assistance);
    }

    /**
     * Returns the choice in a line, such as "Farkle, to 10,000, against
     * Clever".
     */
    public String summary() {
        List<String> names = new ArrayList<>();
        for (String opponent : lineup.opponents(rules.rules())) {
            names.add(
                    Seating.nameOf(opponent).orElse(Text.capitalise(opponent)));
        }
        return Games.title(rules.rules(), storage)
                + (names.isEmpty() ? ", alone"
                        : ", against " + Text.join(", ", names))
                + (rolls == Rolls.TYPED ? ", with real dice" : "");
    }

    /** Takes on a choice that was made elsewhere. */
    public void adopt(GameChoice choice) {
        rules.use(choice.rules());
        lineup.adopt(choice.opponents());
        lineup.setFirst(choice.first());
        name = choice.name();
        rolls = choice.rolls();
        assistance = choice.assistance();
    }

    /**
     * Returns the rows that apply to the chosen game. A keypad gets none that
     * needs typing or a keyboard's speed, and only a terminal has paths.
     */
    public List<SetupRow> rows() {
        boolean full = style != Style.KEYPAD;
        Rules<?, ?> chosen = rules.rules();
        boolean greed = chosen.game() == Game.GREED;
        List<SetupRow> rows = new ArrayList<>();
        rows.add(row(Field.GAME, "Game", chosen.game().title(),
                greed ? "Farkle, Zilch, 10,000: keep the dice that score, then "
                        + "bank or roll on."
                        : "One picks the dice, the other their sides.",
                Game.GREED.title(), Game.NEW_DICE.title()));
        if (greed) {
            rows.add(presetRow());
        }
        if (style == Style.FULL_SCREEN) {
            rows.add(row(Field.RULE_FILE, "Rule file", "",
                    "To play your own house rules, type the path of their "
                            + "file."));
        }
        if (Games.length(chosen).rounds() == 0) {
            rows.add(row(Field.TARGET, "Play to", Text.number(chosen.target()),
                    "The winning score."));
        }
        if (full) {
            rows.add(row(Field.NAME, "Your name", name,
                    "What the table calls you."));
        }
        addOpponents(rows, chosen);
        if (full && lineup.count(chosen) > 0) {
            rows.add(firstRow(chosen));
        }
        if (full) {
            rows.add(row(Field.TUTOR, "Tutor", assistance.tutor() ? ON : "off",
                    "The tutor stops you before a costly move, and names a "
                            + "better one.",
                    "off", ON));
            rows.add(new SetupRow(Field.PACE, 0, "Pace", paceName(),
                    "How quickly the computer plays.", choices(PACE_NAMES)));
            rows.add(row(Field.DICE, "Dice",
                    rolls == Rolls.TYPED ? REAL : "on screen",
                    "With real dice, you roll for everyone and enter the "
                            + "faces.",
                    "on screen", REAL));
        }
        return rows;
    }

    private static SetupRow row(Field field, String label, String value,
            String help, String... values) {
        return new SetupRow(field, 0, label, value, help,
                choices(List.of(values)));
    }

    private static List<SetupRow.Choice> choices(List<String> values) {
        List<SetupRow.Choice> choices = new ArrayList<>();
        for (String value : values) {
            choices.add(new SetupRow.Choice(value, Text.capitalise(value)));
        }
        return choices;
    }

    private SetupRow presetRow() {
        List<SetupRow.Choice> choices = new ArrayList<>();
        for (Preset preset : Preset.values()) {
            choices.add(new SetupRow.Choice(preset.toString(),
                    GreedParts.name(preset)));
        }
        if (rules.houseRules() != null) {
            choices.add(new SetupRow.Choice(HOUSE_RULES,
                    Text.capitalise(HOUSE_RULES)));
        }
        Preset preset = rules.preset();
        return new SetupRow(Field.RULES, 0, "Rules",
                preset == null ? HOUSE_RULES : preset.toString(),
                (preset == null ? "Your own rules" : preset.description())
                        + ".",
                choices);
    }

    /** Opponents go by their rows' labels, as their names may be alike. */
    private SetupRow firstRow(Rules<?, ?> chosen) {
        List<String> starters = new ArrayList<>();
        starters.add(BY_LOT);
        starters.add("you");
        int count = lineup.count(chosen);
        for (int seat = 1; seat <= count; seat++) {
            starters.add(count == 1 ? "opponent" : "opponent " + seat);
        }
        return new SetupRow(Field.FIRST, 0, "Who starts",
                starters.get(lineup.first(chosen) - GameChoice.BY_LOT),
                "The others follow in the order listed.", choices(starters));
    }

    private static String opponents(int count) {
        return count == 0 ? NONE : String.valueOf(count);
    }

    private void addOpponents(List<SetupRow> rows, Rules<?, ?> chosen) {
        int count = lineup.count(chosen);
        List<String> counts = new ArrayList<>();
        for (int offered = Limits.minOpponents(chosen);
                offered <= Limits.maxOpponents(style, chosen); offered++) {
            counts.add(opponents(offered));
        }
        if (counts.size() > 1) {
            String help = count == 0 ? "You play alone, for a high score."
                    : "How many you play against.";
            rows.add(new SetupRow(Field.OPPONENTS, 0, "Opponents",
                    opponents(count), help, choices(counts)));
        }
        List<String> offered = new ArrayList<>();
        for (String id : lineup.offered(chosen)) {
            offered.add(id.equals(Player.HUMAN) ? PERSON : id);
        }
        for (int seat = 0; seat < count; seat++) {
            String id = lineup.id(seat, chosen);
            boolean person = id.equals(Player.HUMAN);
            rows.add(new SetupRow(Field.OPPONENT, seat,
                    count == 1 ? "Opponent" : "Opponent " + (seat + 1),
                    person ? PERSON : id, Opponents.explain(id, chosen.game()),
                    choices(offered)));
            if (person) {
                rows.add(new SetupRow(Field.OPPONENT_NAME, seat,
                        count == 1 ? "Their name" : "Name " + (seat + 1),
                        lineup.name(seat), "What the table calls them.",
                        List.of()));
            }
        }
    }

    private String paceName() {
        for (int i = 0; i < PACES.length; i++) {
            if (PACES[i] == assistance.pace()) {
                return PACE_NAMES.get(i);
            }
        }
        return Text.number(assistance.pace()) + " ms";
    }

    /** -1 if the row has no such choice. */
    private static int indexOf(String value, SetupRow row) {
        int index = row.choices().size() - 1;
        while (index >= 0 && !row.choices().get(index).value().equals(value)) {
            index--;
        }
        return index;
    }

    /**
     * Turns a row to its next choice (1) or its previous one (-1), going round
     * at the ends.
     */
    public void change(SetupRow row, int direction) {
        int count = row.choices().size();
        if (row.field() == Field.TARGET) {
            rules.changeTarget(direction);
        } else if (count > 0) {
            // Back from a value that is not listed comes the last choice.
            int at = Math.max(indexOf(row.value(), row) + direction, -1);
            fill(row, row.choices().get((at + count) % count).value());
        }
    }

    /**
     * Gives a row one of its choices, or a typed value.
     *
     * @throws IllegalArgumentException if it does not take it
     */
    public void fill(SetupRow row, String value) {
        int index = indexOf(value, row);
        if (index < 0 && !row.choices().isEmpty()) {
            throw new IllegalArgumentException(
                    Text.quote(value) + " is not on offer.");
        }
        switch (row.field()) {
            case GAME -> rules.setGame(value.equals(Game.GREED.title())
                    ? Game.GREED : Game.NEW_DICE);
            case RULES -> rules.setPreset(
                    value.equals(HOUSE_RULES) ? null : Preset.named(value));
            case TARGET -> rules.setTarget(value);
            case NAME -> name = Seating.checkedName(value);
            case OPPONENTS ->
                    lineup.setCount(index + Limits.minOpponents(rules.rules()));
            case FIRST -> lineup.setFirst(index + GameChoice.BY_LOT);
            case OPPONENT -> lineup.setId(row.opponent(),
                    value.equals(PERSON) ? Player.HUMAN : value);
            case OPPONENT_NAME -> lineup.setName(row.opponent(), value);
            case TUTOR -> assistance =
                    new Assistance(value.equals(ON), assistance.pace());
            case PACE -> assistance =
                    new Assistance(assistance.tutor(), PACES[index]);
            case DICE ->
                    rolls = value.equals(REAL) ? Rolls.TYPED : Rolls.SEEDED;
            default -> throw new IllegalArgumentException(
                    "A front end reads a rule file itself.");
        }
    }

    /** Chooses a game and its rules. */
    public void use(Rules<?, ?> chosen) {
        rules.use(chosen);
    }
}
