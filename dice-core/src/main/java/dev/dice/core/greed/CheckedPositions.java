package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Die;
import dev.dice.core.Takeover;
import dev.dice.core.text.Text;

/**
 * Makes standings and turns from numbers that come from outside, and refuses
 * those that no game could lead to.
 */
final class CheckedPositions {
    private CheckedPositions() {
    }

    /** Takes the array over. A score other than 0 has opened. */
    static Standings standings(GreedRules rules, int[] scores, int seat,
            int starter, int round) {
        return standings(rules, scores, 0, seat, starter, round);
    }

    /** Takes also a bit for each seat that has left. */
    static Standings standings(GreedRules rules, int[] scores, int gone,
            int seat, int starter, int round) {
        checkSeat(scores, starter);
        if (round < 1 || round > Math.max(1, rules.rounds())) {
            throw new IllegalArgumentException(
                    rules.rounds() == 0 ? "These rules have no fixed rounds."
                            : "The rounds run from 1 to " + rules.rounds()
                                    + ", not " + Text.number(round) + ".");
        }
        HouseRule.GameEnd end = rules.inForce().end();
        Standings standings = unchecked(rules, scores, gone, seat)
                .withOrder(end.roundOrderMatters()
                        ? new RoundOrder(starter, round, 0)
                        : RoundOrder.IRRELEVANT);
        if (gone != 0 && Reseating.remaining(standings) == 1) {
            throw new IllegalArgumentException(
                    "When all the others have left, a player has won.");
        }
        for (int place = scores.length - 1; place >= 0; place--) {
            checkScore(rules, scores[place],
                    end.mayHaveTarget(standings, place)
                            || (standings.hasLeft(place)
                                    && rules.ending() != Ending.IMMEDIATE));
        }
        return rules.rounds() == 0 ? standings
                : standings.withOrder(usualOrder(standings));
    }

    /**
     * Of equal scores, the one that plays earlier in a round counts as reached
     * first.
     */
    static RoundOrder usualOrder(Standings standings) {
        int[] places = new int[standings.players()];
        for (int seat = 0; seat < places.length; seat++) {
            places[seat] = standings.placeOf(seat);
        }
        return RoundOrder.of(standings.order().starter(),
                standings.order().round(), standings.scores(), places);
    }

    static Standings finished(GreedRules rules, int[] scores, int gone,
            int winner) {
        Standings standings =
                unchecked(rules, scores, gone, winner).wonBy(winner);
        boolean byScore = rules.scoring().winningRolls().isEmpty()
                && (gone == 0 || Reseating.remaining(standings) > 1);
        boolean hasTarget = rules.rounds() == 0;
        for (int place = scores.length - 1; place >= 0; place--) {
            checkScore(rules, scores[place], place == winner || !hasTarget
                    || rules.ending() != Ending.IMMEDIATE);
            if (byScore && !standings.hasLeft(place) && (scores[winner]
                    < scores[place]
                    || (hasTarget && scores[winner] < rules.target()))) {
                throw new IllegalArgumentException(hasTarget
                        ? "A winner has reached the target, and nobody has "
                                + "more."
                        : "Nobody has more than the winner.");
            }
        }
        return standings;
    }

    private static Standings unchecked(GreedRules rules, int[] scores,
            int gone, int seat) {
        checkSeat(scores, seat);
        if ((gone >> seat & 1) != 0) {
            throw new IllegalArgumentException(
                    "A seat that has left can neither play nor win.");
        }
        int opened = 0;
        for (int place = 0; place < scores.length; place++) {
            opened |= scores[place] == 0 ? 0 : 1 << place;
        }
        return new Standings(rules, scores, opened, 0, gone, seat,
                RoundOrder.IRRELEVANT);
    }

    private static void checkSeat(int[] scores, int seat) {
        if (seat < 0 || seat >= scores.length) {
            throw new IllegalArgumentException("The seats run from 1 to "
                    + scores.length + ", not " + (seat + 1L) + ".");
        }
    }

    private static void checkScore(GreedRules rules, int score,
            boolean mayHaveTarget) {
        String fault = null;
        if (score % rules.pointStep() != 0) {
            fault = "scores are multiples of " + Text.number(rules.pointStep())
                    + ".";
        } else if (score < 0 && rules.afterThirdBust(0) == 0) {
            fault = rules.bustPenalty() == 0
                    ? "these rules have no bust-penalty."
                    : "under these rules a penalty stops at 0.";
        } else if (score < Standings.LOWEST_SCORE || score > Turn.MAX_POINTS) {
            fault = "scores run from -1,000,000 to 1,000,000,000.";
        } else if (score >= rules.target() && !mayHaveTarget) {
            fault = "with a target of " + Text.number(rules.target())
                    + " there would be no turn left to play"
                    + (rules.ending() == Ending.EQUAL_TURNS
                            ? " from this place in the round." : ".");
        }
        if (fault != null) {
            throw new IllegalArgumentException("A score of "
                    + Text.number(score) + " is impossible: " + fault);
        }
    }

    /** Takes a 1 for each seat that has banked, and a 0 for the others. */
    static Standings withOpened(Standings standings, int[] flags) {
        boolean possible = flags.length == standings.players();
        int opened = 0;
        for (int i = 0; possible && i < flags.length; i++) {
            possible =
                    flags[i] == 1 || (flags[i] == 0 && standings.score(i) <= 0);
            opened |= flags[i] << i;
        }
        if (!possible) {
            throw new IllegalArgumentException(
                    "Give 'opened' a 0 or a 1 for each player; whoever has "
                            + "points has opened.");
        }
        return standings.withOpened(opened);
    }

    /** Packs a 1 for each seat that has left, and a 0 for the others. */
    static int gone(int[] flags, int players) {
        int gone = 0;
        for (int i = 0; i < Math.max(players, flags.length); i++) {
            if (flags.length != players || flags[i] >> 1 != 0) {
                throw new IllegalArgumentException(
                        "Give 'gone' a 0 or a 1 for each player.");
            }
            gone |= flags[i] << i;
        }
        return gone;
    }

    static Standings withBusts(Standings standings, int[] counts) {
        if (counts.length != standings.players()) {
            throw new IllegalArgumentException(
                    "Give one count of busts for each of the "
                            + standings.players() + " players.");
        }
        for (int count : counts) {
            if (count < 0 || count >= Standings.BUSTS_TO_PENALTY) {
                throw new IllegalArgumentException(
                        "Busts in a row are 0, 1 or 2, not " + count + ".");
            }
        }
        return standings.withBusts(counts);
    }

    static Turn turn(Standings standings, int points, int dice) {
        GreedRules rules = standings.rules();
        int all = rules.dice();
        if (dice < 1 || dice > all) {
            throw new IllegalArgumentException("These rules roll 1 to " + all
                    + " dice, not " + Text.number(dice) + ".");
        }
        checkPoints(rules, points);
        int kept = dice == all && points > 0 ? all : all - dice;
        // A die that extends a group may add next to nothing.
        int least = kept == 0 ? 0
                : Math.max(Math.max(rules.firstThrow(), rules.pointStep()),
                        rules.inForce().memory() == null
                                ? rules.scoring().leastWorth(kept) : 0);
        if (points < least) {
            throw new IllegalArgumentException("With " + Text.dice(kept)
                    + " kept, the turn has at least " + Text.number(least)
                    + " points, not " + Text.number(points) + ".");
        }
        int most = rules.inForce().mostTotal(standings.score(standings.seat()));
        if (points > most && !rules.inForce().offersTakeovers()) {
            throw new IllegalArgumentException("A turn of "
                    + Text.number(points)
                    + " is past the target, which must be hit exactly.");
        }
        return standings.firstTurn().at(points, dice);
    }

    /** Returns the turn that taking an offer over would start. */
    static Turn offered(Standings standings, Takeover offer) {
        if (!standings.rules().inForce().isOffered(standings)
                || offer.points() == 0) {
            throw new IllegalArgumentException(
                    "A turn is offered only under piggyback, after a bank, "
                            + "to a player who has made any opening.");
        }
        return turn(standings, offer.points(), offer.dice());
    }

    static void checkBank(GreedRules rules, int points, int diceLeft) {
        checkPoints(rules, points);
        if (points == 0 || diceLeft < 1 || diceLeft > rules.dice()) {
            throw new IllegalArgumentException("A bank has some points, and "
                    + "leaves 1 to " + rules.dice() + " dice.");
        }
    }

    private static void checkPoints(GreedRules rules, int points) {
        if (points < 0 || points > Turn.MAX_POINTS
                || points % rules.pointStep() != 0) {
            throw new IllegalArgumentException(
                    "A turn's points are a multiple of "
                            + Text.number(rules.pointStep())
                            + " from 0 to 1,000,000,000, not "
                            + Text.number(points) + ".");
        }
    }

    static Turn withGroup(Turn turn, Dice group) {
        GreedRules rules = turn.rules();
        if (group.size() > 0 && rules.inForce().memory() == null) {
            throw new IllegalArgumentException(
                    "Under these rules no die adds to those kept earlier.");
        }
        if (turn.hasRoll() || group.size() + turn.dice() > rules.dice()
                || !group.die().equals(Die.SIX_SIDED) || group.jokerBits() != 0
                || DiceSets.threeOrMoreAlike(DiceSets.of(group))
                        != DiceSets.of(group)) {
            throw new IllegalArgumentException(
                    "A group is three or more of one face among the "
                            + Text.dice(rules.dice() - turn.dice())
                            + " set aside before a roll, unlike "
                            + Text.quote(group.toString()) + ".");
        }
        return turn.with(turn.points(), turn.dice(), DiceSets.of(group),
                turn.inHand());
    }

    static Turn withDiceInHand(Turn turn, int[] places) {
        int inHand = 0;
        for (int place : places) {
            inHand |=
                    place < 0 || place >= turn.rules().dice() ? 0 : 1 << place;
        }
        if (turn.hasRoll() || places.length != turn.dice()
                || Integer.bitCount(inHand) != turn.dice()) {
            throw new IllegalArgumentException("Name the "
                    + Text.dice(turn.dice())
                    + " in hand before a roll, by different places from 1 to "
                    + turn.rules().dice() + ".");
        }
        return turn.with(turn.points(), turn.dice(), turn.groupSet(),
                turn.isLoaded() ? inHand : 0);
    }
}
