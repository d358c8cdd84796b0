/** The rules engine for Greed and A New Dice Game. */
@SuppressWarnings("module") // dev.dice.ai is compiled after this module
module dev.dice.core {
    exports dev.dice.core;
    exports dev.dice.core.greed;
    exports dev.dice.core.newdice;
    exports dev.dice.core.plain;
    exports dev.dice.core.record;
    exports dev.dice.core.text to dev.dice.ai;
}
