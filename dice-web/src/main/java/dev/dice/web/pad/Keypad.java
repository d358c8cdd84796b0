package dev.dice.web.pad;

import dev.dice.core.text.Text;
import dev.dice.web.dom.Element;
import java.util.List;

/** The keys, and the total that has been typed on them. */
final class Keypad {
    private static final int MAX_DIGITS = 7;

    private final Element common = Element.byId("pad-common");
    private List<Integer> totals = List.of();
    private String digits = "";
    private boolean negative;

    /** Whether the total is whole, so that a digit starts another. */
    private boolean whole;

    Keypad() {
        Element keys = Element.byId("pad-digits");
        for (int i = 0; i < keys.size(); i++) {
            Element key = keys.child(i);
            key.onClick(() -> type(key.value()));
        }
        Element.byId("pad-erase").onClick(this::erase);
        Element.byId("pad-minus").onClick(this::negate);
    }

    void offer(List<Integer> commonTotals) {
        totals = commonTotals;
        common.list(totals, index -> Element.create("button").onClick(() -> {
            clear();
            type(String.valueOf(totals.get(index)));
            finish();
        }), (button, total) -> button.text(Text.number(total)));
    }

    /** Leaves the total to be banked, or else replaced by the next digit. */
    void finish() {
        whole = true;
    }

    void type(String more) {
        String typed = (whole ? "" : digits) + more;
        whole = false;
        if (typed.length() <= MAX_DIGITS) {
            digits = String.valueOf(Integer.parseInt(typed));
        }
        draw();
    }

    void erase() {
        whole = false;
        negative &= !digits.isEmpty();
        digits = digits.substring(0, Math.max(0, digits.length() - 1));
        draw();
    }

    void negate() {
        negative = !negative;
        draw();
    }

    void clear() {
        digits = "";
        negative = false;
        draw();
    }

    /** Returns the total as it shows; an empty text if there is none. */
    String typed() {
        return digits.isEmpty() ? ""
                : (negative ? "-" : "") + Text.number(Integer.parseInt(digits));
    }

    private void draw() {
        Element.byId("pad-typed")
                .text(digits.isEmpty() && negative ? "-" : typed());
    }
}
