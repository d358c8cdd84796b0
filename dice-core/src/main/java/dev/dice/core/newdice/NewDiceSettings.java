package dev.dice.core.newdice;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingValues;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;

/**
 * The house rules of A New Dice Game. The ceilings keep every score in an
 * {@code int}.
 */
public final class NewDiceSettings {
    private static final int USUAL_TARGET = 100;
    private static final int TARGET_CEILING = 1_000_000_000;
    private static final int DICE_CEILING = 10_000;
    private static final int SIDES_CEILING = 100_000;

    /** The winning score, from 1 to 1,000,000,000. */
    public static final Setting<Integer> TARGET = TextSetting
            .number("target", "The winning score", 1, TARGET_CEILING, 1)
            .worded(Topic.GAME, "Play to").common();

    /** The most dice that may be picked, up to 10,000. */
    public static final Setting<Integer> MAX_DICE =
            TextSetting
                    .number("max-dice", "The most dice that may be picked", 1,
                            DICE_CEILING, 1)
                    .worded(Topic.GAME, "Most dice").common();

    /** The most sides that may be picked, up to 100,000. */
    public static final Setting<Integer> MAX_SIDES =
            TextSetting
                    .number("max-sides", "The most sides that may be picked", 2,
                            SIDES_CEILING, 1)
                    .worded(Topic.GAME, "Most sides").common();

    static final Settings STANDARD = SettingValues.NONE
            .define(TARGET, USUAL_TARGET).define(MAX_DICE, DICE_CEILING)
            .define(MAX_SIDES, SIDES_CEILING);

    private NewDiceSettings() {
    }
}
