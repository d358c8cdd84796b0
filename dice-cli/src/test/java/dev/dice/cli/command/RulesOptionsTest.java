package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import dev.dice.cli.CommandTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesOptionsTest extends CommandTest {
    @Test
    void settingsOverrideThePresetInAnyOrder() {
        JsonObject rules =
                run("RULES --json --set First_Throw=3,000 --rules ZILCH --set "
                        + "straight=3000 --target 777").json();
        assertEquals("3000 777 \"double\"", rules.get("first-throw") + " "
                + rules.get("target") + " " + rules.get("four-plus"));
    }

    @ParameterizedTest
    @CsvSource({"--rules zlich, Did you mean 'zilch'?",
            "--rules ~/none.toml, no such file", "--set target, KEY=VALUE",
            "--target 5 --set target=6, given twice", "--target 0, from 1 to",
            "--set straight=no, 0 (off)", "--list --target 500, takes no",
            "--game new-dice --rules farkle, Presets are for Greed",
            "--set first-throw=5000, No roll can reach",
            "--set aa11=50, never both", "--set three-2s=50, the pattern '222'",
            "--set xxxyy=50, such as 1155",
            "--set straight=win, The pattern 123456 takes",
            "--set pigyback=on, Did you mean 'piggyback'?",
            "--set full-house=1500, the pattern 'aaabb'",
            "--set Four_of_a_kind=1000, the pattern 'aaaa'",
            "--game new-dice --set aaa=50, --game greed",
            "--set wipe=on --rules zilch, wipe and bust-penalty"})
    void refusesWhatCannotBeMeant(String options, String words) {
        run("rules " + options).refuses(words);
    }
}
