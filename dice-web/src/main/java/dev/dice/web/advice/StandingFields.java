package dev.dice.web.advice;

import dev.dice.app.desk.DeskQuestions;
import dev.dice.app.desk.DeskWords;
import dev.dice.app.desk.TypedScores;
import dev.dice.web.dom.Dropdowns;
import dev.dice.web.dom.Element;
import java.util.ArrayList;
import java.util.List;

/** The fields for a {@link TypedScores}, as far as the rules mind. */
final class StandingFields {
    private static final List<String> PLACES = List.of("First", "Second",
            "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth");
    private static final List<String> BUSTS =
            List.of("No busts", "1 bust", "2 in a row");

    private final Element seat = Element.byId("advice-seat");
    private final Element place = Element.byId("advice-place");
    private final Element round = Element.byId("advice-round");
    private final Element seats = Element.byId("advice-fields");

    /** Until the user's place is known, whoever plays next starts the round. */
    private boolean placed;

    StandingFields() {
        place.on("change", () -> placed = true);
        seat.on("change", this::guessPlace);
    }

    /** Forgets what was entered. */
    void clear() {
        for (Element field : List.of(seat, place, round, seats)) {
            field.resize(0, null);
        }
        placed = false;
    }

    /** Has the fields for some rules and players, and keeps what they hold. */
    void ask(DeskQuestions questions, int players) {
        Dropdowns.offer(seat, players, index -> DeskWords.name(players, index),
                within(seat, players));
        Dropdowns.offer(place, players, PLACES::get, within(place, players));
        Dropdowns.offerNumbers(round, questions.rounds(),
                within(round, questions.rounds()) + 1);
        Element.byId("advice-seat-field").show(players > 1);
        Element.byId("advice-place-field")
                .show(players > 1 && questions.place());
        Element.byId("advice-round-field").show(questions.rounds() > 0);
        seats.resize(players, index -> Element.fromTemplate("advice-field"));
        for (int i = 0; i < players; i++) {
            String name = DeskWords.name(players, i);
            seats.child(i).find("b").text(name);
            Dropdowns.offer(
                    busts(i).show(questions.busts()).attribute("aria-label",
                            name + ": busts in a row"),
                    BUSTS.size(), BUSTS::get, Dropdowns.index(busts(i)));
        }
        guessPlace();
    }

    private static int within(Element list, int count) {
        return Dropdowns.index(list) < count ? Dropdowns.index(list) : 0;
    }

    private void guessPlace() {
        if (!placed) {
            place.value(String.valueOf(
                    (seats.size() - Dropdowns.index(seat)) % seats.size()));
        }
    }

    void fill(TypedScores standing) {
        placed = true;
        seat.value(String.valueOf(standing.seat()));
        place.value(String.valueOf(standing.place()));
        round.value(String.valueOf(standing.round() - 1));
        for (int i = 0; i < seats.size(); i++) {
            String score = standing.scores().get(i);
            // A phone's numeric keyboard may have no minus sign.
            score(i).value(score).attribute("inputmode",
                    score.startsWith("-") ? null : "numeric");
        }
        for (int i = 0; i < standing.busts().size(); i++) {
            busts(i).value(String.valueOf(standing.busts().get(i)));
        }
    }

    TypedScores read() {
        List<String> scores = new ArrayList<>();
        List<Integer> busts = new ArrayList<>();
        for (int i = 0; i < seats.size(); i++) {
            scores.add(score(i).value());
            busts.add(Dropdowns.index(busts(i)));
        }
        return new TypedScores(scores, Dropdowns.index(seat),
                Dropdowns.index(place), Dropdowns.index(round) + 1, busts);
    }

    private Element score(int index) {
        return seats.child(index).find("input");
    }

    private Element busts(int index) {
        return seats.child(index).find("select");
    }
}
