package dev.dice.ai.greed.solver;

/**
 * One loop over whole arrays, simple enough for HotSpot to vectorise: every
 * array in it has the same index.
 *
 * <p>
 * Each kind is a class of its own, and all are called from one place, so that
 * the JIT compiles each once and inlines none. Inlined, they take longer to
 * compile than a usual game takes to solve.
 *
 * <p>
 * The arrays are equally long, and each loop first reads all their lengths.
 * TeaVM then unwraps them once and not for every cell, which saves a browser a
 * third of its time.
 */
interface ArrayLoop {
    /**
     * Works on the first so many cells, and adds to a sum or leaves it
     * alone.
     */
    void run(double[] sum, int count);

    /**
     * Stores the larger of two values, as their mean plus half their distance.
     * That needs neither a branch nor the care that {@code Math.max} takes over
     * NaN.
     */
    final class Larger implements ArrayLoop {
        private static final double ONE_HALF = 0.5;

        private final double[] larger;
        private final double[] one;
        private final double[] other;

        Larger(double[] larger, double[] one, double[] other) {
            this.larger = larger;
            this.one = one;
            this.other = other;
        }

        @Override
        public void run(double[] sum, int count) {
            double[] to = larger;
            double[] a = one;
            double[] b = other;
            int end = Math.min(count, to.length & a.length & b.length);
            for (int i = 0; i < end; i++) {
                to[i] = ONE_HALF * (a[i] + b[i] + Math.abs(a[i] - b[i]));
            }
        }
    }

    /** Adds four weighted values. */
    final class FourTerms implements ArrayLoop {
        static final int TERMS = 4;

        private final double[][] terms;
        private final double[] weights;

        FourTerms(double[][] terms, double[] weights) {
            this.terms = terms;
            this.weights = weights;
        }

        @Override
        public void run(double[] sum, int count) {
            double[] a = terms[0];
            double[] b = terms[1];
            double[] c = terms[2];
            double[] d = terms[TERMS - 1];
            double ofA = weights[0];
            double ofB = weights[1];
            double ofC = weights[2];
            double ofD = weights[TERMS - 1];
            int end = Math.min(count,
                    sum.length & a.length & b.length & c.length & d.length);
            for (int i = 0; i < end; i++) {
                sum[i] += ofA * a[i] + ofB * b[i] + (ofC * c[i] + ofD * d[i]);
            }
        }
    }

    /** Adds the weighted distances within two pairs of values. */
    final class TwoDistances implements ArrayLoop {
        private final double[][] first;
        private final double[][] second;
        private final double ofFirst;
        private final double ofSecond;

        TwoDistances(double[][] first, double ofFirst, double[][] second,
                double ofSecond) {
            this.first = first;
            this.ofFirst = ofFirst;
            this.second = second;
            this.ofSecond = ofSecond;
        }

        @Override
        public void run(double[] sum, int count) {
            double[] a = first[0];
            double[] b = first[1];
            double[] c = second[0];
            double[] d = second[1];
            int end = Math.min(count,
                    sum.length & a.length & b.length & c.length & d.length);
            for (int i = 0; i < end; i++) {
                sum[i] += ofFirst * Math.abs(a[i] - b[i])
                        + ofSecond * Math.abs(c[i] - d[i]);
            }
        }
    }
}
