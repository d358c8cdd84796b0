package dev.dice.app.pad;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.ai.games.GameSolvers;
import dev.dice.ai.parallel.Workers;
import dev.dice.app.platform.Background;
import dev.dice.app.platform.Platform;
import dev.dice.app.platform.SolveRequest;
import dev.dice.app.platform.SolveResult;
import dev.dice.app.platform.Style;
import dev.dice.app.solving.PortableComputers;
import dev.dice.core.fixtures.Fixtures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PadAdviceTest implements Background {
    private static final int TARGET = 500;
    private static final String RULES = "basic target=" + TARGET;

    private final Deque<PadMessage> questions = new ArrayDeque<>();
    private final List<SolveRequest> requests = new ArrayList<>();
    private final PadAnswers answers = new PadAnswers(new PortableComputers());
    private final PadAdvice advice = new PadAdvice(new Platform(Style.BROWSER,
            null, null, this, new PortableComputers(), null), questions::add);

    private void settle() {
        while (!questions.isEmpty()) {
            assertEquals(1, questions.size());
            advice.answer(answers.answer(questions.remove()));
        }
    }

    private PadOdds.Chances follow(String names, String entries) {
        advice.follow(Pads.of(RULES, names, entries));
        settle();
        return advice.chances().orElse(null);
    }

    @Test
    void estimatesForTwoUntilTheSolveEnds() {
        assertFalse(follow("Ada Bo", "200").exact());
        advice.receive(SolveResult.end(requests.get(0), GameSolvers
                .solve(Fixtures.greed(RULES), Workers.ONE, share -> {
                })));
        settle();
        assertTrue(advice.chances().orElseThrow().exact());
        assertFalse(follow("Ada Bo", "200 +Cy").exact());
        assertTrue(follow("Ada Bo", "200 +Cy ~Bo").exact());
        assertEquals(1, requests.size());
    }

    @Test
    void aCrowdNeedsNoSolveAndOneAloneNoChances() {
        assertEquals(1, follow("Ada Bo Cy", "200").bySeat().stream()
                .mapToDouble(Double::doubleValue).sum(), Pads.ROUNDING);
        assertNull(follow("Ada", "200"));
        assertEquals(List.of(), requests);
    }

    @Test
    void neverShowsTheAnswerForAnEarlierPad() {
        PadOdds.Chances first = follow("Ada Bo Cy", "200");
        advice.ask(TARGET, 2);
        advice.follow(Pads.of(RULES, "Ada Bo Cy", "200 450"));
        assertEquals(Optional.of(first), advice.chances());
        settle();
        assertEquals(List.of(), advice.hint());
        assertTrue(advice.chances().orElseThrow().of(2) > first.of(2));
    }

    @Test
    void answersAHintOrSaysWhyThereIsNone() {
        follow("Ada Bo Cy", null);
        advice.ask(TARGET, 2);
        settle();
        assertEquals("Best: Bank 500: 100% to win.",
                advice.hint().get(0).replace(".0", ""));
        advice.ask(TARGET + 1, 2);
        settle();
        assertTrue(advice.hint().get(0).contains("multiple of 50"));
    }

    @Test
    void chartsAPadWhileItIsOver() {
        follow("Ada Bo Cy", "200 500");
        assertEquals(1, advice.chart().orElseThrow().lines().get(1).get(2));
        follow("Ada Bo Cy", "200");
        assertEquals(Optional.empty(), advice.chart());
    }

    @Override
    public void run(Runnable job) {
        throw new AssertionError("Slow work must leave as a question.");
    }

    @Override
    public void solve(SolveRequest request) {
        requests.add(request);
    }

    @Override
    public void cancelSolve() {
        requests.clear();
    }

    @Test
    void aSolveEndsWithItsRulesOrWithThePage() {
        follow("Ada Bo", "200");
        advice.follow(Pads.of("basic target=600", "Ada Bo", null));
        assertEquals(List.of(new SolveRequest("basic target=600 scores=0,0",
                false)), requests);
        advice.ask(TARGET, 2);
        advice.close();
        settle();
        assertEquals(List.of(), requests);
        assertEquals(List.of(), advice.hint());
    }

    @Test
    void aFailureIsToldInPlaceOfAHint() {
        advice.follow(Pads.of(RULES, "Ada Bo Cy", "500"));
        questions.remove();
        advice.answer(new PadMessage(null, null));
        assertEquals(List.of("The chances could not be worked out."),
                advice.hint());
        assertTrue(questions.isEmpty());
    }

    @Test
    void answersArriveAsTheyWereWorkedOut() {
        for (String names : List.of("Ada Bo Cy", "Ada")) {
            Pad pad = Pads.of(RULES, names, "200 0 500");
            advice.follow(pad);
            settle();
            assertEquals(Optional.of(PadChart.of(pad, new PadOdds(
                    players -> new PortableComputers().estimate(pad.rules())))),
                    advice.chart());
        }
    }

    @Test
    void aTableIsNotCarriedToOtherRules() {
        advice.follow(Pads.of(RULES, "Ada Bo", "200"));
        advice.receive(SolveResult.end(requests.get(0), GameSolvers
                .solve(Fixtures.greed(RULES), Workers.ONE, share -> {
                })));
        advice.follow(Pads.of("basic target=600", "Ada Bo", null));
        settle();
        assertFalse(advice.chances().orElseThrow().exact());
    }
}
