package dev.dice.app.setup;

import dev.dice.app.platform.Computers;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.Style;
import dev.dice.app.players.Opponents;
import dev.dice.app.players.Seating;
import dev.dice.core.Player;
import dev.dice.core.Rules;
import dev.dice.core.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The opponents of the set-up. A seat keeps its choice while it is out of use,
 * and while the game has no such player.
 */
final class Lineup {
    private final Platform platform;
    private final List<String> ids = new ArrayList<>();
    private final List<String> adopted = new ArrayList<>();

    /** Empty for the usual name. */
    private final List<String> names = new ArrayList<>();
    private int count = 1;

    /** As {@link GameChoice#first()}. */
    private int first;

    Lineup(Platform platform) {
        this.platform = platform;
    }

    private void reach(int seat) {
        while (ids.size() <= seat) {
            ids.add(Opponents.USUAL);
            names.add("");
        }
    }

    int count(Rules<?, ?> rules) {
        return Math.max(Limits.minOpponents(rules),
                Math.min(count, Limits.maxOpponents(platform.style(), rules)));
    }

    /** On a phone the person always starts. */
    int first(Rules<?, ?> rules) {
        return platform.style() == Style.KEYPAD || first > count(rules) ? 0
                : first;
    }

    void setFirst(int starter) {
        first = starter;
    }

    void setCount(int opponents) {
        count = opponents;
    }

    /** A player who is on no list stays on offer once a seat has had them. */
    List<String> offered(Rules<?, ?> rules) {
        Computers computers = platform.computers();
        List<String> offered =
                Opponents.byStrength(computers.ids(rules.game()));
        for (String id : adopted) {
            if (offered.indexOf(id) < 0
                    && Opponents.exists(id, rules, computers)) {
                offered.add(id);
            }
        }
        if (platform.style() != Style.KEYPAD) {
            offered.add(Player.HUMAN);
        }
        return offered;
    }

    String id(int seat, Rules<?, ?> rules) {
        reach(seat);
        return offered(rules).indexOf(ids.get(seat)) < 0 ? Opponents.USUAL
                : ids.get(seat);
    }

    void setId(int seat, String id) {
        reach(seat);
        ids.set(seat, id);
    }

    /** A person's name. */
    String name(int seat) {
        return names.get(seat).length() > 0 ? names.get(seat)
                : Seating.DEFAULT_NAME + " " + (seat + 2);
    }

    void setName(int seat, String name) {
        names.set(seat, Seating.checkedName(name));
    }

    /** As {@link Seating} takes them. */
    List<String> opponents(Rules<?, ?> rules) {
        List<String> opponents = new ArrayList<>();
        for (int seat = 0; seat < count(rules); seat++) {
            String id = id(seat, rules);
            opponents.add(id.equals(Player.HUMAN) ? id + ":" + name(seat) : id);
        }
        return opponents;
    }

    void adopt(List<String> opponents) {
        count = opponents.size();
        for (int seat = 0; seat < opponents.size(); seat++) {
            reach(seat);
            String id = Text.key(Seating.idOf(opponents.get(seat)));
            ids.set(seat, id);
            if (Opponents.isPlugIn(id) && adopted.indexOf(id) < 0) {
                adopted.add(id);
            }
            if (id.equals(Player.HUMAN)) {
                names.set(seat, Seating.nameOf(opponents.get(seat)).orElse(""));
            }
        }
    }
}
