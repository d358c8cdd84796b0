package dev.dice.cli.command;

import dev.dice.app.loadout.LoadoutWords;
import dev.dice.cli.io.Host;
import dev.dice.core.greed.KnownDie;
import dev.dice.core.greed.LoadedDie;
import java.util.List;

/** Prints the loaded dice that have names. */
final class DiceCatalogue {
    private DiceCatalogue() {
    }

    private record Entry(String name, String title, String weights,
            List<Integer> games, List<String> alternatives) {
    }

    private record Report(List<Entry> dice) {
    }

    static void print(Host host, boolean json) {
        if (json) {
            host.sayJson(new Report(KnownDie.all().stream()
                    .map(known -> new Entry(known.die().name(), known.title(),
                            known.die().toString(), known.games(),
                            rivals(known)))
                    .toList()));
            return;
        }
        String row = "%-18s %-14s %-8s %s";
        host.sayf(row, "Name", "Weights, 1-6", "In game", "Other sources say");
        for (KnownDie known : KnownDie.all()) {
            host.sayf(row, known.die().name(), known.die(),
                    LoadoutWords.games(known),
                    String.join(" or ", rivals(known)));
        }
        host.say("");
        host.sayWrapped(
                "These are the dice of Kingdom Come: Deliverance 1 and 2; j "
                        + "marks a joker. "
                        + LoadoutWords.SOURCE
                        + " Wherever a die is named, you can type weights of "
                        + "your own.");
    }

    private static List<String> rivals(KnownDie known) {
        return known.alternatives().stream().map(LoadedDie::toString).toList();
    }
}
