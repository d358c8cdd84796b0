package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dice.cli.CommandTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviseCommandTest extends CommandTest {
    @Test
    void aBoundOnAnEstimateNeedsNoAbout() {
        String out = run("advise --rules zilch --scores 9950,0 --turn 9000 1 2")
                .ok();
        assertTrue(out.contains("roll 1 die: >99.9% to win"), out);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "--target 500 --scores 400,0 122334|{exact:true, moves:[{keep:[1], "
                    + "then:bank, winProbability:1.0}, {keep:[1], then:roll",
            "--target 500 --scores 0,0 223346|{exact:true, moves:[],",
            "--rules zilch --scores -500,0,10000 --busts 2,0,0 --turn 350 "
                    + "5,2|{exact:false, moves:[{keep:[5], then:roll",
            "--game new-dice --scores 0,90 --dice 1|{exact:false, moves:"
                    + "[{sides:100000, winProbability:0.499",
            "--game new-dice --set max-dice=20 --set max-sides=20 --scores "
                    + "10,50 " + "--dice 1|winProbability:0.14695293"})
    void ranksTheMoves(String arguments, String json) {
        String out = run("advise --json " + arguments).ok();
        assertTrue(out.replace("\"", "").contains(json.replace(" ", "")), out);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"--scores 0,0 1 5|--turn",
            "--scores 0,10000 122334|no turn left",
            "--scores 10,0 122334|multiples of 50",
            "--scores 0 122334|2500,4000",
            "--scores 2,500,4,000 122334|2500,4000",
            "--scores 0,0|faces rolled", "122334|--scores 2500,4000",
            "--position greed scores=0,0|A roll of 6 dice is due",
            "--position greed scores=0,0 turn=100 left=5 1 5|Roll 5 dice",
            "--position greed scores=0,0 roll=122334 5|takes no faces",
            "--position greed scores=0,0 122334 --turn 50|takes no --scores",
            "--position greed scores=0,0 122334 --rules zilch|its own rules",
            "--position greed scores=0,0 122334 --game new-dice|its own rules",
            "--position greed scores=10000,0 winner=1|is over",
            "--position new-dice scores=0,0 dice=1 sides=6 4|other player "
                    + "rolls",
            "--position farkel scores=0,0|Did you mean 'farkle'?",
            "--game new-dice --scores 0,0 --turn 50|for Greed",
            "--game new-dice --scores 0,0 --dice 10001|10,000"})
    void refusesAnImpossiblePosition(String arguments, String words) {
        run("advise " + arguments).refuses(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "--rules farkle --target 1000 --scores 500,0 --turn 350 5 2 "
                    + "6|farkle target=1000 scores=500,0 turn=350 roll=5,2,6",
            "--position basic target=500 scores=0,50 seat=2 turn=100 left=5 "
                    + "--target 500 1 2 2 3 3|basic target=500 scores=0,50 "
                    + "seat=2 turn=100 roll=1,2,2,3,3",
            "--game new-dice --target 9 --scores 5,0|new-dice target=9 "
                    + "scores=5,0",
            "--position new-dice target=9 scores=0,0 dice=1 sides=6 roll=4 "
                    + "6|new-dice target=9 scores=0,2 round=2"})
    void printsAPositionThatGivesTheSameAdvice(String arguments,
            String position) {
        String advice = run("advise " + arguments).ok();
        assertTrue(advice.endsWith("\nPosition: " + position + "\n"), advice);
        assertEquals(advice,
                run("advise --position " + position.replace(' ', '\t')).ok());
        assertEquals(position, run("advise --json " + arguments).json()
                .get("position").getAsString());
    }
}
