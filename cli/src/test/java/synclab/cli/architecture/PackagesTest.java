package synclab.cli.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds the code to the table of layers in the manual. An internal package may use only the lower layers of its module,
 * which also rules out a cycle.
 */
class PackagesTest {
    private static final Path MANUAL = Path.of("../docs/architecture.md");
    private static final Pattern ROW = Pattern.compile("(?m)^\\| `(\\w+)\\.internal` \\| (.*) \\|$");
    private static final Pattern NAME = Pattern.compile("`([\\w.*]+)`");
    private static final String TANGLED = PackagesTest.class.getPackageName() + ".tangled";

    @Test
    void theManualListsExactlyTheInternalPackages() throws IOException {
        Map<String, Integer> layers = layersInManual();

        assertThat(packagesOf(Product.CLASSES)
                        .filter(name -> name.contains(".internal."))
                        .map(name -> entryFor(name, layers))
                        .distinct())
                .as("give each a place under \"Packages\" in docs/architecture.md")
                .containsExactlyInAnyOrderElementsOf(layers.keySet());
    }

    @Test
    void anInternalPackageUsesOnlyLowerLayers() throws IOException {
        assertThat(wrongArrows(Product.CLASSES, layersInManual()))
                .as("see \"Packages\" in docs/architecture.md")
                .isEmpty();
    }

    @Test
    void anArrowUpwardsOrSidewaysIsCaught() {
        JavaClasses peerUsesWire = new ClassFileImporter().importPackages(TANGLED);
        String peer = TANGLED + ".lockstep";
        String wire = TANGLED + ".net";

        assertThat(wrongArrows(peerUsesWire, Map.of(wire, 0, peer, 1))).isEmpty();
        assertThat(wrongArrows(peerUsesWire, Map.of(wire, 1, peer, 0))).hasSize(1);
        assertThat(wrongArrows(peerUsesWire, Map.of(TANGLED + ".*", 0))).hasSize(1);
    }

    @Test
    void everyPackageSaysWhatItIsFor() throws IOException {
        for (String name : packagesOf(Product.CLASSES).toList()) {
            Path info = Path.of("..", moduleOf(name), "src/main/java", name.replace('.', '/'), "package-info.java");

            assertThat(Files.readString(info)).as(name).startsWith("/**").contains("@NullMarked");
        }
    }

    /** Each package's layer, from 0 at the bottom of its module. */
    private static Map<String, Integer> layersInManual() throws IOException {
        Map<String, Integer> layerOf = new TreeMap<>();
        for (MatchResult row : ROW.matcher(Files.readString(MANUAL)).results().toList()) {
            String[] layers = row.group(2).split("←", -1);
            for (int layer = 0; layer < layers.length; layer++) {
                for (MatchResult name : NAME.matcher(layers[layer]).results().toList()) {
                    layerOf.put("synclab." + row.group(1) + ".internal." + name.group(1), layer);
                }
            }
        }
        return layerOf;
    }

    private static List<String> wrongArrows(JavaClasses classes, Map<String, Integer> layers) {
        return classes.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> {
                    String from = use.getOriginClass().getPackageName();
                    String to = use.getTargetClass().getPackageName();
                    Integer fromLayer = layers.get(entryFor(from, layers));
                    Integer toLayer = layers.get(entryFor(to, layers));
                    return fromLayer != null
                            && toLayer != null
                            && !from.equals(to)
                            && moduleOf(from).equals(moduleOf(to))
                            && toLayer >= fromLayer;
                })
                .map(Dependency::getDescription)
                .toList();
    }

    /** An entry such as {@code labs.*} stands for every package directly under {@code labs} that has no entry of its own. */
    private static String entryFor(String packageName, Map<String, Integer> layers) {
        String wildcard = packageName.replaceFirst("\\w+$", "*");
        return layers.containsKey(wildcard) && !layers.containsKey(packageName) ? wildcard : packageName;
    }

    private static Stream<String> packagesOf(JavaClasses classes) {
        return classes.stream().map(JavaClass::getPackageName).distinct();
    }

    private static String moduleOf(String packageName) {
        return packageName.split("\\.", -1)[1];
    }
}
