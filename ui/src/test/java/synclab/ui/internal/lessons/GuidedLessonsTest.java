package synclab.ui.internal.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.internal.lessons.ChoiceOrder;
import synclab.runner.internal.lessons.Figure;
import synclab.runner.internal.lessons.LessonEvent;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Units;
import synclab.statesync.Reconciliation;
import synclab.ui.internal.recording.Incident;

class GuidedLessonsTest extends LessonFixture {
    @TempDir
    Path folder;

    @Test
    void aStudentPredictsTriesReadsWhyAndGoesOn() {
        open("first-look");
        click("lessons");
        click("lesson-more-latency");
        assertThat(node("lesson-try").isDisabled()).isTrue();
        click("choice-1");
        click("lesson-try");
        seek(0);

        assertThat(scenario().get(Settings.LATENCY_MS)).isEqualTo(100);
        assertThat(isShown("network-jitter_ms")).isFalse();
        assertThat(node("row-0-engine").isDisabled()).isTrue();
        assertThat(isShown("row-1-engine")).isFalse();
        drag("network-latency_ms", 1.2);
        assertThat(scenario().get(Settings.LATENCY_MS)).isEqualTo(600);

        showWhy();
        assertThat(text("verdict")).contains("You predicted: There are more of them", "The answer: They stay the same");
        // Each of 20 inputs moves 400 on the client and 280 on the server.
        assertThat(text("why")).contains("20 corrections of 0.12 cells");
        assertThat(text("untried")).contains("Next event", "Choose Snap").doesNotContain("Raise Latency");

        click("run-far_snap");
        seek(0);
        assertThat(scenario().get(Settings.RECONCILIATION)).isEqualTo(Reconciliation.SNAP);
        assertThat(text("why")).contains(text("figure-max_correction").replace(" cells", " at 600 ms"));
        assertThat(onStage("wire")).contains("600 ms each way");

        click("lesson-code");
        assertThat(text("source")).contains("Player player = authoritative;");
        type(KeyCode.ESCAPE);
        click("lesson-next");
        assertThat(text("choice-1")).isEqualTo("Every shot: the aim was perfect");
        click("lesson-all");
        assertThat(text("outcome-more-latency")).isEqualTo("Done");
        type(KeyCode.ESCAPE);
        assertThat(isShown("network-jitter_ms")).isTrue();
        assertThat(node("statesync-engine").isDisabled()).isFalse();
    }

    @Test
    void theListShowsWhatWasDoneAtEarlierStartsAndCanForgetIt() {
        progress.finishTourStep("one-machine");
        progress.finishLesson("moba", true);
        open("rubber-band");
        click("lessons");
        assertThat(text("outcome-moba")).isEqualTo("✓ Predicted right");
        assertThat(node("tour-pointer").isVisible()).isFalse();

        click("lessons-forget");
        assertThat(text("outcome-moba")).isEmpty();
        assertThat(progress.isEmpty()).isTrue();
        assertThat(node("tour-pointer").isVisible()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"old-news", "same-present"})
    void theTourThatTheListPointsToEndsALessonAndALessonEndsTheTour(String name) {
        open("rubber-band");
        tryLesson(name);
        click("lessons");
        click("lessons-tour");
        assertThat(scenario().get(Settings.NAME)).isEqualTo("tour-alone");
        assertThat(isShown("lesson-why")).isFalse();
        assertThat(isShown("tour-leave")).isTrue();

        tryLesson(name);
        assertThat(isShown("lesson-why")).isTrue();
        assertThat(isShown("tour-leave")).isFalse();
    }

    @Test
    void theChoicesAreShownInTheShuffledOrder() {
        Lesson lesson = Lessons.builtIn("same-present");
        open("rubber-band");
        onFx(() -> view.beginLesson(lesson));
        settle();

        assertThat(Stream.of(0, 1, 2)
                        .sorted(Comparator.comparingDouble(
                                choice -> node("choice-" + (choice + 1)).getLayoutY())))
                .isEqualTo(ChoiceOrder.of(lesson, 0))
                .isNotEqualTo(List.of(0, 1, 2));
    }

    @Test
    void detailsShowsOnlyTheLessonsEngineAndEventsUntilItIsLeft() {
        open("rubber-band");
        tryLesson("more-latency");
        click("details");
        assertThat(isShown("lesson-why")).isTrue();
        assertThat(isShown("lockstep-engine")).isFalse();

        // A speed mismatch brings corrections, which this lesson does not list.
        tryLesson("same-present");
        onFx(() -> view.model().edit(scenario -> scenario.with(Settings.SPEED_PERCENT, 99)));
        settle();
        assertThat(number("score-statesync-corrections")).isPositive();
        assertThat(kindsListed()).contains(Incident.Kind.MISS).doesNotContain(Incident.Kind.CORRECTION);

        click("lesson-leave");
        assertThat(isShown("lockstep-engine")).isTrue();
        choose("filter", "all");
        assertThat(kindsListed()).contains(Incident.Kind.CORRECTION);
    }

    @Test
    void everyKindOfEventThatALessonCanNameIsOneOfDetails() {
        assertThat(Stream.of(Incident.Kind.values()).flatMap(kind -> LessonEvent.like(kind).stream()))
                .containsExactlyInAnyOrder(LessonEvent.values());
    }

    @ParameterizedTest
    @ValueSource(strings = {"old-news", "peer-to-peer"})
    @Tag("slow")
    void noKeyReplacesALessonsRun(String name) {
        open("rubber-band");
        tryLesson(name);
        String before = scenario().toToml();
        KeyCode[] keys = Stream.of(KeyCode.values())
                .filter(key -> key.isLetterKey()
                        || EnumSet.of(
                                        KeyCode.LEFT,
                                        KeyCode.UP,
                                        KeyCode.RIGHT,
                                        KeyCode.DOWN,
                                        KeyCode.ENTER,
                                        KeyCode.ESCAPE)
                                .contains(key))
                .toArray(KeyCode[]::new);

        for (String button : List.of("lesson-why", "lesson-back")) {
            click(button);
            for (KeyCode key : keys) {
                onFx(view.scene().getRoot()::requestFocus);
                robot.type(key);
            }
            settle();
            assertThat(scenario().toToml()).as("after " + button).isEqualTo(before);
        }
        assertThat(isShown("lesson-why")).isTrue();
    }

    @Test
    void aLessonFileOpensAndMayOfferAnySettingButABadOneIsRefused() throws IOException {
        String lesson = """
                scenario = "first-look"
                controls = ["tick_ms"]
                claims = ["start.corrections > 0"]
                answer = 1
                [en]
                title = "Mine"
                question = "Well?"
                choices = ["Yes", "No"]
                try = "Try."
                why = "Because."
                """;
        open("first-look");
        click("lessons");
        chosenFile = Files.writeString(folder.resolve("mine.toml"), lesson + "[en.runs]\nnowhere = \"No such run\"\n");
        click("lesson-open");
        assertThat(text("banner")).contains("mine.toml", "nowhere");

        Files.writeString(chosenFile, lesson);
        click("lesson-open");
        assertThat(text("scenario")).isEqualTo("mine");
        assertThat(text("description")).isEmpty();
        type(KeyCode.SPACE, KeyCode.ENTER);
        seek(0);
        assertThat(List.of("lockstep-engine", "statesync-engine")).allMatch(this::isShown);
        assertThat(((TextField) node("tick_ms")).getText()).isEqualTo("50");
        click("tick_ms");
        onFx(((TextField) node("tick_ms"))::selectAll);
        type(KeyCode.DIGIT4, KeyCode.DIGIT0, KeyCode.ENTER);
        assertThat(scenario().get(Settings.TICK_MS)).isEqualTo(40);
        click("lesson-why");
        assertThat(text("verdict")).isEqualTo("✓ You were right: Yes");
        assertThat(isShown("lesson-next")).isFalse();
    }

    @Test
    void whyQuotesWhatTheStepsLeadTo() {
        open("rubber-band");
        onFx(() -> view.beginLesson(Lessons.builtIn("old-news")));
        settle();
        type(KeyCode.SPACE, KeyCode.ENTER);
        seek(0);
        drag("network-latency_ms", 1.2);
        onFx(() -> view.model().edit(scenario -> scenario.with(Settings.PREDICTION, false)));
        settle();
        String response = text("figure-key_to_screen_ms");
        showWhy();
        assertThat(text("why")).contains("a key takes " + response);
    }

    @Test
    void bytesAreQuotedAsTheScoreboardWritesThem() {
        LessonResults results = new LessonResults(Lessons.builtIn("moba").runs());
        long sent = results.valueOf(new Figure("army", Metric.BYTES_SENT));
        assertThat(sent).isGreaterThan(1000);

        String why = "1,000 bytes; {army.bytes_sent} bytes; {army.catch_up_bytes} bytes; {army.duration_ms} bytes";
        assertThat(results.fillWithRoundSizes(why, "bytes", Units::bytes))
                .isEqualTo(
                        "1,000 bytes; " + Units.bytes(sent) + "; 0 bytes; " + results.fill("{army.duration_ms} bytes"));
        assertThat(Stream.of(2_402_748L, 81_250L).map(Units::bytes)).containsExactly("2.4 MB", "81.2 kB");
    }

    private List<Incident.Kind> kindsListed() {
        ListView<?> list = (ListView<?>) node("events");
        return read(() ->
                list.getItems().stream().map(item -> ((Incident) item).kind()).toList());
    }
}
