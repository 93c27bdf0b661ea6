package synclab.exercises.labs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labs.LabList;
import synclab.runner.scenario.BadInput;

class LabsTest {
    private static final Path RESOURCES = Path.of("src/main/resources", Materials.ROOT);

    static List<Lab> labs() {
        return LabInternals.builtIn();
    }

    static List<Lab> defaultLabs() {
        return Labs.all();
    }

    @Test
    void theyAreNumberedInOrderAndWorthTenEach() {
        assertThat(defaultLabs())
                .extracting(Lab::number)
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 12).boxed().toList());
        assertThat(labs())
                .extracting(Lab::number)
                .isSorted()
                .doesNotHaveDuplicates()
                .hasSameSizeAs(LabList.ALL);
        assertThat(labs()).extracting(Lab::name).doesNotHaveDuplicates();
        assertThat(labs()).extracting(Lab::maxScore).containsOnly(10);
    }

    @Test
    void everyFolderOfMaterialsBelongsToAListedLab() {
        assertThat(RESOURCES.resolve(Materials.LABS).toFile().list())
                .containsExactlyInAnyOrderElementsOf(
                        labs().stream().map(Lab::folder).toList());
    }

    @ParameterizedTest
    @MethodSource("labs")
    void eachHasAWholeHandoutAndThreeHintsThatAnyConsoleCanShow(Lab lab) {
        assertThat(lab.handout())
                .startsWith("# Lab " + lab.number() + ": " + lab.title() + "\n")
                .containsSubsequence(
                        "## Goal",
                        lab.fileName(),
                        "## Background",
                        "## Rules",
                        "## Experiment",
                        "gui --lab " + lab.number(),
                        "## Questions");
        assertThat(lab.hints()).hasSize(3);
        assertThat(lab.handout() + lab.hints() + lab.starter().text() + lab.criteria())
                .matches("\\p{ASCII}*");
    }

    @ParameterizedTest
    @MethodSource("defaultLabs")
    void everyAnswerOnDiskIsOneThatTheSelfcheckTries(Lab lab) {
        assertThat(RESOURCES.resolve(Materials.ANSWERS + lab.folder()).toFile().list())
                .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                Labs.SOLUTIONS.stream(),
                                lab.wrongAnswers().stream().map(Lab.WrongAnswer::mistake))
                        .toList());
        assertThat(lab.criteria())
                .extracting(Criterion::name)
                .containsAll(
                        lab.wrongAnswers().stream().map(Lab.WrongAnswer::check).toList());
    }

    /** In one compilation, so each file gets a package of its own. */
    @Test
    void everyStarterAndAnswerCompilesWithNoWarning(@TempDir Path folder) throws IOException {
        List<Path> copies = new ArrayList<>();
        try (Stream<Path> files = Files.walk(RESOURCES)) {
            for (Path file : files.filter(each -> defaultLabs().stream()
                            .anyMatch(lab -> each.endsWith(lab.fileName()) && lab instanceof CodeLab))
                    .toList()) {
                Path copy = Files.createDirectory(folder.resolve("p" + copies.size()))
                        .resolve(file.getFileName());
                copies.add(Files.writeString(
                        copy, Files.readString(file).replaceFirst("package \\w+", "package p" + copies.size())));
            }
        }

        assertThat(copies).hasSizeGreaterThan(60);
        assertThat(complaintsAbout(copies, "-Xlint:all,-path", "-d", folder.toString()))
                .isEmpty();
    }

    @Test
    void theApiIsFullyDocumentedAndNeedsOnlyTheJdk(@TempDir Path folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/java", Materials.ROOT, "api"))) {
            List<Path> api =
                    files.filter(file -> !file.endsWith("package-info.java")).toList();

            // A workspace gets only these files, so a lab's interface can use no other.
            assertThat(api)
                    .extracting(file -> file.getFileName().toString().replace(".java", ""))
                    .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                    Stream.of(Key.class, Point.class),
                                    CodeLabs.all().stream().map(CodeLab::api))
                            .map(Class::getSimpleName)
                            .toList());
            assertThat(complaintsAbout(
                            api, "-Xdoclint:all/protected", "-cp", folder.toString(), "-d", folder.toString()))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "03", "lab03", "Lab3", "prediction", "03-prediction", "src/lab03/"})
    void aLabGoesByAnyOfItsNames(String name) {
        assertThat(Labs.named(name).id()).isEqualTo("03-prediction");
    }

    @Test
    void listsTakeRangesAndNames() {
        assertThat(Labs.chosen("heartbeat, 2-4,3,lag-compensation"))
                .extracting(Lab::number)
                .containsExactly(2, 3, 4, 6, 10);
        assertThatThrownBy(() -> Labs.chosen("1-99"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no lab \"99\"");
    }

    private static String complaintsAbout(List<Path> sources, String... options) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StringWriter complaints = new StringWriter();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            List<String> all =
                    Stream.concat(Stream.of("-proc:none"), Stream.of(options)).toList();
            compiler.getTask(complaints, files, null, all, null, files.getJavaFileObjectsFromPaths(sources))
                    .call();
        }
        return complaints.toString();
    }
}
