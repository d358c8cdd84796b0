package dev.dice.core.greed;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingValues;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import java.util.List;

/**
 * The house rules of Greed. Points are multiples of 50 up to 100,000, and 0
 * turns a rule off.
 */
public final class GreedSettings {
    /** Every score is a multiple of this. */
    public static final int POINT_STEP = 50;

    private static final int MAX_POINTS = 100_000;
    private static final int MAX_TARGET = 1_000_000;
    private static final int FEWEST_DICE = 5;
    private static final int LEAST_TRIPLE_ONES = 300;
    private static final int USUAL_TARGET = 10_000;
    private static final int USUAL_TRIPLE_ONES = 1000;

    /** How many dice a turn starts with: 5 or 6. */
    public static final Setting<Integer> DICE =
            TextSetting
                    .number("dice", "Dice that a turn starts with: 5 or 6",
                            FEWEST_DICE, DiceSets.MAX_DICE, 1)
                    .worded(Topic.GAME, "Dice");

    /** The winning score, from 1 to 1,000,000. */
    public static final Setting<Integer> TARGET =
            TextSetting.number("target", "The winning score", 1, MAX_TARGET, 1)
                    .worded(Topic.GAME, "Play to");

    /**
     * Three 1s, and the triple that {@link #FOUR_PLUS} multiplies; at least
     * 300.
     */
    public static final Setting<Integer> TRIPLE_ONES =
            TextSetting
                    .number("triple-ones", "Three 1s; at least 300",
                            LEAST_TRIPLE_ONES, MAX_POINTS, POINT_STEP)
                    .worded(Topic.SCORING, "Three 1s");

    /** Four, five and six alike. */
    public static final Setting<FourPlus> FOUR_PLUS = TextSetting.choice(
            "four-plus", "Four, five, six alike: none, double, add or fixed",
            List.of(FourPlus.values())).worded(Topic.SCORING,
                    "Four or more alike", "None: only three count",
                    "Double: 2, 4, 8 x the triple",
                    "Add: 2, 3, 4 x the triple",
                    "Fixed: 1,000, 2,000, 3,000");

    /** 1 to 6. */
    public static final Setting<Integer> STRAIGHT =
            points("straight", "1 2 3 4 5 6").worded(Topic.SCORING, "Straight");

    /** 1 to 5. */
    public static final Setting<Integer> LOW_STRAIGHT =
            points("low-straight", "1 2 3 4 5").worded(Topic.SCORING,
                    "Low straight");

    /** 2 to 6. */
    public static final Setting<Integer> HIGH_STRAIGHT =
            points("high-straight", "2 3 4 5 6").worded(Topic.SCORING,
                    "High straight");

    /** Three pairs of different faces. */
    public static final Setting<Integer> THREE_PAIRS =
            points("three-pairs", "Three pairs of different faces")
                    .worded(Topic.SCORING, "Three pairs");

    /** Four alike and a pair of another face. */
    public static final Setting<Integer> FOUR_AND_PAIR =
            points("four-and-pair", "Four alike and a pair of another face")
                    .worded(Topic.SCORING, "Four and a pair");

    /** Two triples of different faces. */
    public static final Setting<Integer> TWO_TRIPLES =
            points("two-triples", "Two triples of different faces")
                    .worded(Topic.SCORING, "Two triples");

    /**
     * A roll of all the dice that holds no other combination; it gives hot
     * dice.
     */
    public static final Setting<Integer> NOTHING = points("nothing",
            "A roll of all the dice with no other combination")
            .worded(Topic.SCORING, "Nothing at all");

    /** The least that a player who has never banked may bank. */
    public static final Setting<Integer> OPENING =
            points("opening", "Least that a player may bank the first time")
                    .worded(Topic.TURNS, "To get on the board");

    /** The least that anyone may bank, a winning turn included. */
    public static final Setting<Integer> MINIMUM_BANK =
            points("minimum-bank", "Least that anyone may bank")
                    .worded(Topic.TURNS, "Smallest bank");

    /** The least worth of the keep from a turn's first roll. */
    public static final Setting<Integer> FIRST_THROW = points("first-throw",
            "Least worth of the keep from a turn's first roll")
            .worded(Topic.TURNS, "First roll");

    /** Whether hot dice must be rolled. */
    public static final Setting<HotDice> HOT_DICE =
            TextSetting.choice("hot-dice",
                    "Rolling on after all dice are kept: optional or forced",
                    List.of(HotDice.values())).worded(Topic.TURNS, "Hot dice",
                            "Optional: bank or roll on",
                            "Forced: roll them all again");

    /** The points lost on a third bust in a row. */
    public static final Setting<Integer> BUST_PENALTY =
            points("bust-penalty", "Points lost on a third bust in a row")
                    .worded(Topic.TURNS, "Three busts");

    /** What happens at the target. */
    public static final Setting<Ending> ENDING = TextSetting.choice("ending",
            "At the target: immediate or final-round", List.of(Ending.values()))
            .worded(Topic.GAME, "Ending", "Immediate: first there wins",
                    "Final round for the others");

    static final Settings BASIC = SettingValues.NONE
            .define(DICE, DiceSets.MAX_DICE).define(TARGET, USUAL_TARGET)
            .define(TRIPLE_ONES, USUAL_TRIPLE_ONES)
            .define(FOUR_PLUS, FourPlus.NONE).define(STRAIGHT, 0)
            .define(LOW_STRAIGHT, 0).define(HIGH_STRAIGHT, 0)
            .define(THREE_PAIRS, 0).define(FOUR_AND_PAIR, 0)
            .define(TWO_TRIPLES, 0).define(NOTHING, 0).define(OPENING, 0)
            .define(MINIMUM_BANK, 0).define(FIRST_THROW, 0)
            .define(HOT_DICE, HotDice.OPTIONAL).define(BUST_PENALTY, 0)
            .define(ENDING, Ending.IMMEDIATE);

    private GreedSettings() {
    }

    private static TextSetting<Integer> points(String key, String meaning) {
        return TextSetting.number(key, meaning, 0, MAX_POINTS, POINT_STEP);
    }
}
