package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A die of Kingdom Come: Deliverance 1 or 2. The weights are those of the fan
 * tools phlip9/kcddice, ShaneeexD/KCD-2-Dice-Calc, yawkat/kcd2dicesim and
 * yixuan-ovo/ytq_KCD2-Farkle. None was checked in the games.
 *
 * @param die its weights, under the name that a {@link Loadout} takes
 * @param title what the game calls it
 * @param games the games that have it: 1, 2 or both
 * @param alternatives the weights that other sources give; mostly none
 */
public record KnownDie(LoadedDie die, String title, List<Integer> games,
        List<LoadedDie> alternatives) {
    /** The same four parts, after the name. */
    private static final String[] CATALOGUE = {
        "alfonse|Alfonse's die|5:1:1:1:2:3|1|",
        "ambrose|Ambrose's die|4:3:1:1:2:3|1|",
        "aranka|Aranka's die|6:1:6:1:6:1|2|",
        "biased|Biased die|3:4:1:1:2:1|1|",
        "cautious-cheater|Cautious cheater's die|5:3:2:3:5:3|2|",
        "ci|Ci die|1:1:1:1:1:2|2|3:3:3:3:3:8",
        "ci-kcd1|Ci die|3:3:3:3:3:8|1|",
        "devils-head|Devil's head die|j1:1:1:1:1:1|12|",
        "even|Even die|1:4:1:4:1:4|2|",
        "even-number|Even number die|1:4:1:4:1:4|1|",
        "favourable|Favourable die|6:0:1:1:6:4|2|",
        "fer|Fer die|3:3:3:3:3:5|2|3:3:3:3:3:8",
        "fer-kcd1|Fer die|3:3:3:3:3:8|1|",
        "greasy|Greasy die|3:2:3:2:3:4|2|",
        "grimy|Grimy die|1:5:1:1:7:1|2|",
        "grozav-lucky|Grozav's lucky die|1:10:1:1:1:1|2|",
        "heavenly-kingdom|Heavenly Kingdom die|7:2:2:2:2:4|12|",
        "henry-beta|Henry's beta die|1:4:1:1:1:1|1|",
        "holy-trinity|Holy Trinity die|4:5:7:1:1:1|2|4:5:10:1:1:1",
        "holy-trinity-kcd1|Holy Trinity die|4:5:10:1:1:1|1|",
        "hugo|Hugo's die|1:1:1:1:1:1|2|",
        "king|King's die|4:6:7:8:4:3|2|",
        "lousy-gambler|Lousy gambler's die|2:3:2:3:7:3|2|",
        "lu|Lu die|1:1:1:1:1:2|2|3:3:3:3:3:8",
        "lu-kcd1|Lu die|3:3:3:3:3:8|1|",
        "lucky|Lucky die|6:1:2:3:4:6|12|",
        "lucky-playing|Lucky playing die|6:0:1:1:6:4|1|",
        "mathematician|Mathematician's die|4:5:6:7:1:1|2|",
        "misfortune|Die of misfortune|1:5:5:5:5:1|12|",
        "molar|Molar die|1:1:1:1:1:1|2|",
        "monk|Monk's die|8:8:1:1:1:1|2|",
        "mother-of-pearl|Mother-of-pearl die|3:1:1:1:3:3|2|",
        "odd|Odd die|4:1:4:1:4:1|12|",
        "ordinary|Ordinary die|1:1:1:1:1:1|2|",
        "painted|Painted die|3:1:1:1:6:3|2|3:1:1:1:7:3",
        "painter|Painter's die|1:3:2:2:2:1|2|",
        "pie|Pie die|6:1:3:3:0:0|2|",
        "premolar|Premolar die|1:1:1:1:1:1|2|",
        "sad-greaser|Sad Greaser's die|6:6:1:1:6:3|2|j6:6:1:1:6:3",
        "saint-antiochus|Saint Antiochus' die|3:1:5:1:2:3|2|"
                + "0:0:1:0:0:0 3:1:6:1:1:3",
        "shrinking|Shrinking die|2:1:1:1:1:3|12|",
        "st-stephen|St. Stephen's die|1:1:1:1:1:1|2|",
        "standard|Standard die|1:1:1:1:1:1|1|",
        "strip|Strip die|4:2:2:2:3:3|12|",
        "tengri|Tengri's die|2:1:1:1:1:1|2|",
        "the-commonest|The commonest die|1:1:1:1:1:1|1|",
        "three|Three die|2:1:4:1:2:1|2|2:1:9:1:2:1",
        "unbalanced|Unbalanced die|3:4:1:1:2:1|2|",
        "unlucky|Unlucky die|1:3:2:2:2:1|2|",
        "unpopular|Unpopular die|1:3:2:2:2:1|1|",
        "wagoner|Wagoner's die|1:5:6:2:2:2|2|",
        "weighted|Weighted die|10:1:1:1:1:1|2|",
        "wisdom-tooth|Wisdom tooth die|1:1:1:1:1:1|2|",
    };

    /** Read when first needed. Threads may race, as they read the same. */
    private static volatile List<KnownDie> catalogue;

    /** Each die's name and then its title, both bare. Made in the same way. */
    private static volatile List<String> bareNames;

    /** Returns the whole catalogue, in the order of the names. */
    public static List<KnownDie> all() {
        if (catalogue == null) {
            catalogue = List.copyOf(read());
        }
        return catalogue;
    }

    private static List<KnownDie> read() {
        List<KnownDie> all = new ArrayList<>();
        for (String row : CATALOGUE) {
            Iterator<String> parts = Text.split(row, "|").iterator();
            String name = parts.next();
            String title = parts.next();
            LoadedDie die = LoadedDie.weighted(name, parts.next());
            List<Integer> games = new ArrayList<>();
            for (int game : Dice.parse(parts.next()).faces()) {
                games.add(game);
            }
            List<LoadedDie> alternatives = new ArrayList<>();
            for (String weights : Text.split(parts.next(), " ")) {
                if (weights.length() > 0) {
                    alternatives.add(LoadedDie.weighted(weights, weights));
                }
            }
            all.add(new KnownDie(die, title, List.copyOf(games),
                    List.copyOf(alternatives)));
        }
        return all;
    }

    /** Of equal dice, the later game's has the say. */
    static String nameOf(LoadedDie die) {
        KnownDie found = null;
        for (KnownDie known : all()) {
            if (known.die.equals(die)
                    && (found == null || (found.games.indexOf(2) < 0
                            && known.games.indexOf(2) >= 0))) {
                found = known;
            }
        }
        return die.equals(LoadedDie.FAIR) ? LoadedDie.FAIR.name()
                : found == null ? die.toString() : found.die.name();
    }

    /** Finds a die by its name or its title, or suggests the nearest. */
    static LoadedDie named(String typed) {
        String wanted = bare(typed);
        int found = bareNames().indexOf(wanted);
        if (found >= 0) {
            return all().get(found / 2).die;
        } else if (wanted.equals(LoadedDie.FAIR.name())) {
            return LoadedDie.FAIR;
        }
        List<String> names = new ArrayList<>();
        names.add(LoadedDie.FAIR.name());
        for (KnownDie known : all()) {
            names.add(known.die.name());
        }
        String nearest = Names.nearest(wanted, names).orElse(null);
        throw new IllegalArgumentException("Unknown die " + Text.quote(typed)
                + ". " + (nearest == null
                        ? "Name one such as odd or devils-head, or "
                                + "give six weights such as 4:1:4:1:4:1. "
                                + "Commas part the dice."
                        : "Did you mean '" + nearest + "'?"));
    }

    private static List<String> bareNames() {
        if (bareNames == null) {
            List<String> names = new ArrayList<>();
            for (KnownDie known : all()) {
                names.add(bare(known.die.name()));
                names.add(bare(known.title));
            }
            bareNames = names;
        }
        return bareNames;
    }

    /** A name without its punctuation, or the word "die" at its end. */
    private static String bare(String name) {
        StringBuilder letters = new StringBuilder();
        for (String word : Text.split(Text.key(name), "-.'\u2019")) {
            letters.append(
                    word.equals("die") || word.equals("dice") ? "" : word);
        }
        return letters.toString();
    }
}
