package dev.dice.app.loadout;

import dev.dice.app.games.Games;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.KnownDie;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import dev.dice.core.text.Text;

/** What every front end says of loaded dice. */
public final class LoadoutWords {
    /** Where the catalogue comes from. */
    public static final String SOURCE =
            "The odds are those of the fan tools phlip9/kcddice, "
                    + "ShaneeexD/KCD-2-Dice-Calc, yawkat/kcd2dicesim and "
                    + "yixuan-ovo/ytq_KCD2-Farkle. None was checked in the "
                    + "games.";

    private LoadoutWords() {
    }

    /** Lists all the dice that a player rolls, as a loadout is typed. */
    public static String dice(Loadout loadout, int count) {
        int fair = 0;
        while (fair < count
                && loadout.die(count - 1 - fair).equals(LoadedDie.FAIR)) {
            fair++;
        }
        return (fair == count ? "" : loadout.names() + (fair == 0 ? "" : ", "))
                + (fair == 0 ? "" : (fair == 1 ? "" : fair + " x ")
                        + LoadedDie.FAIR.name());
    }

    /** Names the games that have a die, as in "1 and 2". */
    public static String games(KnownDie known) {
        return Text.join(" and ", known.games());
    }

    /** Returns what the game calls a die. */
    public static String title(LoadedDie die) {
        for (KnownDie known : KnownDie.all()) {
            if (known.die().name().equals(die.name())) {
                return known.title();
            }
        }
        return die.equals(LoadedDie.FAIR) ? "Any fair die" : die.name();
    }

    /** Names the opponent's dice and the target. */
    public static String match(GreedRules rules) {
        return "Against "
                + (rules.loadout(1).isFair() ? "fair dice"
                        : dice(rules.loadout(1), rules.dice()))
                + ", " + Games.length(rules).whole();
    }

    /** Says what a ranking's chances are for. */
    public static String game(GreedRules rules) {
        return match(rules) + ", going first half the time.";
    }
}
