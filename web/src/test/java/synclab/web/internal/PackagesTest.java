package synclab.web.internal;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import synclab.runner.internal.compiler.InMemoryCompiler;
import synclab.web.internal.page.Main;

/** The other modules' architecture tests are in cli, which must not depend on this one. */
class PackagesTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath(InMemoryCompiler.homeOf(Main.class));

    @Test
    void thePackagesHaveNoCycle() {
        slices().matching("synclab.web.internal.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void everyPackageIsInternalAndSaysWhatItIsFor() throws IOException {
        for (String name :
                CLASSES.stream().map(JavaClass::getPackageName).distinct().toList()) {
            assertThat(name).startsWith("synclab.web.internal.");
            assertThat(Files.readString(Path.of("src/main/java", name.replace('.', '/'), "package-info.java")))
                    .as(name)
                    .startsWith("/**")
                    .contains("@NullMarked");
        }
    }
}
