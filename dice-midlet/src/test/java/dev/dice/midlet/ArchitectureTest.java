package dev.dice.midlet;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.dice.ai.Advisor;
import dev.dice.ai.greed.advisor.PhoneAdvisors.TableSource;
import dev.dice.core.Moderator;
import dev.dice.core.Player;
import dev.dice.core.Strategy;
import dev.dice.core.record.Recorder;
import org.junit.jupiter.api.Test;

/** The phone does I/O, and leaves the game to the controller. */
class ArchitectureTest {
    private static final JavaClasses MAIN =
            new ClassFileImporter().importPath("target/classes");

    @Test
    void thePhoneRunsNoGameOfItsOwn() {
        noClasses().should().dependOnClassesThat(assignableTo(Moderator.class)
                .or(assignableTo(Recorder.class))
                .or(assignableTo(Strategy.class)).or(assignableTo(Player.class))
                .or(assignableTo(Advisor.class))).check(MAIN);
    }

    @Test
    void itKnowsOnlyHowToOpenTheSolvedTable() {
        noClasses().should()
                .dependOnClassesThat(resideInAPackage("dev.dice.ai..")
                        .and(not(equivalentTo(TableSource.class))))
                .check(MAIN);
    }

    @Test
    void itsPackagesFormNoCycle() {
        slices().matching("dev.dice.(**)").should().beFreeOfCycles()
                .check(MAIN);
    }
}
