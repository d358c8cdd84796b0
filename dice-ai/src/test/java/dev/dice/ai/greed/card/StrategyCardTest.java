package dev.dice.ai.greed.card;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.Advisor;
import dev.dice.ai.Matches;
import dev.dice.ai.Solutions;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.LongRun;
import dev.dice.core.greed.GreedMove;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.GreedState;
import dev.dice.core.greed.Preset;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StrategyCardTest {
    private static final double PROMISED = 0.49;
    private static final double EVEN = 0.5;
    private static final GreedRules SHORT = Fixtures.greed("greed target=2000");
    private static final StrategyCard CARD = StrategyCard.of(SHORT);

    /** Prints the figures of docs/card.md. */
    @LongRun
    @ParameterizedTest
    @ValueSource(strings = {"greed", "greed-300", "basic", "farkle", "zilch",
        "facebook", "kingdom-come", "tiotusen", "five-dice"})
    void winsAtLeast49InAHundredAgainstPerfectPlay(String preset) {
        final int graded = 5000;
        final int counted = 100_000;
        GreedRules rules = Preset.named(preset).rules();
        StrategyCard card = StrategyCard.of(rules);
        Advisor<GreedState, GreedMove> expert = Solutions.expert(rules);
        CardGrade grade = played(new CardGrade(card, expert, graded));
        double won =
                Matches.share(rules, new CardPlayer(card), expert, 2, counted);
        System.out.printf(Locale.ROOT, "%s: %.4f +- %.4f, won %.4f%n", preset,
                grade.winRate(), grade.margin(), won);
        assertTrue(grade.isExact());
        assertTrue(grade.winRate() - grade.margin() >= PROMISED);
        assertEquals(grade.winRate(), won,
                Matches.noise(counted) + grade.margin());
    }

    private static CardGrade played(CardGrade grade) {
        while (!grade.isDone()) {
            grade.step();
        }
        return grade;
    }

    @Test
    void comesCloseToPerfectPlayInAShortGame() {
        CardGrade grade = played(new CardGrade(CARD, Solutions.expert(SHORT)));
        assertTrue(grade.isExact());
        assertTrue(grade.winRate() > PROMISED && grade.winRate() < EVEN,
                "wins " + grade.winRate());
    }

    /** A bad card, so that a grade which saw no losses would be far off. */
    @Test
    void aGradeIsTheShareOfGamesThatACardWins() {
        final int games = 4000;
        final int graded = 2000;
        StrategyCard timid = new StrategyCard(SHORT, CARD.bands(), CARD.map(),
                Collections.nCopies(CARD.lines().size(), new StrategyCard.Line(
                        Collections.nCopies(SHORT.dice(), 0), List.of())),
                CARD.keepBonus(), List.of(), List.of(), List.of(), List.of());
        Advisor<GreedState, GreedMove> expert = Solutions.expert(SHORT);
        CardGrade grade = played(new CardGrade(timid, expert, graded));
        double slack = Matches.noise(games) + grade.margin();
        assertTrue(grade.winRate() < EVEN - 2 * slack);
        assertEquals(
                Matches.share(SHORT, new CardPlayer(timid), expert, 2, games),
                grade.winRate(), slack);
    }

    @Test
    void theSameRulesGiveTheSameCard() {
        assertEquals(CARD, StrategyCard.of(SHORT));
    }

    @Test
    void aLaterLineNeverBanksSoonerAndIsForThoseBehind() {
        for (int line = 1; line < CARD.lines().size(); line++) {
            for (int dice = 0; dice < SHORT.dice(); dice++) {
                assertTrue(CARD.lines().get(line).bankAt().get(dice) >= CARD
                        .lines().get(line - 1).bankAt().get(dice));
            }
        }
        int far = SHORT.target() - SHORT.pointStep() * 2;
        assertTrue(CARD.lineFor(SHORT.position(0, far)) > CARD
                .lineFor(SHORT.position(SHORT.target() / 2, 0)));
    }

    @Test
    void rulesUnderWhichHardlyATurnCanBankHaveNone() {
        assertTrue(Fixtures
                .refusal(() -> StrategyCard
                        .of(Fixtures.greed("basic opening=10000")))
                .contains("no strategy card"));
    }

    @Test
    void itsPlayerRefusesOtherRules() {
        GreedState other = Fixtures.facing("farkle", "0 0", 0, "123446");
        assertThrows(IllegalArgumentException.class,
                () -> new CardPlayer(CARD).choose(other, null));
    }
}
