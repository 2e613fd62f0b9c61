package org.earthshade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/// Holds the code to the table in docs/architecture.md.
class ArchitectureTest {
    private static final List<List<String>> ROWS = List.of(
            List.of("input"),
            List.of("table", "astro", "model"),
            List.of("lightcurve", "transit"),
            List.of("noise", "simulation", "habitability"),
            List.of("search"),
            List.of("fit"),
            List.of("vetting"),
            List.of("analysis"),
            List.of("archive", "database"),
            List.of("catalog"),
            List.of("submission"),
            List.of("web", "cli"),
            List.of("bench"),
            List.of("training"));
    private static final int SCIENCE_ROWS = 8;
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption((ImportOption) location -> !location.contains("test-classes"))
            .importPackages("org.earthshade");

    @Test
    void aPackageImportsOnlyFromRowsAboveItsOwn() {
        for (int row = 0; row < ROWS.size() - 1; row++) {
            for (String name : ROWS.get(row)) {
                String[] forbidden = ROWS.subList(row, ROWS.size()).stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name))
                        .map(ArchitectureTest::pattern)
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage(pattern(name))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(forbidden)
                        .allowEmptyShould(true)
                        .check(CODE);
            }
        }
    }

    @Test
    void scienceKnowsNoFramework() {
        String[] science = ROWS.subList(0, SCIENCE_ROWS).stream()
                .flatMap(List::stream)
                .map(ArchitectureTest::pattern)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAnyPackage(science)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "jakarta..")
                .check(CODE);
    }

    private static String pattern(String name) {
        return "org.earthshade." + name + "..";
    }
}
