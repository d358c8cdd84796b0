package dev.dice.core.shapes;

import dev.dice.core.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Dice by their shape: how many are alike, whatever the faces. */
public final class Shapes {
    /** The faces of an ordinary die. */
    public static final int FACES = 6;

    private Shapes() {
    }

    /** Returns the shape as a pattern's letters, such as {@code aaabb}. */
    public static String of(Dice dice) {
        int[] counts = new int[FACES];
        for (int face : dice.faces()) {
            counts[face - 1]++;
        }
        Arrays.sort(counts);
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < FACES; i++) {
            for (int n = 0; n < counts[FACES - 1 - i]; n++) {
                letters.append((char) ('a' + i));
            }
        }
        return letters.toString();
    }

    /** Returns all the dice of a shape, each with its faces in rising order. */
    public static List<Dice> all(String shape) {
        List<Dice> found = new ArrayList<>();
        int[] faces = new int[shape.length()];
        Arrays.fill(faces, 1);
        for (int last = 0; last >= 0;) {
            Dice dice = Dice.of(faces);
            if (of(dice).equals(shape)) {
                found.add(dice);
            }
            last = faces.length - 1;
            while (last >= 0 && faces[last] == FACES) {
                last--;
            }
            for (int i = faces.length - 1; last >= 0 && i >= last; i--) {
                faces[i] = faces[last] + 1;
            }
        }
        return found;
    }

    /** Returns so many dice of one face. */
    public static Dice alike(int count, int face) {
        int[] faces = new int[count];
        Arrays.fill(faces, face);
        return Dice.of(faces);
    }

    /** Tells whether one or more dice all show the same face. */
    public static boolean isAlike(Dice dice) {
        return dice.count(dice.face(0)) == dice.size();
    }

    /** Returns the face shown most often, or 0 if two tie. */
    public static int commonestFace(Dice dice) {
        int commonest = 0;
        int most = 0;
        for (int face = 1; face <= FACES; face++) {
            int count = dice.count(face);
            commonest = count > most ? face : count == most ? 0 : commonest;
            most = Math.max(most, count);
        }
        return commonest;
    }

    /** Returns the dice at the positions whose bits are set. */
    public static Dice part(Dice dice, int bits) {
        int[] faces = new int[Integer.bitCount(bits)];
        int count = 0;
        for (int i = 0; i < dice.size(); i++) {
            if ((bits >> i & 1) != 0) {
                faces[count++] = dice.face(i);
            }
        }
        return Dice.of(faces);
    }
}
