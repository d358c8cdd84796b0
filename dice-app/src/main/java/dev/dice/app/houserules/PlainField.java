package dev.dice.app.houserules;

import dev.dice.app.rulefile.PatternHints;
import dev.dice.app.view.SetupRow;
import dev.dice.core.Dice;
import dev.dice.core.Settings;
import dev.dice.core.greed.Toggle;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** A setting that is one number, one choice or a switch. */
record PlainField(TextSetting<?> setting) implements Field {
    private static final String OFF = "off";

    @Override
    public EditorRow.Input input(List<String> values) {
        List<String> words = setting.wording().choices();
        List<SetupRow.Choice> choices = new ArrayList<>();
        for (Object choice : setting.choices()) {
            String key = choice.toString();
            String caption = choices.size() < words.size()
                    ? words.get(choices.size())
                    : Text.capitalise(key.replace('-', ' '));
            choices.add(new SetupRow.Choice(key, caption));
        }
        return new EditorRow.Input(kind(), choices, values, Dice.of());
    }

    private EditorRow.Kind kind() {
        if (!setting.choices().isEmpty()) {
            return setting.choices().get(0) instanceof Toggle
                    ? EditorRow.Kind.SWITCH : EditorRow.Kind.CHOICE;
        }
        return PatternHints.takes(setting, OFF) ? EditorRow.Kind.NUMBER_OR_OFF
                : EditorRow.Kind.NUMBER;
    }

    @Override
    public List<String> read(Settings settings) {
        Object value = settings.get(setting);
        return List.of(
                value instanceof Integer number && setting.choices().isEmpty()
                        ? (number == 0 ? "" : Text.number(number))
                        : value.toString());
    }

    @Override
    public Settings write(Settings settings, List<String> values) {
        try {
            return settings.with(setting.key(),
                    values.get(0).trim().isEmpty() ? OFF : values.get(0));
        } catch (IllegalArgumentException e) {
            // The engine's message names the key, which a player never sees.
            throw setting.range().isEmpty() ? e : new IllegalArgumentException(
                    "Enter " + setting.range() + ".");
        }
    }

    @Override
    public String tell(Settings settings) {
        String value = read(settings).get(0);
        return value.isEmpty() ? OFF : value.replace('-', ' ');
    }
}
