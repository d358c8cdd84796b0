package dev.dice.core.greed;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingValues;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The house rules of Greed. Points are multiples of 5 up to 100,000, and 0
 * turns a rule off.
 */
public final class GreedSettings {
    /**
     * What every score is a multiple of, unless a setting or a pattern says
     * otherwise.
     *
     * @deprecated ask {@link GreedRules#pointStep()}
     */
    @Deprecated
    public static final int POINT_STEP = 50;

    private static final int MAX_TARGET = 1_000_000;
    private static final int FEWEST_DICE = 5;
    private static final int LEAST_TRIPLE_ONES = 300;
    private static final int USUAL_TARGET = 10_000;
    private static final int USUAL_TRIPLE_ONES = 1000;
    private static final PatternKeys PATTERNS = new PatternKeys();

    /** How many dice a turn starts with: 5 or 6. */
    public static final Setting<Integer> DICE = TextSetting
            .number("dice", "Dice that a turn starts with: 5 or 6", FEWEST_DICE,
                    DiceSets.MAX_DICE, 1)
            .worded(Topic.GAME, "Dice").helped("How many a turn starts with")
            .common();

    /** The winning score, from 1 to 1,000,000. */
    public static final Setting<Integer> TARGET =
            TextSetting.number("target", "The winning score", 1, MAX_TARGET, 1)
                    .worded(Topic.GAME, "Play to").common()
                    .idle(RoundsRule::whyNoTarget);

    /**
     * Three 1s, and the triple that {@link #FOUR_PLUS} multiplies; at least
     * 300.
     */
    public static final Setting<Integer> TRIPLE_ONES = Points
            .setting("triple-ones", "Three 1s; at least 300", LEAST_TRIPLE_ONES)
            .worded(Topic.SCORING, "Three 1s").scoring("111");

    /** Four, five and six alike. */
    public static final Setting<FourPlus> FOUR_PLUS = TextSetting
            .choice("four-plus",
                    "Four, five, six alike: none, double, add or fixed",
                    List.of(FourPlus.values()))
            .worded(Topic.SCORING, "Four or more alike",
                    "None: only three count", "Double: 2, 4, 8 x the triple",
                    "Add: 2, 3, 4 x the triple", "Fixed: 1,000, 2,000, 3,000")
            .helped("What four, five and six alike score, unless set one by "
                    + "one")
            .common();

    /** 1 to 6. */
    public static final Setting<Integer> STRAIGHT = Points
            .setting("straight", "1 2 3 4 5 6")
            .worded(Topic.SCORING, "Straight").scoring("123456").common();

    /** 1 to 5. */
    public static final Setting<Integer> LOW_STRAIGHT =
            Points.setting("low-straight", "1 2 3 4 5")
                    .worded(Topic.SCORING, "Low straight").scoring("12345");

    /** 2 to 6. */
    public static final Setting<Integer> HIGH_STRAIGHT =
            Points.setting("high-straight", "2 3 4 5 6")
                    .worded(Topic.SCORING, "High straight").scoring("23456");

    /** Three pairs of different faces. */
    public static final Setting<Integer> THREE_PAIRS = Points
            .setting("three-pairs", "Three pairs of different faces")
            .worded(Topic.SCORING, "Three pairs").scoring("aabbcc").common();

    /** Four alike and a pair of another face. */
    public static final Setting<Integer> FOUR_AND_PAIR = Points
            .setting("four-and-pair", "Four alike and a pair of another face")
            .worded(Topic.SCORING, "Four and a pair").scoring("aaaabb");

    /** Two triples of different faces. */
    public static final Setting<Integer> TWO_TRIPLES =
            Points.setting("two-triples", "Two triples of different faces")
                    .worded(Topic.SCORING, "Two triples").scoring("aaabbb");

    /**
     * A roll of all the dice that holds no other combination; it gives hot
     * dice.
     */
    public static final Setting<Integer> NOTHING = Points
            .setting("nothing",
                    "A roll of all the dice with no other combination")
            .worded(Topic.SCORING, "Nothing at all")
            .helped("Points for a roll of all the dice in which none scores");

    /** The least that a player who has never banked may bank. */
    public static final Setting<Integer> OPENING = OpeningRule.SETTING;

    /** The least that anyone may bank, a winning turn included. */
    public static final Setting<Integer> MINIMUM_BANK = MinimumBankRule.SETTING;

    /** The least worth of the keep from a turn's first roll. */
    public static final Setting<Integer> FIRST_THROW = FirstThrowRule.SETTING;

    /** Whether hot dice must be rolled. */
    public static final Setting<HotDice> HOT_DICE = HotDiceRule.SETTING;

    /** The points lost on a third bust in a row. */
    public static final Setting<Integer> BUST_PENALTY = BustPenaltyRule.SETTING;

    /** What happens at the target. */
    public static final Setting<Ending> ENDING = EndingRule.SETTING;

    /** Whether a player may keep less than the best keep. */
    public static final Setting<Keeping> KEEP = KeepAllRule.SETTING;

    /** A keep with three or more of one face cannot be banked. */
    public static final Setting<Toggle> CONFIRM = ConfirmRule.SETTING;

    /** Later dice may add to three or more alike that were kept earlier. */
    public static final Setting<Toggle> EXTEND = ExtendRule.SETTING;

    /** Ranges of scores that one bank must clear. */
    public static final Setting<Pits> PITS = PitsRule.SETTING;

    /** Whether the target must be hit exactly. */
    public static final Setting<Overshoot> OVERSHOOT = OvershootRule.SETTING;

    /** The next player may take over a banked turn. */
    public static final Setting<Toggle> PIGGYBACK = PiggybackRule.SETTING;

    /**
     * The turns that everyone has, up to 100, in place of a target and an
     * ending.
     */
    public static final Setting<Integer> ROUNDS = RoundsRule.SETTING;

    /** A penalty stops at 0. */
    public static final Setting<Toggle> FLOOR = FloorRule.SETTING;

    /** A third bust in a row sets the score to 0. */
    public static final Setting<Toggle> WIPE = WipeRule.SETTING;

    /** The dice of every seat that has no {@link #loadout} of its own. */
    public static final Setting<Loadout> LOADOUT = LoadoutRule.SETTING;

    static final Settings BASIC = LoadoutRule.define(SettingValues.NONE
            .define(DICE, DiceSets.MAX_DICE).define(TARGET, USUAL_TARGET)
            .define(TRIPLE_ONES, USUAL_TRIPLE_ONES)
            .define(FOUR_PLUS, FourPlus.NONE).define(STRAIGHT, 0)
            .define(LOW_STRAIGHT, 0).define(HIGH_STRAIGHT, 0)
            .define(THREE_PAIRS, 0).define(FOUR_AND_PAIR, 0)
            .define(TWO_TRIPLES, 0).define(NOTHING, 0).define(OPENING, 0)
            .define(MINIMUM_BANK, 0).define(FIRST_THROW, 0)
            .define(HOT_DICE, HotDice.OPTIONAL).define(BUST_PENALTY, 0)
            .define(ENDING, Ending.IMMEDIATE).defineLater(KEEP, Keeping.ANY)
            .defineLater(CONFIRM, Toggle.OFF).defineLater(EXTEND, Toggle.OFF)
            .defineLater(PITS, Pits.NONE)
            .defineLater(OVERSHOOT, Overshoot.ALLOW)
            .defineLater(PIGGYBACK, Toggle.OFF).defineLater(ROUNDS, 0)
            .defineLater(FLOOR, Toggle.OFF).defineLater(WIPE, Toggle.OFF))
            .defineFamily(PATTERNS);

    private GreedSettings() {
    }

    /**
     * Lists every house rule. Where two have a say in the same thing, the
     * later works on what the earlier leaves.
     */
    static HouseRule[] houseRules(Settings settings, int pointStep) {
        return new HouseRule[] {new FirstThrowRule(settings),
                new HotDiceRule(settings), new KeepAllRule(settings),
                new ConfirmRule(settings), new ExtendRule(settings),
                new OpeningRule(settings), new MinimumBankRule(settings),
                new OvershootRule(settings), new PitsRule(settings, pointStep),
                new PiggybackRule(settings), new BustPenaltyRule(settings),
                new FloorRule(settings), new WipeRule(settings),
                new EndingRule(settings), new RoundsRule(settings),
                new LoadoutRule(settings)};
    }

    /**
     * Returns the setting for the dice of one seat, counted from 0; the key of
     * the first is {@code loadout-1}.
     *
     * @throws IllegalArgumentException past the eighth
     */
    public static Setting<Loadout> loadout(int seat) {
        return LoadoutRule.setting(seat);
    }

    /**
     * Returns the setting for a scoring pattern: one to six faces, as in
     * {@code 1155}, or letters from a to f for any faces that differ as they
     * do, as in {@code aaabb}. Their order means nothing.
     *
     * @throws IllegalArgumentException if the key is neither
     */
    public static Setting<PatternWorth> pattern(String key) {
        Setting<PatternWorth> pattern = PATTERNS.member(key);
        if (pattern == null) {
            throw new IllegalArgumentException(Text.quote(key)
                    + " is no pattern; write one like 1155 or aaabb.");
        }
        return pattern;
    }

    /** Returns the patterns that are set, those of letters first. */
    public static List<Setting<PatternWorth>> patterns(Settings settings) {
        List<Setting<PatternWorth>> patterns = new ArrayList<>();
        for (Setting<?> setting : settings.list()) {
            if (settings.get(setting) instanceof PatternWorth) {
                patterns.add(pattern(setting.key()));
            }
        }
        return patterns;
    }
}
