package dev.dice.core;

/**
 * Something that happened in a game, with its numbers. {@link Event#facts()}
 * gives them in order, so that a program can animate or translate a game
 * without reading a sentence. Players are known by their seat, counted from 0.
 * Only this library implements it, and later releases may add kinds.
 *
 * <pre>{@code
 * var game = new Moderator<>(Preset.FARKLE.rules(),
 *         List.of(Player.human("Ada"), Player.human("Bo")), 1);
 * game.addListener(event -> {
 *     for (Fact fact : event.facts()) {
 *         if (fact instanceof Fact.Bust bust) {
 *             System.out.println("Perdu : " + bust.lost());
 *         }
 *     }
 * });
 * game.roll(Dice.of(2, 2, 3, 3, 4, 6));
 * }</pre>
 */
public interface Fact {
    /** Returns the seat that the fact is about. */
    int seat();

    /** Greed's dice were rolled. */
    record Rolled(int seat, Dice dice) implements Fact {
    }

    /**
     * Dice were set aside.
     *
     * @param seat who kept them
     * @param dice their faces
     * @param points their worth
     * @param turnTotal the turn's points with them
     * @param rollsOn whether that total is put at risk; otherwise
     * {@link Banked} follows
     */
    record Kept(int seat, Dice dice, int points, int turnTotal, boolean rollsOn)
            implements Fact {
    }

    /** Every die was kept, and so many are rolled again. */
    record HotDice(int seat, int dice) implements Fact {
    }

    /** A turn's points were made safe, which gave a new score. */
    record Banked(int seat, int points, int score) implements Fact {
    }

    /** A first bank of so many points met the rules' {@code opening}. */
    record Opened(int seat, int points) implements Fact {
    }

    /**
     * A roll had no legal keep.
     *
     * @param seat who rolled it
     * @param lost the points that were at stake
     * @param needed what {@code first-throw} asked of the roll, or 0 if any
     * score would have done
     * @param overshot whether dice did score, but would have passed the
     * target
     */
    record Bust(int seat, int lost, int needed, boolean overshot)
            implements Fact {
    }

    /** A third bust in a row cost points, which left a new score. */
    record Penalty(int seat, int points, int score) implements Fact {
    }

    /**
     * A seat reached the target, and the others get one turn to beat its
     * score.
     */
    record FinalRound(int seat, int score) implements Fact {
    }

    /**
     * A seat reached the target, and those yet to play in this round get one
     * turn to beat its score.
     */
    record RoundPlayedOut(int seat, int score) implements Fact {
    }

    /** A seat is about to start one of so many fixed rounds. */
    record NewRound(int seat, int round, int rounds) implements Fact {
    }

    /** A roll held dice that win the game at once. */
    record WinningRoll(int seat) implements Fact {
    }

    /**
     * A seat took over a banked turn, with so many points at stake and so many
     * dice to roll.
     */
    record TookOver(int seat, int points, int dice) implements Fact {
    }

    /** A seat gave the game up. Any others play on. */
    record Resigned(int seat) implements Fact {
    }

    /** A seat passed to a strategy of this id, or to {@link Player#HUMAN}. */
    record Seated(int seat, String strategyId) implements Fact {
    }

    /** A round's number of dice was picked. */
    record PickedDice(int seat, int dice) implements Fact {
    }

    /** A round's number of sides was picked. */
    record PickedSides(int seat, int sides) implements Fact {
    }

    /**
     * A round's dice were rolled, and one face of them counts for so many
     * points.
     */
    record RolledInRound(int seat, Dice dice, int face, int points)
            implements Fact {
    }

    /** A round's better roll earned points, which gave a new score. */
    record RoundWon(int seat, int points, int score) implements Fact {
    }

    /** A seat's roll equalled the other's, so the round earned nothing. */
    record RoundTied(int seat) implements Fact {
    }

    /** The game is over, and a seat has won with this score. */
    record Won(int seat, int score) implements Fact {
    }
}
