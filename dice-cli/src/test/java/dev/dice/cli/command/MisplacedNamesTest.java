package dev.dice.cli.command;

import dev.dice.cli.CommandTest;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisplacedNamesTest extends CommandTest {
    @ParameterizedTest
    @CsvSource({"--game Farkle, Choose it with --rules farkle",
            "--rules New_Dice, Choose it with --game new-dice",
            "--set max_dice=5, Choose it with --game new-dice",
            "--game new-dice --set opening=500, Choose it with --game greed",
            "--set max-dise=5, Unknown greed setting"})
    void namesWhereANameBelongs(String options, String words) {
        run("rules " + options).refuses(words);
    }

    @Test
    void aRuleFileForTheOtherGameSaysSo() throws IOException {
        Files.writeString(home().resolve("ours.toml"),
                "target = 50\nmax-sides = 6\n");
        run("rules --rules ~/ours.toml")
                .refuses("line 2: max-sides is a setting of A New Dice Game");
    }

    @Test
    void suggestsTheFileThatLacksItsEnding() throws IOException {
        Files.createFile(home().resolve("ours.toml"));
        run("rules --rules ~/ours").refuses("ours.toml?");
    }
}
