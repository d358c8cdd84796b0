package dev.dice.midlet.build;

import dev.dice.app.Controller;
import dev.dice.app.setup.GameChoice;
import dev.dice.app.view.View;
import dev.dice.core.Chance;
import dev.dice.core.SplitMix64;
import dev.dice.core.fixtures.Mutations;
import java.io.IOException;

/**
 * Opens damaged saves and set-ups as the phone does, and plays on from those
 * that open. Anything but a refusal ends it. Written within the phone's
 * limits.
 */
public final class DamagedSaves {
    private static final int STEPS = 14;
    private static final int BYTE_VALUES = 256;
    private static final String ENCODING = "UTF-8";
    private static final String GREED =
            "Greed\nzilch\n2\nrandom\nclever\n2,000\n";
    private static final String NEW_DICE = "A New Dice Game\ngambler\n30\n";
    private static final Chance CHANCE = new SplitMix64(2);

    private DamagedSaves() {
    }

    /**
     * Prints how many saves opened, how many were refused, and how many
     * set-ups came back other than the default.
     */
    public static void main(String[] args) throws IOException {
        BareFrontEnd greed = advance(new BareFrontEnd(GREED, "").start());
        BareFrontEnd newDice = advance(new BareFrontEnd(NEW_DICE, "").start());
        Mutations saves = new Mutations(greed.game(), newDice.game());
        Mutations setups = new Mutations(GREED, NEW_DICE, greed.recallSetup(),
                newDice.recallSetup());
        int refused = 0;
        for (int i = 0; i < Mutations.INPUTS; i++) {
            String save = stored(saves.next());
            // Each keeps its own game's tables from one save to the next.
            BareFrontEnd phone = save.indexOf("greed") >= 0 ? greed : newDice;
            phone.write(save);
            phone.run();
            refused += phone.controller().view() instanceof View.Start ? 1 : 0;
            advance(phone);
        }
        GameChoice usual = choice("");
        int changed = 0;
        for (int i = 0; i < Mutations.INPUTS; i++) {
            GameChoice choice = choice(stored(setups.next()));
            changed += choice.equals(usual) ? 0 : 1;
            choice.rules().start(choice.opponents().size() + 1);
        }
        System.out.println(
                Mutations.INPUTS - refused + " " + refused + " " + changed);
    }

    private static GameChoice choice(String setup) {
        Controller controller = new BareFrontEnd(setup, "").controller();
        controller.view();
        return controller.setup().choice();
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

    private static BareFrontEnd advance(BareFrontEnd phone) {
        int steps = 0;
        while (steps < STEPS && phone.step()) {
            steps++;
        }
        return phone;
    }
}
