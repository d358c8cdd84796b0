package dev.dice.web.shell;

import dev.dice.web.store.GameStorage;
import dev.dice.web.store.Store;

/**
 * What a page gets from the app around it.
 *
 * @param router leads to other pages
 * @param store keeps texts between visits
 * @param games the games and rules among those texts
 * @param notice says something above the page
 */
public record Shell(Router router, Store store, GameStorage games,
        Notice notice) {
}
