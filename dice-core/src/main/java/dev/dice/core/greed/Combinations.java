package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.shapes.Shapes;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns settings into the combinations that scoring, solvers and help all
 * read.
 */
final class Combinations {
    static final String NOTHING = "nothing";

    private static final int FIVE = 5;
    private static final int TRIPLE = 3;
    private static final int ONE_POINTS = 100;
    private static final int FIVE_POINTS = 50;
    private static final int POINTS_PER_PIP = 100;

    private final Settings settings;
    private final int dice;
    private final List<Combination> winning = new ArrayList<>();
    private List<Combination> all = new ArrayList<>();

    private Combinations(Settings settings) {
        this.settings = settings;
        dice = settings.get(GreedSettings.DICE);
    }

    static Scoring of(Settings settings) {
        Combinations list = new Combinations(settings);
        list.add("a 1", Dice.of(1), ONE_POINTS);
        list.add("a 5", Dice.of(FIVE), FIVE_POINTS);
        list.addAlike();
        list.addNamed(GreedSettings.STRAIGHT);
        list.addNamed(GreedSettings.LOW_STRAIGHT);
        list.addNamed(GreedSettings.HIGH_STRAIGHT);
        list.addNamed(GreedSettings.THREE_PAIRS);
        list.addNamed(GreedSettings.FOUR_AND_PAIR);
        list.addNamed(GreedSettings.TWO_TRIPLES);
        list.applyPatterns();
        list.addNothing();
        return list.scoring();
    }

    private Scoring scoring() {
        return new Scoring(List.copyOf(all), List.copyOf(winning), dice);
    }

    private void add(String name, Dice faces, int points) {
        if (points > 0 && faces.size() <= dice) {
            all.add(new Combination(name, faces, points));
        }
    }

    private void addAlike() {
        FourPlus fourPlus = settings.get(GreedSettings.FOUR_PLUS);
        for (int count = TRIPLE; count <= dice; count++) {
            for (int face = 1; face <= DiceSets.FACES; face++) {
                int triple = face == 1 ? settings.get(GreedSettings.TRIPLE_ONES)
                        : face * POINTS_PER_PIP;
                Dice faces = Shapes.alike(count, face);
                add(PatternKeys.name(faces), faces, count == TRIPLE ? triple
                        : fourPlus.points(triple, count - TRIPLE));
            }
        }
    }

    /** Adds the dice of a pattern that has a setting of its own. */
    private void addNamed(Setting<Integer> setting) {
        String key = ((TextSetting<?>) setting).wording().pattern();
        int points = settings.get(setting);
        if (!PatternKeys.hasLetters(key)) {
            add(PatternKeys.name(key), PatternKeys.example(key), points);
        } else if (points > 0) {
            for (Dice faces : Shapes.all(key)) {
                add(PatternKeys.name(key), faces, points);
            }
        }
    }

    /**
     * Lists anew: dice alike by their number, the named combinations that no
     * pattern replaces, and each pattern's other dice.
     */
    private void applyPatterns() {
        List<Setting<PatternWorth>> patterns = GreedSettings.patterns(settings);
        if (patterns.isEmpty()) {
            return;
        }
        List<Combination> named = all;
        PatternScores scores = new PatternScores(settings, patterns, named);
        all = new ArrayList<>();
        for (int count = 1; count <= dice; count++) {
            for (int face = 1; face <= DiceSets.FACES; face++) {
                Dice faces = Shapes.alike(count, face);
                add(PatternKeys.name(faces), DiceSets.of(faces), scores);
            }
        }
        for (Combination one : named) {
            if (!Shapes.isAlike(one.dice())
                    && scores.patternOf(DiceSets.of(one.dice())) == null) {
                all.add(one);
            }
        }
        for (Setting<?> pattern : patterns) {
            for (int set = 1;
                    set < DiceSets.COUNT && DiceSets.size(set) <= dice; set++) {
                if (pattern.equals(scores.patternOf(set))
                        && !Shapes.isAlike(DiceSets.dice(set))) {
                    add(PatternKeys.name(pattern.key()), set, scores);
                }
            }
        }
    }

    private void add(String name, int set, PatternScores scores) {
        add(name, DiceSets.dice(set), scores.points(set));
        if (scores.wins(set)) {
            winning.add(new Combination(name, DiceSets.dice(set), 0));
        }
    }

    private void addNothing() {
        int points = settings.get(GreedSettings.NOTHING);
        if (points == 0) {
            return;
        }
        Scoring others = scoring();
        for (int set = 0; set < DiceSets.COUNT; set++) {
            if (DiceSets.size(set) == dice && others.bestPart(set) == 0
                    && !others.wins(set)) {
                add(NOTHING, DiceSets.dice(set), points);
            }
        }
    }
}
