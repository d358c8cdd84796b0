package dev.dice.core.greed;

import dev.dice.testing.DiceArbitraries;
import net.jqwik.api.Arbitrary;

/** Mixes of only the settings that 1.0.0 had. */
final class ReleasedRules {
    private ReleasedRules() {
    }

    static Arbitrary<GreedRules> any() {
        return DiceArbitraries.mixes(Preset.BASIC.rules(), """
                dice 5 6 6
                target 1 420 700 1000 1500
                triple-ones 300 1000 1500
                four-plus none double add fixed
                straight 0 50 1000 1500
                low-straight 0 500
                high-straight 0 750
                three-pairs 0 300 1500
                four-and-pair 0 1500
                two-triples 0 2500
                nothing 0 0 500
                opening 0 0 350 1000
                minimum-bank 0 0 300 600
                first-throw 0 0 150 300
                hot-dice optional forced
                bust-penalty 0 100 500
                ending immediate final-round
                """);
    }
}
