package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import dev.dice.cli.io.Shell;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadoutCommandTest extends CommandTest {
    private static final String RULES =
            "--rules kingdom-come --target 500 --set "
                    + "loadout-1=odd,pie,fair,fair,devils-head ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "loadout --target 500 --own Weighted --against "
                    + "odd|{loadouts:[{dice:[weighted, fair, fair, fair, "
                    + "fair, fair], expectedTurnScore:",
            "score --rules kingdom-come 1 1 J|points:1000",
            "rules --dice|{name:devils-head, title:Devil",
            "odds --rules kingdom-come --set "
                    + "loadout=2xodd,devils-head|expectedTurnScore:784.298297",
            "advise " + RULES
                    + "--turn 300 _ 2 _ 2 j _|{keep:[2,2,0], then:bank, "
                    + "winProbability:1.0, places:[2,4,5]}",
            "advise " + RULES + "--turn 400 --in-hand 1,2|left=2in-hand=1,2",
            "advise --target 500 --turn 400 _ 2 _ 1 3 _|places:[4]"})
    void answers(String command, String json) {
        String out = run(command + " --json").ok().replaceAll("[\" ]", "");
        assertTrue(out.contains(json.replace(" ", "")), out);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "loadout --own wieghted|Did you mean 'weighted'",
            "loadout --own ,|Name a die", "loadout --own 501xodd|at most 500",
            "loadout --own odd --against 7xodd|at most 6",
            "loadout --own odd --game new-dice|Only Greed",
            "loadout --own odd --set piggyback=on|piggyback",
            "rules --dice --list|only with --json",
            "score --game new-dice 1 j|not a list of faces",
            "advise " + RULES + "--turn 300 2 2 j|List all 6 dice",
            "advise " + RULES + "--turn 300 _ 2 2 j|List all 6 dice",
            "advise " + RULES + "--turn 300 _ 5 _ 2 j _|pie",
            "advise " + RULES + "--turn 300 --in-hand 1,1|different places",
            "advise 1 1 j 2 3 4|joker"})
    void refuses(String command, String cause) {
        run(command).refuses(cause);
    }

    @Test
    void saysWhichChancesAreExactAndWhereTheDiceComeFrom() {
        assertTrue(run("loadout --target 500 --own odd").ok()
                .contains("50.00% exact        564  6 x fair"));
        assertTrue(run("rules --dice").ok().replace('\n', ' ')
                .contains("None was checked in the games"));
    }

    @Test
    void aRuleFileAndARecordHoldTheWeights() {
        run("rules " + RULES + "--save ~/kc.toml").ok();
        assertEquals(run("rules --json " + RULES.strip()).ok(),
                run("rules --json --rules ~/kc.toml").ok());
        String played = run(
                "play --rules ~/kc.toml --manual-dice --first clever --save "
                        + "~/kc.dice",
                "bust\n1 1 2 3 j 6\nbank\n").ok();
        assertTrue(played.contains("Player wins"), played);
        assertTrue(run("review ~/kc.dice").ok().contains("Player"));
    }

    @Test
    void theCommandThatItSuggestsHasTheWholeGame() {
        List<String> lines = run("loadout --target 500 --own weighted "
                + "--against 2xodd").ok().lines().toList();
        assertEquals(List.of("dice", "play", "--rules", "kingdom-come", "--set",
                "target=500", "--set", "loadout-1=weighted", "--set",
                "loadout-2=2 x odd"), Shell.split(lines.get(lines.size() - 1)));
    }
}
