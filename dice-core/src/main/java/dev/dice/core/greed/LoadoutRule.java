package dev.dice.core.greed;

import dev.dice.core.Setting;
import dev.dice.core.Settings;
import dev.dice.core.settings.SettingClash;
import dev.dice.core.settings.SettingValues;
import dev.dice.core.settings.TextSetting;
import dev.dice.core.settings.Topic;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Each seat rolls the dice that it has brought. */
final class LoadoutRule implements HouseRule, HouseRule.Condition {
    /** The seats that can have dice of their own. */
    static final int SEATS = 8;

    static final Setting<Loadout> SETTING = setting("loadout",
            "Everyone's dice, as in: 2 x odd, devils-head; the rest are fair",
            "Everyone's dice");

    private static final List<Setting<Loadout>> BY_SEAT = new ArrayList<>();

    static {
        for (int seat = 1; seat <= SEATS; seat++) {
            BY_SEAT.add(setting("loadout-" + seat,
                    "The dice of player " + seat + ", in place of loadout",
                    "Player " + seat + "'s dice"));
        }
    }

    private final Settings settings;

    LoadoutRule(Settings settings) {
        this.settings = settings;
    }

    private static Setting<Loadout> setting(String key, String meaning,
            String label) {
        return TextSetting.text(key, meaning, text -> Loadout.parse(text))
                .worded(Topic.DICE, label)
                .helped("Names or weights, as in: 2 x odd, j1:1:1:1:1:1");
    }

    static Setting<Loadout> setting(int seat) {
        if (seat < 0 || seat >= SEATS) {
            throw new IllegalArgumentException("Seats 0 to " + (SEATS - 1)
                    + " have a loadout, and " + seat + " has not.");
        }
        return BY_SEAT.get(seat);
    }

    /** Adds all of the rule's settings. */
    static SettingValues define(SettingValues earlier) {
        SettingValues all = earlier.defineLater(SETTING, Loadout.OFF);
        for (Setting<Loadout> own : BY_SEAT) {
            all = all.defineLater(own, Loadout.OFF);
        }
        return all;
    }

    /** Returns the setting that gives a seat its dice. */
    static Setting<Loadout> deciding(Settings settings, int seat) {
        return seat < SEATS && !settings.get(setting(seat)).equals(Loadout.OFF)
                ? setting(seat) : SETTING;
    }

    private List<Setting<Loadout>> loaded() {
        List<Setting<Loadout>> loaded = new ArrayList<>();
        for (int seat = 0; seat <= SEATS; seat++) {
            Setting<Loadout> setting = seat < SEATS ? setting(seat) : SETTING;
            if (!settings.get(setting).isFair()) {
                loaded.add(setting);
            }
        }
        return loaded;
    }

    @Override
    public boolean isOn() {
        return !loaded().isEmpty();
    }

    @Override
    public String explain() {
        List<String> parts = new ArrayList<>();
        for (int seat = 0; seat < SEATS; seat++) {
            Loadout own = settings.get(setting(seat));
            if (!own.equals(Loadout.OFF)) {
                parts.add("player " + (seat + 1) + " brings "
                        + (own.isFair() ? "fair dice" : own.names()));
            }
        }
        if (!settings.get(SETTING).isFair()) {
            parts.add((parts.isEmpty() ? "everyone" : "everyone else")
                    + " brings " + settings.get(SETTING).names());
        }
        return "Loaded dice: " + Text.join("; ", parts)
                + "; any other dice are fair. A roll lists the dice in that "
                + "order."
                + (hasJokers()
                        ? " A joker (j) stands for any face in a combination "
                                + "of three or more dice that has at least "
                                + "one plain die. It scores nothing alone."
                        : "");
    }

    private boolean hasJokers() {
        boolean jokers = false;
        for (Setting<Loadout> setting : loaded()) {
            Loadout dice = settings.get(setting);
            for (int place = 0; place < dice.named(); place++) {
                jokers |= dice.die(place).joker() > 0;
            }
        }
        return jokers;
    }

    @Override
    public void check(GreedRules rules) {
        for (Setting<Loadout> setting : loaded()) {
            if (rules.offersTakeovers()) {
                throw new SettingClash(setting, PiggybackRule.SETTING,
                        "nobody may take over another's dice.");
            } else if (settings.get(setting).named() > rules.dice()) {
                throw new SettingClash(setting, GreedSettings.DICE,
                        "a turn has only " + Text.dice(rules.dice()) + ".");
            }
        }
    }
}
