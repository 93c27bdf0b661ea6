package synclab.runner.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.runner.Check;
import synclab.runner.internal.lessons.Figure;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

class GuidedLessonsTest {
    private static final String GOOD = """
            scenario = "rubber-band"
            controls = ["network.latency_ms"]
            answer = 2
            claims = ["far.corrections == start.corrections"]
            [runs]
            far = ["network.latency_ms=600"]
            [source]
            file = "core/Rules.java"
            from = "public World step("
            lines = 2
            [en]
            title = "Title"
            question = "Question?"
            choices = ["No", "Yes"]
            try = "Try."
            why = "{far.corrections} of {far.max_correction:cells}."
            """;

    @TempDir
    Path folder;

    static List<String> builtIns() {
        return Lessons.builtInNames();
    }

    @ParameterizedTest
    @MethodSource("builtIns")
    void everyClaimHoldsAndBothLanguagesQuoteTheSameFigures(String name) {
        Lesson lesson = Lessons.builtIn(name);
        Evidence evidence = lesson.evidence();
        assertThat(lesson.claims().stream().map(claim -> claim.check(evidence)))
                .isNotEmpty()
                .allMatch(Check::passed);
        assertThat(lesson.source()).isPresent();
        assertThat(lesson.texts()).containsOnlyKeys("en", "zh");
        assertThat(figuresIn(lesson.text(Locale.CHINESE)))
                .isNotEmpty()
                .isEqualTo(figuresIn(lesson.text(Locale.ENGLISH)));
    }

    @Test
    void theIndexListsEveryLessonFile() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../lessons"))) {
            assertThat(files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".toml"))
                            .map(name -> name.replace(".toml", "")))
                    .containsExactlyInAnyOrderElementsOf(builtIns());
        }
    }

    /** The rubber band makes 20 corrections of 30 at any latency. */
    @Test
    void anExplanationIsFilledFromItsRunsAndItsExcerptIsTheRealSource() throws IOException {
        Lesson lesson = read(GOOD);
        assertThat(lesson.evidence().fill(lesson.text(Locale.FRENCH).why())).isEqualTo("20 of 0.03.");
        Excerpt excerpt = lesson.source().orElseThrow();
        List<String> real = Files.readAllLines(Path.of("../core/src/main/java/synclab/core/Rules.java"));
        assertThat(excerpt.lines())
                .containsExactly(
                        real.get(excerpt.firstLine() - 1).substring(4),
                        real.get(excerpt.firstLine()).substring(4));
    }

    /** The lesson names where its class was: in another package, in another module, or under another name. */
    @ParameterizedTest
    @CsvSource({"core/old/place/Rules.java", "lockstep/Rules.java", "core/OldName.java"})
    void aQuotedClassIsFoundWhereverItHasGone(String oldPath) throws IOException {
        Excerpt excerpt = read(GOOD).source().orElseThrow();

        assertThat(read(GOOD.replace("core/Rules.java", oldPath)).source()).contains(excerpt);
    }

    /** The quoted line was reworded, its class was deleted, or the line now appears more than once. */
    @ParameterizedTest
    @CsvSource({
        "public World step(, public World oldStep(",
        "core/Rules.java, net/Deleted.java",
        "public World step(, insideWalls("
    })
    void aLessonWhoseQuoteIsLostOpensWithoutIt(String quoted, String lost) throws IOException {
        Lesson lesson = read(GOOD.replace(quoted, lost));

        assertThat(lesson.source()).isEmpty();
        assertThat(lesson.texts()).isEqualTo(read(GOOD).texts());
    }

    @Test
    void aScenarioFileIsFoundBesideItsLesson() throws IOException {
        Files.writeString(folder.resolve("own.toml"), "name = 'own'");
        assertThat(read(GOOD.replace("rubber-band", "own.toml")).start().get(Settings.NAME))
                .isEqualTo("own");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rubber-band          | rubber-bend      | line 1: scenario:  | try rubber-band
            latency_ms"]         | latency"]        | line 2: controls:  | network.latency_ms?
            answer = 2           | answer = 3       | line 3: answer:    | from 1 to 2
            answer = 2           | anser = 2        | line 3: anser:     | unknown key
            == start             | = start          | line 4: claims:    | not a claim
            == start             | == begin         | line 4: claims:    | start, far
            latency_ms=600       | latency_ms=60000 | line 6: far:       | 0 to 5000
            core/Rules.java      | ../version.txt   | line 9: from:      | not a source file
            public World step(   | public           | line 9: from:      | exactly one
            {far.corrections}    | {far.snaps}      | line 16: why:      | not a metric
            :cells               | :metres          | line 16: why:      | unknown unit
            title = "Title"      | #                | title:             | missing
            "Title"              | ""               | line 12: title:    | empty
            "Yes"                | " "              | line 14: choices:  | empty
            Try.                 | {start.shots}    | line 15: try:      | only in why
            Yes                  | {far.shots:cells} | line 14: choices: | only in why
            far = [              | high-loss = [    | line 6: high-loss: | cannot have "-"
            far = [              | 2nd = [          | line 6: 2nd:       | cannot start with "2"
            far = [              | start = [        | line 6: start:     | begins with
            latency_ms"]         | latency"]        | line 2: controls:  | "network.latency" is an unknown key
            network.latency_ms"] | player.1.bot"]   | line 2: controls:  | cannot be a control
            """)
    void aMistakeIsRefusedWithItsPlaceAndItsFix(String good, String bad, String place, String fix) {
        assertThatThrownBy(() -> read(GOOD.replace(good, bad)))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("lesson.toml", place, fix);
    }

    @Test
    void aLessonAndAScenarioAreEachNamedWhenGivenForTheOther() {
        assertThatThrownBy(() -> Scenarios.parse("mine.toml", GOOD, List.of()))
                .hasMessageContainingAll("mine.toml: this is a lesson", "gui --lesson");
        assertThatThrownBy(() -> read("ticks = 5")).hasMessageContainingAll("not a lesson", "synclab gui FILE");
    }

    private Lesson read(String text) throws IOException {
        return Lessons.read(Files.writeString(folder.resolve("lesson.toml"), text));
    }

    private static Set<String> figuresIn(Lesson.Text text) {
        return Figure.PLACEHOLDER
                .matcher(text.why())
                .results()
                .map(found -> found.group())
                .collect(Collectors.toSet());
    }
}
