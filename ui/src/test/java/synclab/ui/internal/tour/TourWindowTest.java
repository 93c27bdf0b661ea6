package synclab.ui.internal.tour;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.function.Predicate;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.internal.TickLength;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.tour.Tour;
import synclab.ui.Look;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.stage.StageFixture;
import synclab.ui.internal.stage.StageView;

class TourWindowTest extends StageFixture {
    @ParameterizedTest
    @CsvSource({"en, LIGHT, false", "zh, DARK, false", "en, DARK, true"})
    @Tag("slow")
    void theWholeTourCanBeTakenWithKeysAndDrags(String language, Look.Theme theme, boolean projector) {
        Styling.use(new Look(Locale.forLanguageTag(language), theme, projector));
        open("first-look");
        look();
        click("tour-accept");

        takeStep(() -> {
            tapUntil(KeyCode.UP, place -> place.y() < 4.5);
            tapUntil(KeyCode.RIGHT, place -> place.x() > 4);
        });
        takeStep(() -> dragAndWatch("network-latency_ms", 0.5));
        takeStep(() -> dragAndWatch("network-latency_ms", 0.5));
        takeStep(() -> dragAndWatch("lockstep-input_delay", 0.6));
        takeStep(() -> dragAndWatch("world-speed_percent", 0.34));
        takeStep(() -> dragAndWatch("lockstep-max_prediction", 0.75));
        takeStep(() -> {
            seek(1500);
            click("row-0-follow");
            assertThat(text("tour-done")).as("the key has only just set off").isEmpty();
            watch();
        });
        takeStep(() -> clickAndWatch("statesync-prediction"));
        takeStep(() -> clickAndWatch("statesync-reconciliation-replay"));
        takeStep(() -> dragAndWatch("world-speed_percent", 0.66));

        assertThat(new Tour().names()).allMatch(progress::hasFinishedTourStep);
        assertThat(text("page-title")).isEqualTo(Messages.get("page.lessons"));
        assertThat(scenario().get(Settings.NAME)).isEqualTo("first-look");
        assertThat(read(() -> view.model().library().entries())).hasSameSizeAs(Scenarios.builtInNames());
    }

    @Test
    void theTourIsOfferedOnceAndResumesWhereItWasLeft() {
        open("first-look");
        click("tour-decline");
        progress.finishTourStep("one-machine");

        open("first-look");
        assertThat(node("tour-offer").isVisible()).isFalse();
        click("tour");
        assertThat(text("tour-title")).isEqualTo("Two machines");
    }

    @Test
    void forgettingProgressOffersTheTourAgain() {
        progress.finishTourStep("one-machine");
        open("first-look");
        assertThat(node("tour-offer").isVisible()).isFalse();

        click("lessons");
        click("lessons-forget");
        click("page-close");

        assertThat(node("tour-offer").isVisible()).isTrue();
    }

    @Test
    void theOfferMakesWayForAnEventOrAnotherScenario() {
        open("first-look");
        click("row-0-next");
        assertThat(node("tour-offer").isVisible()).isFalse();

        open("first-look");
        assertThat(node("tour-offer").isVisible()).isTrue();
        onFx(() -> view.model().open(view.model().library().entryOf(Scenarios.builtIn("rollback"))));
        assertThat(node("tour-offer").isVisible()).isFalse();
    }

    @Test
    void aStepSurvivesAChangeOfLanguageButNotAnotherScreen() {
        open("rubber-band");
        onFx(() -> view.beginTour(2));
        settle();
        drag("network-latency_ms", 1.02);

        choose("look", "zh");
        waitUntil(() -> view.scene().lookup("#tour-title") instanceof Label title
                && title.getText().equals("两台机器"));
        settle();
        assertThat(scenario().get(Settings.LATENCY_MS)).isEqualTo(600);

        click("details");
        assertThat(scenario().get(Settings.NAME)).isEqualTo("rubber-band");
        click("stage");
        assertThat(isShown("tour-title")).isFalse();
    }

    @Test
    void aRunPausesAtItsGoalAndAChangeStartsItAgainWithNoConclusion() {
        open("first-look");
        onFx(() -> view.beginTour(3));
        settle();

        drag("network-latency_ms", 0.5);
        watch();
        waitUntil(() -> !view.playback().playing().get());
        assertThat(text("tour-done")).contains("lockstep freezes");
        assertThat(drawn("row-0-picture", "left-table")).contains("?");

        drag("network-latency_ms", -0.02);
        assertThat(text("tour-done")).isEmpty();
        assertThat(read(view.playback().playing()::get)).isTrue();
        click("play-open");
        assertThat(read(view::screen)).isEqualTo(ScreenName.PLAY);
    }

    /** Nothing may be cut off in any state of the tour. */
    void look() {
        assertThat(clippedTexts()).isEmpty();
    }

    private void takeStep(Runnable solve) {
        assertThat(text("tour-done")).as(text("tour-title")).isEmpty();
        look();
        solve.run();
        waitUntil(() -> !((Label) view.scene().lookup("#tour-done")).getText().isEmpty());
        settle();
        look();
        click("tour-next");
    }

    private void dragAndWatch(String slider, double share) {
        drag(slider, share);
        watch();
    }

    private void clickAndWatch(String control) {
        click(control);
        watch();
    }

    private void watch() {
        onFx(() -> view.playback().speedPercent().set(400));
    }

    /** Moves by taps, each of which is one step however slow the machine is, so that the player never overshoots. */
    private void tapUntil(KeyCode key, Predicate<Spot> there) {
        onFx(view.playback()::pause);
        StageView stage = (StageView) read(() -> view.scene().lookup(".stage"));
        while (!there.test(read(() -> stage.model()
                .run()
                .get()
                .rows()
                .get(0)
                .left()
                .boardAt(Long.MAX_VALUE, false)
                .placeOf(1)
                .orElseThrow()))) {
            robot.type(key);
            onFx(() -> {
                view.playback().setRun(view.playback().nowMicros() + 100_000, TickLength.ofMicros(50_000), false);
                view.playback().seek(Long.MAX_VALUE);
            });
        }
    }
}
