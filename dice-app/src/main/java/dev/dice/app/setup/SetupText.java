package dev.dice.app.setup;

import dev.dice.app.platform.Platform;
import dev.dice.app.platform.Style;
import dev.dice.app.players.Seating;
import dev.dice.core.Game;
import dev.dice.core.Rules;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.record.Positions;
import dev.dice.core.record.Rolls;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The set-up as it is stored: a key and a value on each line. A line that
 * cannot be used leaves its default, since a set-up is only a convenience.
 */
public final class SetupText {
    private enum Key {
        HOUSE_RULES, RULES, NAME, OPPONENT, ALONE, FIRST, ROLLS, TUTOR, PACE;

        String line(Object value) {
            return this + " " + value + "\n";
        }

        @Override
        public String toString() {
            return Text.key(name());
        }
    }

    private final Setup setup;
    private final Style style;
    private final List<String> opponents = new ArrayList<>();
    private boolean alone;

    private SetupText(Setup setup, Style style) {
        this.setup = setup;
        this.style = style;
    }

    /** Writes a set-up. */
    public static String write(Setup setup) {
        GameChoice choice = setup.choice();
        GreedRules house = setup.rulesChooser().houseRules();
        String text = (house == null ? ""
                : Key.HOUSE_RULES.line(Positions.write(house.start(2))))
                + Key.RULES.line(Positions.write(choice.rules().start(2)))
                + Key.NAME.line(choice.name());
        for (String opponent : choice.opponents()) {
            text += Key.OPPONENT.line(opponent);
        }
        return text + (choice.opponents().isEmpty() ? Key.ALONE.line("on") : "")
                + (choice.first() == 0 ? "" : Key.FIRST.line(choice.first()))
                + Key.ROLLS.line(choice.rolls())
                + Key.TUTOR.line(choice.assistance().tutor() ? "on" : "off")
                + Key.PACE.line(choice.assistance().pace());
    }

    /** Reads what {@link #write} wrote, or what the phone stored in 1.0.0. */
    public static Setup read(String text, Platform platform) {
        SetupText reader = new SetupText(new Setup(platform), platform.style());
        // A last line without its end may have been cut off.
        List<String> lines = Text.split(
                text.substring(0, Math.max(0, text.lastIndexOf('\n'))), "\n");
        for (Game game : Game.values()) {
            if (lines.size() > 2 && lines.get(0).equals(game.title())) {
                reader.readBareValues(game, lines);
                return reader.setup;
            }
        }
        for (String line : lines) {
            reader.read(Text.firstWord(line), Text.afterFirstWord(line));
        }
        return reader.setup;
    }

    /**
     * 1.0.0 stored the game, for Greed the preset and the number of opponents,
     * each opponent, and the target.
     */
    private void readBareValues(Game game, List<String> lines) {
        setup.use(Limits.usualRules(style, game));
        int firstOpponent = 1;
        if (game == Game.GREED) {
            read(Key.RULES.toString(), lines.get(1) + " scores=0,0");
            firstOpponent += 2;
        }
        for (int i = firstOpponent; i < lines.size() - 1; i++) {
            read(Key.OPPONENT.toString(), lines.get(i));
        }
        try {
            setup.rulesChooser().setTarget(lines.get(lines.size() - 1));
        } catch (IllegalArgumentException e) {
            // The preset's own target stands.
        }
    }

    private void read(String key, String value) {
        try {
            GameChoice choice = changed(setup.choice(),
                    Names.find("key", key, List.of(Key.values())), value);
            Limits.check(style, choice.rules(), 2, choice.rolls());
            setup.adopt(choice);
        } catch (IllegalArgumentException e) {
            // The default stands.
        }
    }

    private GameChoice changed(GameChoice old, Key key, String value) {
        Rules<?, ?> rules = old.rules();
        String name = old.name();
        int first = old.first();
        Rolls rolls = old.rolls();
        Assistance help = old.assistance();
        switch (key) {
            case HOUSE_RULES, RULES -> rules = Positions.read(value).rules();
            case NAME -> name = Seating.checkedName(value);
            case OPPONENT -> {
                Seating.checkedName(
                        Seating.nameOf(value).orElse(Seating.DEFAULT_NAME));
                if (opponents.size() < rules.maxPlayers() - 1) {
                    opponents.add(value);
                }
            }
            case ALONE -> alone = true;
            case FIRST -> first = (int) Math.max(GameChoice.BY_LOT,
                    Math.min(rules.maxPlayers(), Text.parseNumber(value)));
            case ROLLS ->
                    rolls = Names.find("rolls", value, List.of(Rolls.values()));
            case TUTOR ->
                    help = new Assistance(value.equals("on"), help.pace());
            default -> help = new Assistance(help.tutor(), (int) Math.max(0,
                    Math.min(Assistance.MAX_PACE, Text.parseNumber(value))));
        }
        return new GameChoice(rules, name,
                alone || !opponents.isEmpty() ? opponents : old.opponents(),
                first, rolls, help);
    }
}
