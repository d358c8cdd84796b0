package dev.dice.core.greed;

import dev.dice.core.Refusal;
import dev.dice.core.Setting;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.text.Text;

/** What the settings that take points have in common. */
final class Points {
    /** Every number of points in a setting is a multiple of this. */
    static final int STEP = 5;

    /** The step that 1.0.0 knew. */
    static final int FIRST_STEP = 50;

    static final int MAX = 100_000;

    private Points() {
    }

    /** Defines a setting that 0 turns off. */
    static TextSetting<Integer> setting(String key, String meaning) {
        return setting(key, meaning, 0);
    }

    static TextSetting<Integer> setting(String key, String meaning, int least) {
        return TextSetting.number(key, meaning, least, MAX, STEP)
                .widenedFrom(FIRST_STEP);
    }

    /** Refuses a total that falls short of what some bank takes. */
    static Refusal tooFew(Setting<?> rule, String bank, int least, int total) {
        return new Refusal.AgainstRule(rule, least, total,
                bank + " takes " + Text.number(least) + " points: "
                        + Text.number(least - total) + " more needed.");
    }

    static int commonDivisor(int one, int other) {
        return other == 0 ? one : commonDivisor(other, one % other);
    }
}
