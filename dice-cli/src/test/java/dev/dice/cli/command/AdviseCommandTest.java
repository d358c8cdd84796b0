package dev.dice.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.dice.cli.CommandTest;
import dev.dice.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdviseCommandTest extends CommandTest {
    private static final double ROUNDING = 1e-9;

    @Test
    void aBoundOnAnEstimateNeedsNoAbout() {
        String out = run("advise --rules zilch --scores 9950,0 --turn 9000 1 2")
                .ok();
        assertTrue(out.contains("roll 1 die: >99.9% to win"), out);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "--target 500 --scores 400,0 122334|{exact:true, moves:[{keep:[1], "
                    + "then:bank, winProbability:1.0, places:[1]}, "
                    + "{keep:[1], then:roll",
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
            "--scores 0,0|faces rolled",
            "--set 5=5 --scores 10,000,5,000 122334|2500,4000",
            "--left 3|--turn",
            "--set extend=on --turn 200 --group 2 2 2 2 3 4|one word",
            "--turn 300 --left 0|--left 6",
            "--turn 300 --left 3 1 2 3|takes no faces",
            "--offer 300 --left 3|piggyback",
            "--set piggyback=on --offer 300|takes --left",
            "--seat 3 122334|1 to 2", "--round 2 122334|no fixed rounds",
            "--turn 400 --group 444 --left 3|no die adds",
            "--position new-dice scores=0,0 dice=2 sides=6|A roll of 2 dice "
                    + "is due",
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
            "--target 500 122334|greed target=500 scores=0,0 roll=1,2,2,3,3,4",
            "--target 500 --turn 150 --left 4|greed target=500 scores=0,0 "
                    + "turn=150 left=4",
            "--target 500 --set piggyback=on --offer 300 --left 3|greed "
                    + "target=500 piggyback=on scores=0,0 offer=300,3",
            "--set rounds=3 --scores 50,0,0 --seat 2 --round 3 --left "
                    + "6|greed rounds=3 scores=50,0,0 first=3 round=3",
            "--target 500 --set extend=on --turn 200 --group 222 2 3 "
                    + "5|greed target=500 extend=on scores=0,0 turn=200 "
                    + "group=2,2,2 roll=2,3,5",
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
            "--target 500 --scores 400,0 2 3 4 6 6 1|places:[6]",
            "--target 500 --turn 500 --left 2|{keep:[], then:bank, "
                    + "winProbability:1.0, places:[]}, {keep:[], then:roll",
            "--set 1111=win --target 500 111123|winChances:[1.0,0.0]",
            "--set rounds=3 --scores 0 --turn 5000 --left 1|places:[], "
                    + "expectedTurnScore:5000.0}"})
    void addsPlacesChancesAndPoints(String arguments, String json) {
        ranksTheMoves(arguments, json);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--target 500 --scores 100,400 122334",
            "--target 500 --scores 100,400,0 --turn 350 --left 2",
            "--game new-dice --set max-dice=4 --set max-sides=5 --target 20 "
                    + "--scores 0,15 --dice 2"})
    void yourOwnChanceComesFirst(String arguments) {
        JsonObject advice = run("advise --json " + arguments).json();
        assertEquals(
                advice.getAsJsonArray("moves").get(0).getAsJsonObject()
                        .get("winProbability").getAsDouble(),
                advice.getAsJsonArray("winChances").get(0).getAsDouble(),
                ROUNDING);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|',
            value = {"--seat 2|--seat changes nothing",
                    "--busts 1,0|--busts changes nothing",
                    "--set ending=equal-turns --scores 50,0|Without --seat",
                    "--set rounds=2 --scores 50,0 --seat 1|Without --round"})
    void warnsOfAnOptionThatIsIdleOrMissing(String arguments, String words) {
        Run run = run("advise --target 200 122334 " + arguments);
        run.ok();
        assertTrue(run.err().contains(words), run.err());
    }
}
