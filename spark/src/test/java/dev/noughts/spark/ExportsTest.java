package dev.noughts.spark;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ExportsTest {
  /** Spark's jars split packages, so this cannot be a module whose imports the compiler checks. */
  @Test
  void itUsesOnlyWhatTheLibrariesExportToIt() {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "dev.noughts.core.internal", "dev.noughts.ai.*..", "dev.noughts.variants.*..")
                .and(resideOutsideOfPackage("dev.noughts.ai.cluster")))
        .check(
            new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.noughts.spark"));
  }
}
