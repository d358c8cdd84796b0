package dev.dice.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dice.ai.greed.card.StrategyCard;
import dev.dice.app.card.CardWords;
import dev.dice.app.houserules.NamedRules;
import dev.dice.app.houserules.RuleLink;
import dev.dice.core.fixtures.Fixtures;
import dev.dice.core.fixtures.LongRun;
import dev.dice.core.greed.GreedRules;
import dev.dice.core.greed.Preset;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.print.PageSize;
import org.openqa.selenium.print.PrintOptions;

/** The strategy card, on the screen and on paper. */
class CardIT extends BrowserTestCase {
    private static void show(GreedRules rules) {
        open("#card/" + RuleLink.write(new NamedRules("Ours", rules)));
        await("This card wins");
    }

    private static long printedPages(PageSize paper) {
        PrintOptions options = new PrintOptions();
        options.setPageSize(paper);
        return Pattern.compile("/Type /Page\\b")
                .matcher(new String(Base64.getDecoder()
                        .decode(browser().print(options).getContent()),
                        StandardCharsets.ISO_8859_1))
                .results().count();
    }

    @Test
    void showsTheTerminalsCardAndPrintsOnOneSheet() throws IOException {
        GreedRules rules = Fixtures.greed("five-dice target=1500");
        show(rules);
        assertEquals(
                CardWords.sections(StrategyCard.of(rules)).stream()
                        .flatMap(section -> section.table().stream())
                        .flatMap(List::stream).toList(),
                script("return [...document.querySelectorAll('#card-steps "
                        + ":is(th, td)')].map(cell => cell.textContent)"));
        assertEquals(1, printedPages(PageSize.US_LETTER));
        audit("card");
    }

    @LongRun
    @ParameterizedTest
    @EnumSource(Preset.class)
    void everyPresetsCardFitsOneSheet(Preset preset) {
        show(preset.rules());
        assertEquals(1, printedPages(PageSize.US_LETTER));
        assertEquals(1, printedPages(PageSize.ISO_A4));
    }
}
