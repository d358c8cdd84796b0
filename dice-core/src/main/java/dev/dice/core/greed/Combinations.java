package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns settings into the list of combinations that scoring, solvers and help
 * all read.
 */
final class Combinations {
    static final String NOTHING = "nothing";

    private static final int FIVE = 5;
    private static final int TRIPLE = 3;
    private static final int FOUR = 4;
    private static final int ONE_POINTS = 100;
    private static final int FIVE_POINTS = 50;
    private static final int POINTS_PER_PIP = 100;
    private static final String[] NUMBERS = {"three", "four", "five", "six"};

    private final Settings settings;
    private final int dice;
    private final List<Combination> all = new ArrayList<>();

    private Combinations(Settings settings) {
        this.settings = settings;
        dice = settings.get(GreedSettings.DICE);
    }

    static List<Combination> of(Settings settings) {
        Combinations list = new Combinations(settings);
        list.add("a 1", Dice.of(1), ONE_POINTS);
        list.add("a 5", Dice.of(FIVE), FIVE_POINTS);
        list.addAlike();
        list.add("straight", Dice.parse("123456"),
                settings.get(GreedSettings.STRAIGHT));
        list.add("low straight", Dice.parse("12345"),
                settings.get(GreedSettings.LOW_STRAIGHT));
        list.add("high straight", Dice.parse("23456"),
                settings.get(GreedSettings.HIGH_STRAIGHT));
        list.addSixOf("three pairs", GreedSettings.THREE_PAIRS, 2, 2);
        list.addSixOf("four and a pair", GreedSettings.FOUR_AND_PAIR, FOUR, 2);
        list.addSixOf("two triples", GreedSettings.TWO_TRIPLES, TRIPLE, TRIPLE);
        list.addNothing();
        return List.copyOf(list.all);
    }

    private void add(String name, Dice faces, int points) {
        if (points > 0 && faces.size() <= dice) {
            all.add(new Combination(name, faces, points));
        }
    }

    private void addAlike() {
        FourPlus fourPlus = settings.get(GreedSettings.FOUR_PLUS);
        for (int extra = 0; extra < NUMBERS.length; extra++) {
            for (int face = 1; face <= DiceSets.FACES; face++) {
                int triple = face == 1 ? settings.get(GreedSettings.TRIPLE_ONES)
                        : face * POINTS_PER_PIP;
                int[] faces = new int[TRIPLE + extra];
                Arrays.fill(faces, face);
                add(NUMBERS[extra] + " " + face + "s", Dice.of(faces),
                        extra == 0 ? triple : fourPlus.points(triple, extra));
            }
        }
    }

    /**
     * Adds each set of six whose commonest and rarest faces occur so often.
     */
    private void addSixOf(String name, Setting<Integer> setting, int most,
            int least) {
        int points = settings.get(setting);
        for (int set = 0; points > 0 && set < DiceSets.COUNT; set++) {
            Dice faces = DiceSets.dice(set);
            int highest = 0;
            int lowest = faces.size();
            for (int i = 0; i < faces.size(); i++) {
                int count = faces.count(faces.face(i));
                highest = Math.max(highest, count);
                lowest = Math.min(lowest, count);
            }
            if (faces.size() == DiceSets.MAX_DICE && highest == most
                    && lowest == least) {
                add(name, faces, points);
            }
        }
    }

    private void addNothing() {
        int points = settings.get(GreedSettings.NOTHING);
        if (points == 0) {
            return;
        }
        Scoring others = new Scoring(List.copyOf(all), dice);
        for (int set = 0; set < DiceSets.COUNT; set++) {
            if (DiceSets.size(set) == dice && others.bestPart(set) == 0) {
                add(NOTHING, DiceSets.dice(set), points);
            }
        }
    }
}
