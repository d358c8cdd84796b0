package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviseCommandTest extends CommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "--target 500 --scores 400,0 122334|{exact:true, moves:[{keep:[1], "
                + "then:bank, winProbability:1.0}, {keep:[1], then:roll",
        "--target 500 --scores 0,0 223346|{exact:true, moves:[]}",
        "--rules zilch --scores -500,0,10000 --busts 2,0,0 --turn 350 "
                + "5,2|{exact:false, moves:[{keep:[5], then:roll",
        "--game new-dice --scores 50,10|{exact:false, moves:[{dice:1, "
                + "winProbability:0.85304706",
        "--game new-dice --set max-dice=20 --set max-sides=20 --scores 10,50 "
                + "--dice 1|winProbability:0.14695293"})
    void ranksTheMoves(String arguments, String json) {
        String out = run("advise --json " + arguments).ok();
        assertTrue(out.replace("\"", "").contains(json.replace(" ", "")), out);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"--scores 0,0 1 5|--turn",
        "--scores 0,10000 122334|no turn left",
        "--scores 10,0 122334|multiples of 50", "--scores 0 122334|2500,4000",
        "--scores 2,500,4,000 122334|2500,4000", "--scores 0,0|faces rolled",
        "--game new-dice --scores 0,0 --turn 50|for Greed",
        "--game new-dice --scores 0,0 --dice 10001|10,000"})
    void refusesAnImpossiblePosition(String arguments, String words) {
        run("advise " + arguments).refuses(words);
    }
}
