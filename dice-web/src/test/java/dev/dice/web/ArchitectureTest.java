package dev.dice.web;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Strategy;
import dev.dice.core.record.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses WEB = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.dice.web");

    @Test
    void thePagesLeaveTheGameToDiceApp() {
        noClasses().that().resideOutsideOfPackage("..background").should()
                .dependOnClassesThat(assignableTo(Moderator.class)
                        .or(assignableTo(Recorder.class))
                        .or(assignableTo(Strategy.class))
                        .or(assignableTo(Player.class)).or(resideInAnyPackage(
                                "dev.dice.ai..", "dev.dice.app.table")))
                .check(WEB);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.dice.(**)").should().beFreeOfCycles().check(WEB);
    }

    @Test
    void nothingIsWrittenAsMarkup() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertFalse(Files.readString(file).matches(
                        "(?is).*(innerHTML|outerHTML|insertAdjacentHTML).*"),
                        file::toString);
            }
        }
    }
}
