package synclab.web.internal.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Metric;
import synclab.stage.internal.lessons.BuiltInLessons;
import synclab.stage.internal.lessons.LessonWords;
import synclab.stage.internal.messages.Messages;
import synclab.web.internal.browser.Chromium;
import synclab.web.internal.browser.Device;
import synclab.web.internal.browser.Visit;

class LessonsCheck {
    @ParameterizedTest
    @EnumSource(names = {"PHONE", "LAPTOP"})
    void aStudentPredictsTriesReadsWhyAndGoesOn(Device device) {
        try (Visit visit =
                new Visit(device.options().setReducedMotion(ReducedMotion.REDUCE), Chromium.site(), "#lesson")) {
            awaitList(visit);
            visit.inspect("lessons-" + device);
            visit.id("lesson-more-latency").click();
            assertThat(visit.id("lesson-try").isDisabled()).isTrue();
            assertThat(visit.id("stage").count()).isZero();
            visit.id("choice-1").check();
            visit.inspect("lesson-predict-" + device);
            visit.id("choice-1").press("Enter");

            visit.settled().id("row-0-next").click();
            visit.awaitText("step-look", "✓");
            visit.drag("network-latency_ms", 1);
            visit.awaitText("step-far", "✓");
            visit.inspect("lesson-try-" + device);

            // Neither another language nor a reload loses anything.
            visit.id("language").click();
            visit.page.reload();
            assertThat(visit.settled().id("network-latency_ms").inputValue()).isEqualTo("600");
            assertThat(visit.page.locator("ol .mark").allTextContents()).containsExactly("✓", "✓", "3");
            assertThat(visit.id("lesson-predicted").textContent()).startsWith("你的预测");
            visit.id("language").click();

            visit.id("lesson-why").click();
            // Each of 20 inputs moves 400 on the client and 280 on the server.
            visit.awaitText("why", "20 corrections of 0.12 cells");
            assertThat(visit.id("verdict").textContent())
                    .contains("You predicted: There are more of them", "The answer: They stay the same");
            assertThat(visit.id("untried").textContent())
                    .contains("Choose Snap")
                    .doesNotContain("Raise Latency");
            visit.id("run-far_snap").click();
            visit.awaitText("figure-key_to_screen_ms", "1,200");
            visit.page.waitForURL(url -> url.endsWith("#lesson=more-latency&part=why,far_snap&at=0"));
            visit.inspect("lesson-why-" + device);
            visit.id("lesson-code").click();
            assertThat(visit.id("source").textContent()).contains("Player player = authoritative;");
            visit.inspect("lesson-code-" + device);
            visit.page.keyboard().press("Escape");

            // The lesson between these two needs Details.
            visit.id("lesson-next").click();
            visit.awaitText("lesson-title", "The puck is in the past");
            visit.id("lesson-all").click();
            visit.awaitText("outcome-more-latency", "Done");
            visit.id("lessons-forget").click();
            assertThat(visit.id("outcome-more-latency").textContent()).isEmpty();
        }
    }

    @Test
    void everyLessonOnTheStageHasItsControlsAndSaysWhatTheJvmSays() {
        Messages.use(Locale.ENGLISH);
        List<Lesson> lessons = BuiltInLessons.NAMES.stream()
                .map(BuiltInLessons::named)
                .filter(lesson -> lesson.presentation().onStage())
                .toList();
        try (Visit visit = new Visit(Device.LAPTOP, "#lesson")) {
            awaitList(visit);
            assertThat(visit.page.locator(".card").count()).isEqualTo(lessons.size());
            for (Lesson lesson : lessons) {
                visit.go("#lesson=" + lesson.name() + "&part=try&at=0")
                        .id("choice-" + (lesson.answer() + 1))
                        .check();
                visit.id("lesson-try").click();
                assertThat(visit.settled()
                                .page
                                .locator(".setting :enabled:is(input, select)")
                                .count())
                        .as(lesson.name())
                        .isEqualTo(lesson.controls().size());

                visit.go("#lesson=" + lesson.name() + "&part=why&at=0").settled();
                assertThat(visit.id("verdict").textContent()).startsWith("✓");
                assertThat(String.join("\n", visit.page.locator("#why p").allTextContents()))
                        .isEqualTo(
                                LessonWords.explanation(lesson.text(Locale.ENGLISH), new LessonResults(lesson.runs())));
                assertThat(visit.id("source").textContent())
                        .isEqualTo(LessonWords.listing(lesson.source().orElseThrow()));
                Result start = Simulation.run(lesson.runs().get(Lesson.START));
                for (Metric metric : lesson.presentation().figures()) {
                    assertThat(visit.id("figure-" + metric.key()).textContent())
                            .isEqualTo(LessonWords.valueOfFigure(metric, start));
                }
            }
        }
    }

    @Test
    void aLinkGivesNoAnswerAwayAndOneThatCannotOpenSaysWhy() {
        try (Visit visit = new Visit(Device.LAPTOP, "#lesson=old-news&part=why,far&at=500")) {
            visit.id("choice-1").waitFor();
            assertThat(visit.id("verdict").count()).isZero();
            visit.go("#lesson=moba").awaitText("failure", "synclab gui --lesson moba");
            visit.go("#lesson=old-new").awaitText("failure", "Did you mean old-news?");
        }
    }

    private static void awaitList(Visit visit) {
        visit.page.waitForSelector("#lessons[aria-busy=false]");
    }
}
