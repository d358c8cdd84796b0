package dev.dice.app.rulefile;

import dev.dice.core.Game;
import dev.dice.core.greed.Preset;
import java.util.Optional;

/** A name is right but belongs elsewhere. A front end adds how to get there. */
public final class MisplacedNameException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final Game game;
    private final Preset preset;

    MisplacedNameException(String message, Game game, Preset preset) {
        super(message);
        this.game = game;
        this.preset = preset;
    }

    /** Returns the game that the name belongs to. */
    public Game game() {
        return game;
    }

    /** Returns the preset, if the name is one. */
    public Optional<Preset> preset() {
        return Optional.ofNullable(preset);
    }

    MisplacedNameException at(String place) {
        return new MisplacedNameException(place + ": " + getMessage(), game,
                preset);
    }
}
