package dev.dice.core.greed;

import dev.dice.core.Dice;
import dev.dice.core.Phase;
import dev.dice.core.Settings;
import dev.dice.core.Takeover;
import dev.dice.core.settings.SettingFields;
import dev.dice.core.text.Fields;
import dev.dice.core.text.Text;
import java.util.Arrays;
import java.util.List;

/**
 * A state of Greed as one line: the nearest preset, the settings that differ
 * from it, and what differs from a new game. Seats count from 1.
 */
final class GreedPosition {
    private static final String SCORES = "scores";
    private static final String SEAT = "seat";
    private static final String WINNER = "winner";
    private static final String OPENED = "opened";
    private static final String BUSTS = "busts";
    private static final String GONE = "gone";
    private static final String FIRST = "first";
    private static final String ROUND = "round";
    private static final String TIES = "ties";
    private static final String OFFER = "offer";
    private static final String GROUP = "group";
    private static final String TURN = "turn";
    private static final String LEFT = "left";
    private static final String IN_HAND = "in-hand";
    private static final String ROLL = "roll";
    private static final List<String> KEYS =
            List.of(new String[] {SCORES, SEAT, WINNER, OPENED, BUSTS, GONE,
                    FIRST, ROUND, TIES, OFFER, GROUP, TURN, LEFT, IN_HAND,
                    ROLL});

    private GreedPosition() {
    }

    static String write(GreedState state) {
        int[] scores = new int[state.players()];
        int[] opened = new int[scores.length];
        int[] busts = new int[scores.length];
        int[] gone = new int[scores.length];
        boolean openedAsScored = true;
        for (int seat = 0; seat < scores.length; seat++) {
            scores[seat] = state.score(seat);
            opened[seat] = state.hasOpened(seat) ? 1 : 0;
            busts[seat] = state.busts(seat);
            gone[seat] = state.hasLeft(seat) ? 1 : 0;
            openedAsScored &= state.hasOpened(seat) == (scores[seat] != 0);
        }
        boolean over = state.phase() == Phase.OVER;
        return writeRules(state.rules().settings())
                + Fields.write(SCORES, scores)
                + (over || state.seat() > 0
                        ? Fields.write(over ? WINNER : SEAT, state.seat() + 1)
                        : "")
                + (openedAsScored ? "" : Fields.write(OPENED, opened))
                + (Arrays.equals(busts, new int[busts.length]) ? ""
                        : Fields.write(BUSTS, busts))
                + (state.standings().gone() == 0 ? ""
                        : Fields.write(GONE, gone))
                + (over ? "" : writeOrder(state.standings()))
                + writeOffer(state.offer().orElse(null))
                + writeTurn(state.turn());
    }

    private static String writeOrder(Standings standings) {
        RoundOrder order = standings.order();
        int[] ties = new int[standings.players()];
        for (int seat = 0; seat < ties.length; seat++) {
            ties[seat] = order.reachedEarlier(seat) + 1;
        }
        return (order.starter() == 0 ? ""
                : Fields.write(FIRST, order.starter() + 1))
                + (order.round() == 1 ? "" : Fields.write(ROUND, order.round()))
                + (standings.rules().rounds() == 0
                        || order.equals(CheckedPositions.usualOrder(standings))
                                ? "" : Fields.write(TIES, ties));
    }

    private static String writeOffer(Takeover offer) {
        return offer == null ? ""
                : Fields.write(OFFER, offer.points(), offer.dice());
    }

    /**
     * A target alone does not make another table, so it does not count against
     * a preset.
     */
    private static String writeRules(Settings settings) {
        Preset nearest = null;
        int fewest = Integer.MAX_VALUE;
        for (Preset preset : Preset.values()) {
            if (preset.settings().equals(settings)) {
                return preset.toString();
            }
        }
        for (Preset preset : Preset.values()) {
            int changes = SettingFields.changed(settings, preset.settings())
                    .size()
                    - (settings.get(GreedSettings.TARGET)
                            .equals(preset.settings().get(GreedSettings.TARGET))
                                    ? 0 : 1);
            if (changes < fewest) {
                nearest = preset;
                fewest = changes;
            }
        }
        return nearest + Text.join("",
                SettingFields.write(settings, nearest.settings()));
    }

    private static String writeTurn(Turn turn) {
        String points = turn.points() == 0 ? ""
                : Fields.write(TURN, turn.points()) + (turn.groupSet() == 0 ? ""
                        : Fields.write(GROUP, turn.group().faces()));
        if (turn.hasRoll()) {
            return points + writeInHand(turn) + " " + ROLL + "="
                    + turn.roll().toString().replace(' ', ',');
        }
        return turn.points() == 0 ? ""
                : points + Fields.write(LEFT, turn.dice()) + writeInHand(turn);
    }

    private static String writeInHand(Turn turn) {
        int[] places = new int[turn.dice()];
        for (int i = 0; i < places.length; i++) {
            places[i] = turn.placeInLoadout(i) + 1;
        }
        return turn.isLoaded() && places.length < turn.rules().dice()
                ? Fields.write(IN_HAND, places) : "";
    }

    static GreedState read(String text) {
        Fields fields = new Fields(text);
        Preset preset = Preset.named(fields.name());
        Settings settings = SettingFields.take(fields, preset.settings(), KEYS);
        GreedRules rules = settings.equals(preset.settings()) ? preset.rules()
                : new GreedRules(settings);
        int[] scores = fields.takeNumbers(SCORES);
        rules.start(scores.length);
        int gone = fields.has(GONE)
                ? CheckedPositions.gone(fields.takeNumbers(GONE), scores.length)
                : 0;
        boolean over = fields.has(WINNER);
        Standings standings = over
                ? CheckedPositions.finished(rules, scores, gone,
                        fields.takeNumber(WINNER, 1) - 1)
                : readOrder(fields,
                        CheckedPositions.standings(rules, scores, gone,
                                fields.takeNumber(SEAT, 1) - 1,
                                fields.takeNumber(FIRST, 1) - 1,
                                fields.takeNumber(ROUND, 1)));
        if (fields.has(OPENED)) {
            standings = CheckedPositions.withOpened(standings,
                    fields.takeNumbers(OPENED));
        }
        if (fields.has(BUSTS)) {
            standings = CheckedPositions.withBusts(standings,
                    fields.takeNumbers(BUSTS));
        }
        if (over && !fields.left().isEmpty()) {
            throw new IllegalArgumentException("A game with a winner has no "
                    + Text.quote(fields.left().get(0)) + ".");
        }
        return over ? new GreedState(standings)
                : readTurn(fields, new GreedState(standings));
    }

    private static Standings readOrder(Fields fields, Standings standings) {
        if (!fields.has(TIES)) {
            return standings;
        }
        int[] ties = fields.takeNumbers(TIES);
        if (ties.length != standings.players()
                || standings.rules().rounds() == 0) {
            throw new IllegalArgumentException(
                    "'ties=' is for games of fixed rounds, and has a number "
                            + "for each player.");
        }
        return standings.withOrder(RoundOrder.of(standings.order().starter(),
                standings.order().round(), standings.scores(), ties));
    }

    private static GreedState readOffer(Fields fields, GreedState start) {
        int[] offer = fields.takeNumbers(OFFER);
        if (offer.length != 2 || !fields.left().isEmpty()) {
            throw new IllegalArgumentException(
                    "An offer is its points and its dice, as in "
                            + "'offer=350,3', and comes before any roll.");
        }
        return start.withOffer(new Takeover(offer[0], offer[1]));
    }

    private static GreedState readTurn(Fields fields, GreedState start) {
        if (fields.has(OFFER)) {
            return readOffer(fields, start);
        }
        Dice group =
                fields.has(GROUP) ? Dice.parse(fields.take(GROUP)) : Dice.of();
        int points = fields.takeNumber(TURN, 0);
        if (!fields.has(ROLL)) {
            if (points > 0 && !fields.has(LEFT)) {
                throw new IllegalArgumentException(
                        "Beside 'turn=', give the dice: 'left=3' before a "
                                + "roll, or 'roll=5,2,6' after it.");
            }
            return readInHand(fields, start.withTurn(points,
                    fields.takeNumber(LEFT, start.diceToRoll()))
                    .withGroup(group));
        }
        Dice roll = Dice.parse(fields.take(ROLL));
        GreedState before = readInHand(fields,
                start.withTurn(points, fields.takeNumber(LEFT, roll.size()))
                        .withGroup(group));
        if (before.roll(roll).phase() != Phase.MOVE) {
            throw new IllegalArgumentException("The roll " + roll
                    + (before.isBust(roll) ? " is a bust" : " wins")
                    + ", so it would not stay on the table.");
        }
        return before.roll(roll);
    }

    private static GreedState readInHand(Fields fields, GreedState state) {
        if (!fields.has(IN_HAND)) {
            if (writeInHand(state.turn()).length() > 0) {
                throw new IllegalArgumentException(
                        "With loaded dice, give the places of those in "
                                + "hand, as in 'in-hand=2,5,6'.");
            }
            return state;
        }
        int[] places = fields.takeNumbers(IN_HAND);
        for (int i = 0; i < places.length; i++) {
            places[i]--;
        }
        return state.withDiceInHand(places);
    }
}
