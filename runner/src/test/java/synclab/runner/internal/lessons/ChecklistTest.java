package synclab.runner.internal.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.runner.Simulation;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** A lesson's steps and the keys for what it shows: how they are read, and when a step is done. */
class ChecklistTest {
    private static final String GOOD = """
            scenario = "rubber-band"
            controls = ["network.latency_ms", "world.speed_percent", "statesync.reconciliation", "bots"]
            answer = 2
            screen = "stage"
            beside = "none"
            events = ["correction", "stall"]
            figures = ["corrections"]
            pause_before = "correction"
            shuffle = true
            [steps]
            far = ["network.latency_ms >= 500", "watched correction"]
            calm = ["corrections == 0"]
            snap = ["statesync.reconciliation == snap", "chosen correction"]
            all = ["watched end"]
            [en]
            title = "Title"
            question = "Question?"
            choices = ["No", "Yes", "Neither"]
            try = "Try."
            why = "Because."
            [en.steps]
            far = "Go far."
            calm = "Calm it."
            snap = "Snap."
            all = "Watch it all."
            """;

    private static final Set<LessonEvent> NONE = Set.of();
    private static final Set<LessonEvent> CORRECTION = Set.of(LessonEvent.CORRECTION);

    @TempDir
    Path folder;

    @Test
    void theKeysAreRead() throws IOException {
        Lesson lesson = read(GOOD);

        assertThat(lesson.presentation())
                .isEqualTo(new Lesson.Presentation(
                        true,
                        true,
                        List.of("correction", "stall"),
                        List.of(Metric.CORRECTIONS),
                        Optional.of("correction"),
                        3));
        assertThat(lesson.steps())
                .extracting(step -> step.text(Locale.CHINESE))
                .containsExactly("Go far.", "Calm it.", "Snap.", "Watch it all.");
    }

    @Test
    void aLessonWithoutThemShowsEverythingInTheOrderOfItsFile() {
        Lesson stored = Lessons.read(Path.of("../cli/src/test/resources/stored/format-1/lesson.toml"));

        assertThat(stored.presentation())
                .isEqualTo(new Lesson.Presentation(false, false, List.of(), List.of(), Optional.empty(), 0));
        assertThat(stored.steps()).isEmpty();
        assertThat(IntStream.range(0, 20).mapToObj(tries -> ChoiceOrder.of(stored, tries)))
                .containsOnly(List.of(0, 1));
    }

    @Test
    void aStepNeedsAllItsConditionsAtOnceAndThenStaysDone() throws IOException {
        Lesson lesson = read(GOOD);
        Checklist checklist = new Checklist(lesson);
        Scenario near = lesson.runs().get(Lesson.START);
        Scenario far = near.with(Settings.LATENCY_MS, 500);

        assertThat(checklist.notice(new Attempt(near, Optional.empty(), CORRECTION, CORRECTION, false)))
                .isFalse();
        assertThat(checklist.notice(new Attempt(far, Optional.empty(), NONE, NONE, false)))
                .isFalse();
        assertThat(checklist.notice(new Attempt(far, Optional.empty(), CORRECTION, NONE, false)))
                .isTrue();
        assertThat(checklist.notice(new Attempt(near, Optional.empty(), NONE, NONE, true)))
                .isTrue();
        assertThat(checklist.remaining()).extracting(Lesson.Step::name).containsExactly("calm", "snap");
    }

    /** The rubber band is corrected only because the server's speed differs from the client's. */
    @Test
    void aFigureIsThatOfTheStudentsOwnRun() throws IOException {
        Lesson lesson = read(GOOD);
        Checklist checklist = new Checklist(lesson);
        Scenario start = lesson.runs().get(Lesson.START);
        Scenario matched = start.with(Settings.SPEED_PERCENT, 100);

        assertThat(checklist.notice(new Attempt(start, Optional.of(Simulation.run(start)), NONE, NONE, false)))
                .isFalse();
        checklist.notice(new Attempt(matched, Optional.of(Simulation.run(matched)), NONE, NONE, false));
        assertThat(checklist.remaining()).extracting(Lesson.Step::name).containsExactly("far", "snap", "all");
    }

    @Test
    void shufflingGivesEveryOrderButLeavesTheLastChoicesIfAsked() throws IOException {
        Lesson all = read(GOOD);
        Lesson firstTwo = read(GOOD.replace("shuffle = true", "shuffle = 2"));

        assertThat(IntStream.range(0, 60)
                        .mapToObj(tries -> ChoiceOrder.of(all, tries))
                        .distinct())
                .hasSize(3 * 2)
                .allSatisfy(order -> assertThat(order).containsExactlyInAnyOrder(0, 1, 2));
        assertThat(IntStream.range(0, 60).mapToObj(tries -> ChoiceOrder.of(firstTwo, tries)))
                .containsOnly(List.of(0, 1, 2), List.of(1, 0, 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "stage"             | "board"               | line 4: screen:       | "stage" or "details"
            rubber-band"        | kcp-echo"             | line 4: screen:       | no game
            "none"              | "nothing"             | line 5: beside:       | none
            "stall"]            | "freeze"]             | line 6: events:       | stall, correction
            "stall"]            | "miss"]               | line 6: events:       | screen = "details"
            ["corrections"]     | ["snaps"]             | line 7: figures:      | not a metric
            ["corrections"]     | ["hits", "shots", "links", "desyncs", "echoes"] | line 7: figures: | at most 4
            = "correction"      | = "desync"            | line 8: pause_before: | Add "desync" to events
            shuffle = true      | shuffle = 4           | line 9: shuffle:      | from 2 to 3
            shuffle = true      | shuffle = [1]         | line 9: shuffle:      | true, false
            >= 500              | = 500                 | line 11: far:         | not a condition
            >= 500              | >= 50000              | line 11: far:         | 0 to 5000
            network.latency_ms >= 500 | bots > 1        | line 11: far:         | no value to compare
            latency_ms >=       | jitter_ms >=          | line 11: far:         | add it to controls
            watched correction  | watched rollback      | line 11: far:         | Add "rollback" to events
            corrections == 0    | corrections == few    | line 12: calm:        | whole number
            corrections == 0    | network.latency_ms > 0 | line 12: calm:       | already done
            ["corrections == 0"] | []                   | line 12: calm:        | 1 to 4 conditions
            == snap             | > snap                | line 13: snap:        | == or !=
            == snap             | == jump               | line 13: snap:        | replay
            chosen correction   | chosen end            | line 13: snap:        | not a kind of event
            all = "Watch it all." | #                   | line 14: all:         | [en.steps]
            calm = "Calm        | quiet = "Calm         | line 23: quiet:       | no step has this name
            Go far.             | {start.shots}         | line 22: far:         | only in why
            """)
    void aMistakeIsRefusedWithItsPlaceAndItsFix(String good, String bad, String place, String fix) {
        assertThatThrownBy(() -> read(GOOD.replace(good, bad)))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("lesson.toml", place, fix);
    }

    @Test
    void aLessonHasAtMostSixSteps() {
        String more = "[steps]\na = ['watched end']\nb = ['watched end']\nc = ['watched end']";

        assertThatThrownBy(() -> read(GOOD.replace("[steps]", more))).hasMessageContaining("at most 6 steps");
    }

    private Lesson read(String text) throws IOException {
        return Lessons.read(Files.writeString(folder.resolve("lesson.toml"), text));
    }
}
