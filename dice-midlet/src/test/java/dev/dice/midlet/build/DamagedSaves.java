package dev.dice.midlet.build;

import dev.dice.core.Chance;
import dev.dice.core.GameState;
import dev.dice.core.Moderator;
import dev.dice.core.SplitMix64;
import dev.dice.core.fixtures.Mutations;
import dev.dice.core.record.Recorder;
import dev.dice.midlet.lobby.Lobby;
import java.io.IOException;

/**
 * Opens damaged saves and set-ups as the phone does, and plays on from those
 * that open. Anything but a refusal ends it. Written within the phone's limits.
 */
public final class DamagedSaves {
    private static final int STEPS = 14;
    private static final int BYTE_VALUES = 256;
    private static final String ENCODING = "UTF-8";
    private static final String[] SETUPS =
            {"Greed\nzilch\n2\nrandom\nclever\n2,000\n",
                "A New Dice Game\ngambler\n30\n"};

    private static final Chance CHANCE = new SplitMix64(2);

    private DamagedSaves() {
    }

    /**
     * Prints how many saves opened, how many were refused, and how many set-ups
     * came back changed.
     */
    public static void main(String[] args) throws IOException {
        Lobby lobby = new Lobby(1);
        Mutations saves =
                new Mutations(saved(lobby, SETUPS[0]), saved(lobby, SETUPS[1]));
        int refused = 0;
        for (int i = 0; i < Mutations.INPUTS; i++) {
            Recorder<?, ?> game = open(lobby, stored(saves.next()));
            if (game == null) {
                refused++;
            } else {
                advance(game.game());
            }
        }
        Mutations setups = new Mutations(SETUPS);
        int changed = 0;
        for (int i = 0; i < Mutations.INPUTS; i++) {
            String before = lobby.setup().save();
            lobby.setup().restore(stored(setups.next()));
            changed += lobby.setup().save().equals(before) ? 0 : 1;
            lobby.setup().rules().start(lobby.setup().opponents().size() + 1);
        }
        System.out.println(
                Mutations.INPUTS - refused + " " + refused + " " + changed);
    }

    private static String saved(Lobby lobby, String setup) {
        lobby.setup().restore(setup);
        Recorder<?, ?> game = lobby.start();
        advance(game.game());
        return game.record().toString();
    }

    /** A store holds bytes, which may rot too. */
    private static String stored(String text) throws IOException {
        byte[] bytes = text.getBytes(ENCODING);
        if (bytes.length > 0 && CHANCE.below(2) == 0) {
            bytes[CHANCE.below(bytes.length)] =
                    (byte) CHANCE.below(BYTE_VALUES);
        }
        return new String(bytes, ENCODING);
    }

    private static Recorder<?, ?> open(Lobby lobby, String saved) {
        try {
            return lobby.resume(saved);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    private static <S extends GameState<S, M>, M> void
            advance(Moderator<S, M> game) {
        for (int i = 0; i < STEPS && !game.isOver(); i++) {
            if (game.awaitsHuman()) {
                game.play(game.state().legalMoves().get(0));
            } else {
                game.step();
            }
        }
    }
}
