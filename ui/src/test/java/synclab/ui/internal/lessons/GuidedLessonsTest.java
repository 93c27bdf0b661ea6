package synclab.ui.internal.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.runner.internal.lessons.Figure;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Settings;
import synclab.statesync.Reconciliation;
import synclab.ui.internal.window.DashboardFixture;
import synclab.ui.internal.words.Units;

class GuidedLessonsTest extends DashboardFixture {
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
        assertThat(node("statesync-engine").isDisabled()).isTrue();
        drag("network-latency_ms", 1.2);
        assertThat(scenario().get(Settings.LATENCY_MS)).isEqualTo(600);

        click("lesson-why");
        waitUntil(() -> view.scene().lookup("#why") != null);
        settle();
        assertThat(text("verdict")).contains("You predicted: There are more of them", "The answer: Neither");
        // Each of 20 inputs moves 100 on the client and 70 on the server.
        assertThat(text("why")).contains("20 corrections of 0.03 cells");
        assertThat(text("source")).contains("Position position = authoritative;");

        click("run-far_snap");
        seek(0);
        assertThat(scenario().get(Settings.RECONCILIATION)).isEqualTo(Reconciliation.SNAP);
        click("lesson-why");
        click("lesson-next");
        assertThat(text("choice-1")).isEqualTo("All of them: the aim was perfect");
        click("lesson-all");
        assertThat(text("outcome-more-latency")).isEqualTo("Done");
        type(KeyCode.ESCAPE);
        assertThat(isShown("network-jitter_ms")).isTrue();
        assertThat(node("statesync-engine").isDisabled()).isFalse();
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
        String response = text("score-statesync-response");
        click("lesson-why");
        waitUntil(() -> view.scene().lookup("#why") != null);
        assertThat(text("why")).contains("an input takes " + response);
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
}
