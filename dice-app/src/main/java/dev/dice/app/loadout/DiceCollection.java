package dev.dice.app.loadout;

import dev.dice.ai.loadout.LoadoutSearch;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedSettings;
import dev.dice.core.greed.KnownDie;
import dev.dice.core.greed.LoadedDie;
import dev.dice.core.greed.Loadout;
import dev.dice.core.greed.Preset;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The dice that a Kingdom Come player owns, and the game that they are about to
 * sit down to. Immutable. Whatever cannot be is refused with an
 * {@link IllegalArgumentException}.
 *
 * @param owned their dice, each as often as they have it
 * @param against the opponent's dice
 * @param target the winning score
 */
public record DiceCollection(List<LoadedDie> owned, Loadout against,
        int target) {
    /** Where a player starts. */
    public static final DiceCollection EMPTY = new DiceCollection(List.of(),
            Loadout.OFF, Preset.KINGDOM_COME.rules().target());

    private static final String HEADING = "dice-collection 1";
    private static final int LINES = 4;

    /**
     * A die to tick.
     *
     * @param die its name and odds
     * @param title what the game calls it
     * @param count how many are owned
     */
    public record Row(LoadedDie die, String title, int count) {
    }

    /** Reads what {@link #save} wrote; an empty text is an empty collection. */
    public static DiceCollection read(String saved) {
        if (saved.isEmpty()) {
            return EMPTY;
        }
        List<String> lines = Text.split(saved, "\n");
        if (lines.size() != LINES || !lines.get(0).equals(HEADING)) {
            throw new IllegalArgumentException(
                    "It is damaged, or from another version of Dice.");
        }
        return new DiceCollection(Loadout.parseDice(lines.get(LINES - 1),
                LoadoutSearch.MAX_OWNED), Loadout.OFF, EMPTY.target)
                .withGame(lines.get(2), lines.get(1));
    }

    /**
     * Writes the dice by name, so that they gain from a corrected catalogue.
     */
    public String save() {
        List<String> names = new ArrayList<>();
        owned.forEach(die -> names.add(die.name()));
        return HEADING + "\n" + target + "\n" + against.names() + "\n"
                + Text.join(",", names);
    }

    /**
     * Lists the dice of one game, 1 or 2, whose titles hold some letters. Dice
     * that are owned are listed whatever their game, and a player's own weights
     * come first.
     */
    public List<Row> rows(int game, String sought) {
        List<Row> rows = new ArrayList<>();
        List<String> listed = new ArrayList<>();
        for (KnownDie known : KnownDie.all()) {
            listed.add(known.die().name());
            int count = count(known.die());
            if (count > 0 || known.games().contains(game)) {
                rows.add(new Row(known.die(), known.title(), count));
            }
        }
        for (LoadedDie die : owned) {
            if (!listed.contains(die.name())) {
                listed.add(die.name());
                rows.add(0, new Row(die, LoadoutWords.title(die), count(die)));
            }
        }
        rows.removeIf(row -> !letters(row.title()).contains(letters(sought)));
        return rows;
    }

    private static String letters(String text) {
        return Text.join("", Text.split(Text.key(text), "-.'\u2019"));
    }

    /** Equal dice under two names are counted apart. */
    public int count(LoadedDie die) {
        return (int) owned.stream().filter(one -> one.name().equals(die.name()))
                .count();
    }

    /**
     * Sets how many of a die are owned; more than a turn takes are of no use.
     */
    public DiceCollection with(LoadedDie die, int count) {
        List<LoadedDie> dice = new ArrayList<>(owned);
        dice.removeIf(one -> one.name().equals(die.name()));
        for (int i = Math.min(count, Preset.KINGDOM_COME.rules().dice()); i > 0;
                i--) {
            dice.add(die);
        }
        if (dice.size() > LoadoutSearch.MAX_OWNED) {
            throw new IllegalArgumentException("A collection has at most "
                    + LoadoutSearch.MAX_OWNED + " dice.");
        }
        return new DiceCollection(dice, against, target);
    }

    /** Adds dice that are typed, by their weights or names. */
    public DiceCollection withTyped(String dice) {
        DiceCollection more = this;
        for (LoadedDie die : Loadout.parseDice(dice, LoadoutSearch.MAX_OWNED)) {
            more = more.with(die, more.count(die) + 1);
        }
        return more;
    }

    /** Takes the opponent's dice and the winning score, as they are typed. */
    public DiceCollection withGame(String theirs, String score) {
        DiceCollection changed = new DiceCollection(owned,
                Loadout.parse(theirs), GreedSettings.TARGET.parse(score));
        changed.rules(Loadout.OFF);
        return changed;
    }

    /** Returns the rules of that game, with the player bringing some dice. */
    public GreedRules rules(Loadout own) {
        GreedRules usual = Preset.KINGDOM_COME.rules();
        return usual.with(usual.settings().with(GreedSettings.TARGET, target)
                .with(GreedSettings.loadout(0),
                        own.isFair() ? Loadout.OFF : own)
                .with(GreedSettings.loadout(1), against));
    }
}
