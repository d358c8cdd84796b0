package dev.dice.app.houserules;

import dev.dice.core.Dice;
import dev.dice.core.Settings;
import dev.dice.core.greed.Pits;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Ranges of scores, each entered as its two ends. */
record PitsField(TextSetting<?> setting) implements Field {
    @Override
    public EditorRow.Input input(List<String> values) {
        List<String> ends = new ArrayList<>(values);
        int count = ends.size();
        if (count == 0 || !(isBlank(ends.get(count - 2))
                || isBlank(ends.get(count - 1)))) {
            ends.addAll(List.of("", ""));
        }
        return new EditorRow.Input(EditorRow.Kind.RANGES, List.of(), ends,
                Dice.of());
    }

    private static boolean isBlank(String end) {
        return end.trim().isEmpty();
    }

    @Override
    public List<String> read(Settings settings) {
        List<String> ends = new ArrayList<>();
        if (!settings.get(setting).equals(Pits.NONE)) {
            for (String end : Text.split(settings.get(setting).toString(),
                    ",-")) {
                ends.add(Text.number(Text.parseNumber(end)));
            }
        }
        return ends;
    }

    @Override
    public Settings write(Settings settings, List<String> values) {
        List<String> ranges = new ArrayList<>();
        for (int at = 0; at < values.size(); at += 2) {
            if (!isBlank(values.get(at)) || !isBlank(values.get(at + 1))) {
                ranges.add(range(values.get(at), values.get(at + 1)));
            }
        }
        try {
            return settings.with(setting.key(), Text.join("; ", ranges));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "There is no room for so many pits.");
        }
    }

    private static String range(String from, String to) {
        try {
            String range = Text.parseNumber(from) + "-" + Text.parseNumber(to);
            return Pits.parse(range).toString();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "Enter both ends of each pit, the lower first, as "
                            + "scores from 0 to 1,000,000.");
        }
    }

    @Override
    public String tell(Settings settings) {
        return settings.get(setting).toString();
    }
}
