package dev.dice.app.rulefile;

import dev.dice.app.text.Columns;
import dev.dice.core.greed.Preset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The presets on one page, by family, each with its source. */
public final class PresetList {
    private static final String INDENT = "  ";

    private PresetList() {
    }

    /** Returns the page. */
    public static List<String> lines() {
        int widest = Arrays.stream(Preset.values())
                .mapToInt(preset -> preset.toString().length()).max()
                .orElseThrow();
        String margin = INDENT + " ".repeat(widest) + INDENT;
        List<String> lines = new ArrayList<>();
        for (Preset.Family family : Preset.Family.values()) {
            if (!lines.isEmpty()) {
                lines.add("");
            }
            lines.add(heading(family));
            for (Preset preset : Preset.values()) {
                if (preset.family() == family) {
                    lines.add(Columns.left(INDENT + preset, margin.length())
                            + preset.description());
                    if (!preset.source().isEmpty()) {
                        lines.add(margin + INDENT + "from " + preset.source());
                    }
                }
            }
        }
        return lines;
    }

    /** Returns the heading of a family, in every list of presets. */
    public static String heading(Preset.Family family) {
        return switch (family) {
            case CLASSIC -> "Classic";
            case BY_COUNTRY -> "By country";
            case ON_SCREEN -> "On screen";
        };
    }
}
