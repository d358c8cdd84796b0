package dev.dice.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Strategy;
import dev.dice.core.StrategyProvider;
import dev.dice.core.record.Recorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.dice");

    private static void forbid(String from, String... to) {
        noClasses().that().resideInAPackage(from).should().dependOnClassesThat()
                .resideInAnyPackage(to).check(PRODUCT);
    }

    @Test
    void modulesDependOnlyDownwards() {
        forbid("dev.dice.core..", "dev.dice.ai..", "dev.dice.app..",
                "dev.dice.cli..", "org..", "com..");
        forbid("dev.dice.ai..", "dev.dice.app..", "dev.dice.cli..", "picocli..",
                "org.jline..");
        forbid("dev.dice.app..", "dev.dice.cli..", "dev.dice.ai.jvm..",
                "picocli..", "org..", "com..");
    }

    @Test
    void theGamesNeverImportEachOther() {
        forbid("..greed..", "..newdice..");
        forbid("..newdice..", "..greed..");
        forbid("dev.dice.core", "..greed..", "..newdice..");
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.dice.(**)").should().beFreeOfCycles()
                .check(PRODUCT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dev.dice.core..", "dev.dice.app.."})
    void hasNoInputOutputThreadsOrClock(String module) {
        forbid(module, "java.io..", "java.nio..", "java.time..",
                "java.util.concurrent..");
        noClasses().that().resideInAPackage(module).should()
                .dependOnClassesThat().belongToAnyOf(Thread.class).orShould()
                .callMethod(System.class, "currentTimeMillis").orShould()
                .callMethod(System.class, "nanoTime").check(PRODUCT);
    }

    @Test
    void theSolversAndPlayersLeaveThreadsAndFilesToOnePackage() {
        noClasses().that().resideInAPackage("dev.dice.ai..").and()
                .resideOutsideOfPackages("..jvm", "..arena", "..solve",
                        "..roster")
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.nio.file..",
                        "java.util.concurrent", "org.slf4j..", "..jvm")
                        .or(assignableTo(Thread.class)))
                .check(PRODUCT);
    }

    @Test
    void playCodeLeavesTheGameToTheController() {
        noClasses().that()
                .resideInAnyPackage("dev.dice.cli.play", "dev.dice.cli.screen",
                        "dev.dice.cli.save")
                .or().haveSimpleName("PlayCommand").or()
                .haveSimpleName("ResumeChoice").should()
                .dependOnClassesThat(assignableTo(Moderator.class)
                        .or(assignableTo(Recorder.class))
                        .or(assignableTo(Strategy.class))
                        .or(assignableTo(StrategyProvider.class))
                        .or(assignableTo(Player.class))
                        .or(resideInAnyPackage("dev.dice.ai",
                                "dev.dice.ai.solve", "dev.dice.ai.review",
                                "dev.dice.app.table", "dev.dice.app.advice",
                                "..greed..", "..newdice..")))
                .check(PRODUCT);
    }

    @Test
    void theTableNeverImportsWhatAPhoneLeavesOut() {
        noClasses().that().resideInAPackage("dev.dice.app..").and()
                .resideOutsideOfPackages("..review", "..rulefile",
                        "..houserules", "..solving", "..desk", "..ranking",
                        "..pad", "..card", "..history", "..loadout",
                        "..app.text")
                .should().dependOnClassesThat()
                .resideInAnyPackage("..review", "..rulefile", "..houserules",
                        "..solving", "..desk", "..ranking", "..pad", "..card",
                        "..history", "..loadout", "..app.text")
                .check(PRODUCT);
    }

    @Test
    void noPackageHasANameThatSaysNothing() {
        noClasses()
                .should().resideInAnyPackage("..internal..", "..shared..",
                        "..work..", "..util..", "dev.dice.ai.table")
                .check(PRODUCT);
    }
}
