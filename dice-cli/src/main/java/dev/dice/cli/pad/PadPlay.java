package dev.dice.cli.pad;

import dev.dice.app.games.Games;
import dev.dice.app.pad.Entry;
import dev.dice.app.pad.Pad;
import dev.dice.app.pad.PadChart;
import dev.dice.app.pad.PadHints;
import dev.dice.app.pad.PadKeeper;
import dev.dice.app.pad.PadOdds;
import dev.dice.app.pad.PadText;
import dev.dice.app.pad.PadWords;
import dev.dice.app.rulefile.RuleSheet;
import dev.dice.app.view.Line;
import dev.dice.cli.io.Host;
import dev.dice.cli.io.Shell;
import dev.dice.cli.save.Saves;
import dev.dice.cli.screen.LineEditor;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Keeps a pad by lines. Every answer ends with whose turn it is, or with who
 * has won.
 */
public final class PadPlay {
    private static final String INDENT = "  ";

    private final Host host;
    private final Saves saves;
    private final PadOdds odds;
    private PadKeeper keeper;
    private String warned = "";

    /** Takes a keeper whose slot is the current one of the saves. */
    public PadPlay(Host host, Saves saves, PadOdds odds, PadKeeper keeper) {
        this.host = host;
        this.saves = saves;
        this.odds = odds;
        this.keeper = keeper;
    }

    /** Returns the keeper, which a rematch replaces. */
    public PadKeeper keeper() {
        return keeper;
    }

    private Pad pad() {
        return keeper.pad();
    }

    /** Reads lines until they end, or one says to quit. */
    public void run() {
        host.sayWrapped(Games.title(pad().rules(), saves)
                + ". Type each turn's total or bust; help lists the rest."
                + (pad().names().size() == 1 || pad().isOver() ? ""
                        : " In brackets is each player's chance of winning, "
                                + "with \u2248 if it is an estimate."));
        if (pad().size() > 0 && !pad().isOver()) {
            PadText.sheet(pad()).forEach(host::say);
        }
        showChange(List.of());
        Supplier<Optional<String>> lines = LineEditor.of(host);
        boolean goesOn = true;
        while (goesOn) {
            String typed = lines.get().orElse(PadKeyword.QUIT.toString());
            String line = Text.plainSpaces(typed).strip();
            try {
                goesOn = line.isEmpty() || obey(line);
            } catch (IllegalArgumentException refusal) {
                host.sayWrapped(refusal.getMessage());
                showTurn();
            }
        }
        if (!pad().isOver()) {
            host.say(!keeper.unsaved().isEmpty()
                    ? "Goodbye. The pad is not saved."
                    : "Saved. Continue with: dice pad --resume "
                            + Shell.word(saves.current().path()));
        }
    }

    /** Returns false to quit. */
    private boolean obey(String line) {
        Optional<PadKeyword> word = PadKeyword.of(Text.firstWord(line));
        String rest = Text.afterFirstWord(line);
        if (word.isEmpty()) {
            PadLines.turn(keeper, line);
            showChange(keeper.news());
        } else if (!word.get().takesMore() && !rest.isEmpty()) {
            throw word.get().misused();
        } else if (word.get() == PadKeyword.QUIT) {
            return false;
        } else {
            obey(word.get(), rest);
        }
        return true;
    }

    private void obey(PadKeyword word, String rest) {
        switch (word) {
            case SHEET -> {
                PadText.sheet(pad()).forEach(host::say);
                show(scores());
            }
            case HINT -> show(hint(rest));
            case RULES -> show(RuleSheet.lines(pad().rules(), Host.WIDTH));
            case HELP -> show(PadKeyword.help());
            default -> {
                change(word, rest);
                showChange(keeper.news());
            }
        }
    }

    private void change(PadKeyword word, String rest) {
        if (word.takesMore() && rest.isEmpty()) {
            throw word.misused();
        }
        switch (word) {
            case FIX -> PadLines.fix(keeper, rest);
            case JOIN -> keeper.enter(Entry.join(PadLines.name(pad(), rest)),
                    false);
            case LEAVE -> keeper.enter(Entry.leave(PadLines.name(pad(), rest)),
                    false);
            case UNDO -> keeper.undo();
            case REDO -> keeper.redo();
            default -> rematch(rest);
        }
    }

    private void rematch(String starter) {
        if (!pad().isOver()) {
            throw new IllegalArgumentException("This game is not over yet.");
        }
        Pad next = pad().rematch(PadLines.seat(pad(), starter));
        keeper.close();
        saves.saveNextAs(null);
        keeper = PadKeeper.start(next, saves.newSlot());
    }

    private List<String> hint(String rest) {
        PadHints hints = new PadHints(pad(), odds);
        List<Integer> numbers = Arrays.stream(rest.split("\\s+"))
                .filter(part -> !part.isEmpty()).limit(2 + 1)
                .map(Fields::number).toList();
        return switch (numbers.size()) {
            case 0 -> hints.forTheTurn();
            case 1 -> hints.of(numbers.get(0));
            case 2 -> hints.of(numbers.get(0), numbers.get(1));
            default -> throw PadKeyword.HINT.misused();
        };
    }

    private void show(List<String> lines) {
        lines.forEach(host::say);
        showTurn();
    }

    private List<String> scores() {
        return PadText.scores(pad(), odds, Host.WIDTH - INDENT.length())
                .stream().map(line -> INDENT + line).toList();
    }

    private void showChange(List<Line> news) {
        news.forEach(line -> host.sayWrapped(line.text()));
        if (!keeper.unsaved().isEmpty() && !keeper.unsaved().equals(warned)) {
            host.warn(keeper.unsaved());
        }
        warned = keeper.unsaved();
        if (pad().isOver()) {
            host.say("");
            PadText.sheet(pad()).forEach(host::say);
            host.say("");
            PadText.chart(pad(), PadChart.of(pad(), odds)).forEach(host::say);
            host.say("");
            host.say("Type rematch and who starts, or quit. Undo and fix still "
                    + "work.");
        }
        show(pad().isOver() ? List.of() : scores());
    }

    private void showTurn() {
        host.sayWrapped(pad().isOver() ? PadWords.result(pad())
                : PadWords.turn(pad()) + ", " + PadWords.round(pad()) + ". "
                        + PadWords.needs(pad()));
    }
}
