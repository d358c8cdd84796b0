package dev.dice.core.greed;

import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The dice that a player brings, in the order in which a roll lists them. Any
 * that it does not name are fair. Immutable.
 *
 * <pre>{@code
 * GreedRules rules = Preset.KINGDOM_COME.rules().with(
 *         GreedSettings.loadout(0), Loadout.parse("2 x odd, devils-head"));
 * GreedState state = rules.start(2).roll(Dice.parse("2 2 j 3 4 6"));
 * System.out.println(state.notation(state.turn().bestKeep().andRoll()));
 * }</pre>
 */
public final class Loadout {
    /** The value of a setting that is off, and so overrides no other. */
    public static final Loadout OFF = new Loadout(List.of());

    private static final int MAX_LENGTH = 10_000;
    private static final String TIMES = "xX*\u00d7";
    private static final String OFF_WORD = "off";

    /** Ends in no fair die, unless that is the only one. */
    private final List<LoadedDie> dice;

    private Loadout(List<LoadedDie> dice) {
        this.dice = dice;
    }

    /**
     * Returns the loadout of some dice.
     *
     * @throws IllegalArgumentException if they are more than six
     */
    public static Loadout of(List<LoadedDie> dice) {
        if (dice.size() > DiceSets.MAX_DICE) {
            throw tooMany(DiceSets.MAX_DICE);
        }
        int named = dice.size();
        while (named > 0 && dice.get(named - 1).equals(LoadedDie.FAIR)) {
            named--;
        }
        List<LoadedDie> kept = new ArrayList<>();
        for (int i = 0; i < Math.max(1, named); i++) {
            kept.add(named == 0 ? LoadedDie.FAIR : dice.get(i));
        }
        return new Loadout(kept);
    }

    /**
     * Reads up to six dice as {@link #parseDice} does, or {@code off}.
     *
     * @throws IllegalArgumentException naming the cause, for anything else
     */
    public static Loadout parse(String typed) {
        String word = Text.key(typed);
        return word.equals(OFF_WORD) || word.equals("none")
                || word.length() == 0 ? OFF
                : of(parseDice(typed, DiceSets.MAX_DICE));
    }

    /**
     * Reads up to so many {@link LoadedDie#parse dice}, parted by commas. Each
     * may have a count, as in {@code 2 x odd, devils-head}.
     *
     * @throws IllegalArgumentException naming the cause, for anything else
     */
    public static List<LoadedDie> parseDice(String typed, int most) {
        if (typed.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("A list of dice has at most "
                    + Text.number(MAX_LENGTH) + " characters.");
        }
        List<LoadedDie> dice = new ArrayList<>();
        for (String item : Text.split(Text.plainSpaces(typed), ",;+\n")) {
            if (item.length() > 0) {
                add(countFirst(item), dice, most);
            }
        }
        return dice;
    }

    /** Turns "odd x 2" into "2 x odd". */
    private static String countFirst(String item) {
        int digits = item.length();
        while (digits > 0 && Character.isDigit(item.charAt(digits - 1))) {
            digits--;
        }
        String die = item.substring(0, digits).trim();
        return digits < item.length() && die.length() > 1
                && TIMES.indexOf(die.charAt(die.length() - 1)) >= 0
                        ? item.substring(digits) + " x "
                                + die.substring(0, die.length() - 1)
                        : item;
    }

    private static void add(String item, List<LoadedDie> dice, int most) {
        int digits = 0;
        while (digits < item.length()
                && Character.isDigit(item.charAt(digits))) {
            digits++;
        }
        String rest = item.substring(digits).trim();
        boolean counted = digits > 0 && rest.length() > 0
                && (TIMES.indexOf(rest.charAt(0)) >= 0
                        || rest.charAt(0) >= 'A');
        long count = counted ? Text.parseNumber(item.substring(0, digits)) : 1;
        LoadedDie die = LoadedDie.parse(!counted ? item
                : rest.substring(TIMES.indexOf(rest.charAt(0)) < 0 ? 0 : 1));
        if (count > most - dice.size()) {
            throw tooMany(most);
        }
        for (int i = 0; i < count; i++) {
            dice.add(die);
        }
    }

    private static IllegalArgumentException tooMany(int most) {
        return new IllegalArgumentException(
                "That is too many dice; name at most " + most + ".");
    }

    /** Returns the die at a place, counted from 0. */
    public LoadedDie die(int place) {
        return place < dice.size() ? dice.get(place) : LoadedDie.FAIR;
    }

    /** The places up to the last die that is not the ordinary one. */
    int named() {
        return dice.size();
    }

    /** Tells whether every die is fair. */
    public boolean isFair() {
        for (LoadedDie die : dice) {
            if (!die.isFair()) {
                return false;
            }
        }
        return true;
    }

    /** Lists the dice by their names, as in {@code 2 x odd, devils-head}. */
    public String names() {
        return write(true);
    }

    private String write(boolean byName) {
        List<String> items = new ArrayList<>();
        int run = 0;
        for (int i = 0; i < dice.size(); i++) {
            LoadedDie die = dice.get(i);
            run++;
            if (i + 1 == dice.size() || !die.equals(dice.get(i + 1))
                    || (byName && !die.name().equals(dice.get(i + 1).name()))) {
                items.add((run == 1 ? "" : run + " x ") + (byName ? die.name()
                        : die.equals(LoadedDie.FAIR) ? LoadedDie.FAIR.name()
                                : die.toString()));
                run = 0;
            }
        }
        return items.isEmpty() ? OFF_WORD : Text.join(", ", items);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Loadout that && dice.equals(that.dice);
    }

    @Override
    public int hashCode() {
        return dice.hashCode();
    }

    /**
     * Lists the dice by their weights, so that a corrected catalogue changes no
     * stored game.
     */
    @Override
    public String toString() {
        return write(false);
    }
}
