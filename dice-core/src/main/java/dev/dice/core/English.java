package dev.dice.core;

import dev.dice.core.Announcement.Kind;
import dev.dice.core.text.Text;

/**
 * The engine's sentences: the one place where a {@link Fact} or a
 * {@link Refusal} becomes English, but that a house rule words its own
 * refusal.
 */
public final class English {
    /** Larger rolls are summarised. */
    private static final int MAX_LISTED = 20;

    private English() {
    }

    /** Puts a fact into words, given the name of the player in its seat. */
    public static Announcement of(Fact fact, String name) {
        if (fact instanceof Fact.Rolled rolled) {
            return new Announcement(Kind.ROLL,
                    name + " rolls " + rolled.dice() + ".");
        } else if (fact instanceof Fact.Kept kept) {
            return new Announcement(Kind.MOVE, name + " keeps " + kept.dice()
                    + " for " + Text.number(kept.points())
                    + (kept.rollsOn()
                            ? " and risks " + Text.number(kept.turnTotal())
                            : "")
                    + ".");
        } else if (fact instanceof Fact.HotDice hot) {
            return new Announcement(Kind.HOT_DICE,
                    "Hot dice! All " + hot.dice() + " roll again.");
        } else if (fact instanceof Fact.Banked bank) {
            return new Announcement(Kind.SCORE,
                    name + " banks " + andHas(bank.points(), bank.score()));
        } else if (fact instanceof Fact.Opened opened) {
            return new Announcement(Kind.SCORE,
                    name + " opens with " + Text.number(opened.points()) + ".");
        } else if (fact instanceof Fact.Bust bust) {
            return new Announcement(Kind.BUST, "Bust! " + cost(bust, name));
        } else if (fact instanceof Fact.Penalty fine) {
            return new Announcement(Kind.PENALTY, "Third bust in a row: " + name
                    + " pays " + andHas(fine.points(), fine.score()));
        } else if (fact instanceof Fact.TookOver take) {
            return new Announcement(Kind.MOVE,
                    name + " takes over " + Text.number(take.points())
                            + " with " + Text.dice(take.dice()) + ".");
        }
        return ofEnding(fact, name);
    }

    private static Announcement ofEnding(Fact fact, String name) {
        if (fact instanceof Fact.FinalRound last) {
            return new Announcement(Kind.FINAL_ROUND,
                    "Final round: everyone else gets one turn to beat "
                            + Text.number(last.score()) + ".");
        } else if (fact instanceof Fact.RoundPlayedOut last) {
            return new Announcement(Kind.FINAL_ROUND,
                    "Final round: whoever has yet to play in it gets one "
                            + "turn to beat " + Text.number(last.score())
                            + ".");
        } else if (fact instanceof Fact.NewRound next) {
            return new Announcement(
                    next.round() == next.rounds() ? Kind.FINAL_ROUND
                            : Kind.NEW_ROUND,
                    "Round " + next.round() + " of " + next.rounds() + ".");
        } else if (fact instanceof Fact.WinningRoll) {
            return new Announcement(Kind.WIN,
                    name + " wins outright with that roll!");
        } else if (fact instanceof Fact.Won won) {
            return new Announcement(Kind.WIN,
                    name + " wins with " + Text.number(won.score()) + "!");
        } else if (fact instanceof Fact.Resigned) {
            return new Announcement(Kind.MOVE, name + " resigns.");
        } else if (fact instanceof Fact.Seated seated) {
            return new Announcement(Kind.MOVE, name + " takes seat "
                    + (seated.seat() + 1)
                    + (seated.strategyId().equals(Player.HUMAN) ? "."
                            : ", played by " + seated.strategyId() + "."));
        }
        return ofRound(fact, name);
    }

    private static String cost(Fact.Bust bust, String name) {
        if (bust.overshot()) {
            return "That would pass the target." + (bust.lost() == 0 ? ""
                    : " " + name + " loses " + Text.number(bust.lost()) + ".");
        }
        if (bust.lost() > 0) {
            return name + " loses " + Text.number(bust.lost()) + ".";
        }
        return bust.needed() > 0 ? "A first roll must be worth "
                + Text.number(bust.needed()) + "." : "No die scores.";
    }

    private static String andHas(int points, int score) {
        return Text.number(points) + " and has " + Text.number(score) + ".";
    }

    private static Announcement ofRound(Fact fact, String name) {
        if (fact instanceof Fact.PickedDice pick) {
            return new Announcement(Kind.MOVE,
                    name + " picks " + Text.dice(pick.dice()) + ".");
        } else if (fact instanceof Fact.PickedSides pick) {
            return new Announcement(Kind.MOVE,
                    name + " picks " + Text.number(pick.sides()) + " sides.");
        } else if (fact instanceof Fact.RolledInRound roll) {
            Dice dice = roll.dice();
            return new Announcement(Kind.ROLL,
                    name + " rolls "
                            + (dice.size() > MAX_LISTED ? Text.dice(dice.size())
                                    : dice.toString())
                            + ": " + Text.number(dice.count(roll.face()))
                            + " x " + Text.number(roll.face()) + " = "
                            + Text.number(roll.points()) + ".");
        } else if (fact instanceof Fact.RoundWon won) {
            return new Announcement(Kind.SCORE,
                    name + " earns " + andHas(won.points(), won.score()));
        } else if (fact instanceof Fact.RoundTied) {
            return new Announcement(Kind.SCORE,
                    "Equal rolls: nobody earns anything.");
        }
        throw new IllegalArgumentException("Only this library makes facts.");
    }

    /** Puts a refusal into words fit for a player. */
    public static String of(Refusal refusal) {
        if (refusal instanceof Refusal.NotDue wait) {
            return wait.phase() == Phase.OVER ? "The game is over."
                    : wait.phase() == Phase.ROLL
                            ? "The dice must be rolled first."
                            : "A move must be made first.";
        } else if (refusal instanceof Refusal.WrongDiceCount roll) {
            return "Roll " + Text.dice(roll.due()) + ", not "
                    + Text.number(roll.rolled()) + ".";
        } else if (refusal instanceof Refusal.WrongDie roll) {
            return "Roll a " + roll.due() + ", not a " + roll.rolled() + ".";
        } else if (refusal instanceof Refusal.NoSuchFace lack) {
            return "Die " + (lack.position() + 1) + " of the roll "
                    + lack.roll() + " is " + lack.die()
                    + (lack.roll().isJoker(lack.position())
                            ? ", which has no joker."
                            : ", which never shows a "
                                    + lack.roll().face(lack.position()) + ".");
        } else if (refusal instanceof Refusal.PickNotPositive pick) {
            return "A pick is at least 1, not " + pick.number() + ".";
        } else if (refusal instanceof Refusal.DiceOutOfRange pick) {
            return "Pick 1 to " + Text.number(pick.most()) + " dice, not "
                    + Text.number(pick.number()) + ".";
        } else if (refusal instanceof Refusal.SidesOutOfRange pick) {
            return "Pick 2 to " + Text.number(pick.most()) + " sides, not "
                    + Text.number(pick.number()) + ".";
        } else if (refusal instanceof Refusal.NoMove none) {
            return none.player() + " chose no move.";
        } else if (refusal instanceof Refusal.StaleStep stale) {
            return "That was meant for step " + stale.sent()
                    + ", and the game is at step " + stale.current() + ".";
        } else if (refusal instanceof Refusal.Other other) {
            return other.reason();
        }
        return ofKeep(refusal);
    }

    private static String ofKeep(Refusal refusal) {
        if (refusal instanceof Refusal.NothingKept) {
            return "Keep at least one scoring die.";
        } else if (refusal instanceof Refusal.NoSuchDie die) {
            return "The roll has only " + Text.dice(die.diceInPlay()) + ".";
        } else if (refusal instanceof Refusal.NotInRoll lack) {
            return "The roll " + lack.roll()
                    + (lack.face() == 0 ? " has too few jokers."
                            : lack.roll().count(lack.face()) == 0
                            ? " has no " + lack.face() + "."
                            : " has too few " + lack.face() + "s.");
        } else if (refusal instanceof Refusal.NotLinedUp keep) {
            return Text.quote(keep.typed()) + " does not line up with the roll "
                    + keep.roll() + ".";
        } else if (refusal instanceof Refusal.IdleDice idle) {
            return "Every kept die must score, and " + idle.dice()
                    + (idle.dice().size() == 1 ? " does not." : " do not.");
        } else if (refusal instanceof Refusal.AgainstRule against) {
            return against.reason();
        } else if (refusal instanceof Refusal.NoSuchTotal none) {
            return "No turn is worth " + Text.number(none.total())
                    + (none.total() % none.step() == 0 ? " under these rules."
                            : ": points go in steps of "
                                    + Text.number(none.step()) + ".");
        } else if (refusal instanceof Refusal.NoOffer) {
            return "There is no turn to take over.";
        }
        throw new IllegalArgumentException("Only this library makes refusals.");
    }
}
