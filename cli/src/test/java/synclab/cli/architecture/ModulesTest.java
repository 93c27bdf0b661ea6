package synclab.cli.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModulesTest {
    /** A module may use those it points at, and whatever they may use. */
    private static final Map<String, List<String>> ARROWS = Map.of(
            "core", List.of(),
            "net", List.of("core"),
            "lockstep", List.of("core"),
            "statesync", List.of("core"),
            "runner", List.of("net", "lockstep", "statesync"),
            "stage", List.of("runner"),
            "ui", List.of("stage"),
            "exercises", List.of("runner"),
            "cli", List.of("ui", "exercises"));

    private static final String TANGLED = ModulesTest.class.getPackageName() + ".tangled";

    @Test
    void everyClassIsInAKnownModule() {
        assertThat(Product.CLASSES.stream()
                        .map(type -> moduleOf(type, "synclab"))
                        .distinct())
                .contains("core", "net", "lockstep", "statesync", "runner", "stage", "ui", "cli")
                .isSubsetOf(ARROWS.keySet());
    }

    @Test
    void modulesDependOnlyAlongTheArrows() {
        assertThat(wrongArrows(Product.CLASSES, "synclab")).isEmpty();
    }

    @Test
    void onlyUiTouchesJavaFx() {
        javaFxStaysInUi("synclab").check(Product.CLASSES);
    }

    @Test
    void anEngineThatUsesTheNetworkIsCaught() {
        assertThat(wrongArrows(new ClassFileImporter().importPackages(TANGLED), TANGLED))
                .singleElement()
                .asString()
                .contains("lockstep.Peer", "net.Wire");
    }

    @Test
    void javaFxOutsideUiIsCaught() {
        assertThatThrownBy(() -> javaFxStaysInUi(TANGLED).check(new ClassFileImporter().importPackages(TANGLED)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("javafx.util.Duration");
    }

    private static ArchRule javaFxStaysInUi(String root) {
        return noClasses()
                .that()
                .resideOutsideOfPackage(root + ".ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "javafx..", "com.sun.javafx..", "atlantafx..", "org.jfree.chart.fx..", "org.jfree.fx..");
    }

    private static List<String> wrongArrows(JavaClasses classes, String root) {
        return classes.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith(root + "."))
                .filter(use -> !mayUse(moduleOf(use.getOriginClass(), root), moduleOf(use.getTargetClass(), root)))
                .map(use -> use.getDescription())
                .toList();
    }

    private static boolean mayUse(String from, String to) {
        return from.equals(to) || ARROWS.getOrDefault(from, List.of()).stream().anyMatch(next -> mayUse(next, to));
    }

    private static String moduleOf(JavaClass type, String root) {
        return type.getBaseComponentType()
                .getName()
                .substring(root.length() + 1)
                .replaceFirst("\\..*", "");
    }
}
