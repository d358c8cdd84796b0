package dev.dice.cli.command;

import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadKeeper;
import dev.dice.app.pad.PadOdds;
import dev.dice.app.platform.SaveSlot;
import dev.dice.cli.io.Failure;
import dev.dice.cli.io.Folders;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.SystemText;
import dev.dice.cli.pad.PadPlay;
import dev.dice.cli.save.SaveFile;
import dev.dice.cli.save.Saves;
import dev.dice.core.text.Names;
import dev.dice.core.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Keeps score for a game with real dice. */
@Command(name = "pad",
        description = "Keep score at a real table, with everyone's chances.",
        footer = {"  dice pad Ada Bo Cy",
                "  dice pad --rules farkle --save friday.dice Ada \"Mary Ann\"",
                "  dice pad --resume"})
final class PadCommand extends ReportCommand {
    @Parameters(paramLabel = "NAME",
            description = "One to twelve players, in playing order.")
    private List<String> typedNames = new ArrayList<>();
    @Mixin
    private RulesOptions options;
    @Mixin
    private ExactOption exact;
    @Option(names = "--save", paramLabel = "FILE",
            description = "Save to this file, not the data folder.")
    private Path save;
    @Option(names = "--resume", arity = "0..1", paramLabel = "FILE",
            description = "Continue this pad, or the last one.")
    private String resume;

    private record Report(String file, boolean finished, List<String> players,
            List<Integer> scores, List<Double> winChances, boolean exact) {
    }

    @Override
    void run(Host host) {
        Saves saves = new Saves(Folders.of(host).data());
        saves.saveNextAs(save);
        PadKeeper first = resume == null ? started(saves) : resumed(saves);
        PadOdds odds = exact.padOdds(host, first.pad().rules());
        // Standard output is then for the JSON alone.
        Host dialogue = !json() ? host
                : new Host(host.in(), host.err(), host.err(), host.env(),
                        host.terminal());
        PadPlay play = new PadPlay(dialogue, saves, odds, first);
        try {
            if (save != null && !first.unsaved().isEmpty()) {
                throw new IllegalArgumentException(first.unsaved());
            }
            play.run();
        } finally {
            play.keeper().close();
        }
        Pad pad = play.keeper().pad();
        boolean namedFile =
                save != null || (resume != null && !resume.isEmpty());
        if (namedFile && !play.keeper().unsaved().isEmpty()) {
            throw new Failure(
                    "The pad is not saved. " + play.keeper().unsaved(), null);
        } else if (json()) {
            host.sayJson(new Report(saves.current().path().toString(),
                    pad.isOver(), pad.names(), pad.scores(),
                    odds.chances(pad).bySeat(), odds.chances(pad).exact()));
        }
    }

    /** One word may list them all, as --vs does in play. */
    private List<String> names() {
        return typedNames.size() == 1
                ? List.of(typedNames.get(0).split(","))
                : typedNames.stream().map(name -> name.replaceFirst(",$", ""))
                        .toList();
    }

    private PadKeeper started(Saves saves) {
        if (typedNames.isEmpty()) {
            throw new IllegalArgumentException("Name the players, as in: dice "
                    + "pad Ada Bo. Or go on with: dice pad --resume");
        }
        for (String name : names()) {
            if (name.matches("(?i).+\\.(toml|dice)")) {
                throw new IllegalArgumentException(Text.quote(name)
                        + " looks like a file, not a player. Give a rule file "
                        + "after --rules, and a pad after --resume.");
            }
        }
        Pad pad = Pad.start(options.rules(), names());
        return PadKeeper.start(pad, saves.newSlot());
    }

    private PadKeeper resumed(Saves saves) {
        SaveFile file = saves.at(!resume.isEmpty() ? SystemText.path(resume)
                : saves.latestPad().orElseThrow(
                        () -> new IllegalArgumentException("There is no pad to "
                                + "resume. Start one with: dice pad Ada Bo")));
        return file.closeIfRefused(() -> {
            Pad pad = file.openPad();
            checkAgainst(pad);
            SaveSlot slot = saves.goOn(file, save);
            return slot == file ? new PadKeeper(pad, slot)
                    : PadKeeper.start(pad, slot);
        });
    }

    /** Options may repeat what a saved pad says, but not change it. */
    private void checkAgainst(Pad pad) {
        List<String> names = names();
        boolean samePlayers = names.size() <= pad.names().size();
        for (int seat = 0; samePlayers && seat < names.size(); seat++) {
            samePlayers =
                    Names.has(names.get(seat), List.of(pad.names().get(seat)));
        }
        if (!options.agreeWith(pad.rules()) || !samePlayers) {
            throw new IllegalArgumentException("A resumed pad keeps its own "
                    + "rules and players. Drop what would change them.");
        }
    }
}
