package dev.dice.ai.parallel;

import java.util.function.IntConsumer;

/** Runs a job in parts, side by side where the platform can. */
public interface Workers {
    /** The calling thread alone. */
    Workers ONE = new Workers() {
        @Override
        public int size() {
            return 1;
        }

        @Override
        public void run(IntConsumer part) {
            part.accept(0);
        }
    };

    /** Returns the number of parts. */
    int size();

    /** Runs every part, numbered from 0, and waits for them all. */
    void run(IntConsumer part);
}
