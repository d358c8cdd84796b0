package dev.dice.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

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
        forbid("dev.dice.core..", "dev.dice.ai..", "dev.dice.cli..", "org..",
                "com..");
        forbid("dev.dice.ai..", "dev.dice.cli..", "picocli..", "org.jline..");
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

    @Test
    void coreHasNoInputOutputThreadsOrClock() {
        forbid("dev.dice.core..", "java.io..", "java.nio..", "java.time..",
                "java.util.concurrent..");
        noClasses().that().resideInAPackage("dev.dice.core..").should()
                .dependOnClassesThat().belongToAnyOf(Thread.class)
                .orShould().callMethod(System.class, "currentTimeMillis")
                .orShould().callMethod(System.class, "nanoTime").check(PRODUCT);
    }
}
