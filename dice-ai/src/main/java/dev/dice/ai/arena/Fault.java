package dev.dice.ai.arena;

/**
 * What stopped a run: a strategy threw, moved illegally or gave no answer.
 *
 * @param player the player's name
 * @param game the game that shows it, for {@link Arena#replay}
 * @param reason what happened
 */
public record Fault(String player, long game, String reason) {
    @Override
    public String toString() {
        return "In game " + game + ", " + player + " " + reason;
    }
}
