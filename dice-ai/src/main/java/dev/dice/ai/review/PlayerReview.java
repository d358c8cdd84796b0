package dev.dice.ai.review;

import dev.dice.core.Dice;
import dev.dice.core.GameState;
import dev.dice.core.greed.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How one player rolled and decided.
 *
 * @param <S> the game's state
 * @param <M> the game's move
 */
public final class PlayerReview<S extends GameState<S, M>, M> {
    /** Faces above this are counted together. */
    public static final int LISTED_FACES = 20;

    private static final int MISTAKES_LISTED = 3;

    /** A loss smaller than this is not worth a player's attention. */
    private static final double LEAST_NOTABLE_LOSS = 0.0005;

    private final String name;
    private final List<Mistake<S, M>> mistakes = new ArrayList<>();
    private final long[] faces = new long[LISTED_FACES + 1];
    private final double[] expectedFaces = new double[LISTED_FACES + 1];
    /** How many of those entries the dice that were rolled have. */
    private int listed;
    private double luck;
    private double lost;
    private long busts;
    private double expectedBusts;

    PlayerReview(String name) {
        this.name = name;
    }

    /** Takes the turn if its dice are loaded, and else null. */
    void rolled(Dice dice, Turn loaded, double gained) {
        luck += gained;
        for (int face : dice.faces()) {
            faces[Math.min(face - 1, LISTED_FACES)]++;
        }
        int sides = dice.die().sides();
        listed = Math.max(listed, Math.min(sides, faces.length));
        for (int i = 0; i < Math.min(sides, expectedFaces.length); i++) {
            expectedFaces[i] += loaded != null ? expected(loaded, i + 1)
                    : (double) dice.size() / sides
                            * (i < LISTED_FACES ? 1 : sides - LISTED_FACES);
        }
    }

    private static double expected(Turn turn, int face) {
        return IntStream.range(0, turn.dice())
                .mapToDouble(i -> turn.die(i).chance(face)).sum();
    }

    void risked(double chance, boolean bust) {
        expectedBusts += chance;
        busts += bust ? 1 : 0;
    }

    void decided(Mistake<S, M> decision) {
        lost += decision.lost();
        if (decision.lost() >= LEAST_NOTABLE_LOSS) {
            mistakes.add(decision);
        }
    }

    /** Returns the player's name. */
    public String name() {
        return name;
    }

    /**
     * Returns the winning chance that their own rolls gained them, against the
     * average roll.
     */
    public double luck() {
        return luck;
    }

    /** Returns the winning chance that their decisions gave away. */
    public double lost() {
        return lost;
    }

    /** Returns their worst decisions, up to three, worst first. */
    public List<Mistake<S, M>> worst() {
        return List.copyOf(mistakes().subList(0,
                Math.min(MISTAKES_LISTED, mistakes.size())));
    }

    /**
     * Returns every decision that gave away 0.05 points of winning chance or
     * more, worst first.
     */
    public List<Mistake<S, M>> mistakes() {
        List<Mistake<S, M>> sorted = new ArrayList<>(mistakes);
        sorted.sort(Comparator.comparingDouble(mistake -> -mistake.lost()));
        return List.copyOf(sorted);
    }

    /**
     * Returns how often they rolled each face, from 1. Any above 20 share a
     * 21st entry, and a joker counts as the face that it replaces.
     */
    public List<Tally> faces() {
        return IntStream.range(0, listed)
                .mapToObj(i -> new Tally(faces[i], expectedFaces[i]))
                .collect(Collectors.collectingAndThen(Collectors.toList(),
                        List::copyOf));
    }

    /**
     * Returns their busts, against those to expect from the rolls they
     * risked.
     */
    public Tally busts() {
        return new Tally(busts, expectedBusts);
    }
}
