package dev.dice.core.greed;

import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.List;

/** Whether a house rule is played. */
public enum Toggle {
    /** It is not. */
    OFF,

    /** It is. */
    ON;

    /** Defines a setting that also takes true, false, yes and no. */
    static TextSetting<Toggle> setting(String key, String meaning) {
        List<Toggle> both = List.of(values());
        return TextSetting.choice(key, meaning, both, typed -> {
            String word = Text.key(typed);
            return word.equals("true") || word.equals("yes") ? ON
                    : word.equals("false") || word.equals("no")
                            || word.equals("0") ? OFF
                                    : Names.find(key, typed, both);
        });
    }

    @Override
    public String toString() {
        return Text.key(name());
    }
}
