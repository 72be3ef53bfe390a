package dev.noughts.ai;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** From the top down. Each may use only those after it. */
  private static final List<String> PACKAGES =
      Stream.of(
              "",
              ".cluster",
              ".train",
              ".book",
              ".plan",
              ".certificate",
              ".entries",
              ".result",
              ".count",
              ".graph",
              ".sums",
              ".dfpn",
              ".solve",
              ".play",
              ".eval",
              ".game",
              ".model",
              ".network",
              ".table",
              ".policy",
              ".limits")
          .map(name -> "dev.noughts.ai" + name)
          .toList();

  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.noughts.ai", "dev.noughts.core");

  @Test
  void eachPackageUsesOnlyThoseBelowIt() {
    classes()
        .that()
        .resideInAPackage("dev.noughts.ai..")
        .should()
        .resideInAnyPackage(PACKAGES.toArray(String[]::new))
        .check(LIBRARY);
    for (int i = 1; i < PACKAGES.size(); i++) {
      noClasses()
          .that()
          .resideInAPackage(PACKAGES.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(PACKAGES.subList(0, i).toArray(String[]::new))
          .check(LIBRARY);
    }
  }

  @Test
  void thePolicyCannotSeeAPositionOrAValue() {
    noClasses()
        .that()
        .resideInAPackage("dev.noughts.ai.policy")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.noughts.core..")
        .check(LIBRARY);
  }

  @Test
  void theLibraryNeverForcesAGarbageCollection() {
    noClasses()
        .should()
        .callMethod(System.class, "gc")
        .orShould()
        .callMethod(Runtime.class, "gc")
        .check(LIBRARY);
  }
}
