package dev.dice.app.platform;

/**
 * All that the controller needs from outside.
 *
 * @param style the kind of front end
 * @param clock the time
 * @param storage where games and the set-up are kept
 * @param background where slow work runs
 * @param computers the computer players and advisors
 * @param reviewer grades a finished game; null where there is no review
 */
public record Platform(Style style, Clock clock, Storage storage,
        Background background, Computers computers, Reviewer reviewer) {
}
