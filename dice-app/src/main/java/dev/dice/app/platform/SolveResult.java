package dev.dice.app.platform;

/**
 * News of a solve, as plain data.
 *
 * @param request what was asked
 * @param percent the share done, while it runs
 * @param finished whether this is the last news
 * @param table the solution; null while it runs, or if there is none to be
 * had
 */
@SuppressWarnings("ArrayRecordComponent") // too large to copy
public record SolveResult(SolveRequest request, int percent, boolean finished,
        double[][] table) {
    /** Reports how far a solve has got. */
    public static SolveResult progress(SolveRequest request, int percent) {
        return new SolveResult(request, percent, false, null);
    }

    /** Reports its end, with the table or null. */
    public static SolveResult end(SolveRequest request, double[][] table) {
        return new SolveResult(request, 0, true, table);
    }
}
