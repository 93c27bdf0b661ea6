package synclab.ui.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.messages.Messages;
import synclab.ui.Look;
import synclab.ui.internal.look.Styling;

class LayoutTest extends DashboardFixture {
    @Test
    @Tag("slow")
    void noBuiltInClipsItsTextOnASmallScreen() {
        assertNothingIsClippedIn(Scenarios.builtInNames());
    }

    @Test
    void theLastOfEachTopicFitsInChineseToo() {
        Messages.use(Locale.SIMPLIFIED_CHINESE);

        assertNothingIsClippedIn(Scenarios.builtInsByTopic().values().stream()
                .map(names -> names.get(names.size() - 1))
                .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void everyGroupAndLensFitsWithoutClippingOrScrolling(String language) {
        Messages.use(Locale.forLanguageTag(language));
        open("lag-compensation", "engine=rollback", "ticks=40", "world.speed_percent=90", "statesync.quantum=100");
        onFx(() -> view.model().changeWatchList(watchList -> watchList.withEngine(0, Engine.STATESYNC)));
        settle();
        seek(2000);

        for (String menu : List.of("more", "rollback-lens", "statesync-lens")) {
            for (MenuItem item : List.copyOf(((MenuButton) node(menu)).getItems())) {
                onFx(item::fire);
                settle();

                assertThat(clippedTexts()).as(item.getId()).isEmpty();
                ScrollPane side = (ScrollPane) read(() -> view.scene().lookup(".settings"));
                assertThat(side.getContent().getLayoutBounds().getHeight())
                        .as(item.getId())
                        .isLessThanOrEqualTo(side.getHeight());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"en, false", "zh, false", "en, true"})
    @Tag("slow")
    void everyStepOfEveryLessonFits(String language, boolean projector) {
        Styling.use(new Look(Locale.forLanguageTag(language), Look.Theme.DARK, projector));
        open("rubber-band");
        for (String name : Lessons.builtInNames()) {
            for (String button : List.of("lessons", "lesson-" + name, "choice-1", "lesson-try", "lesson-why")) {
                onFx(((ButtonBase) node(button))::fire);
                onFx(view.playback()::pause);
                settle();
                assertThat(clippedTexts()).as(name + " after " + button).isEmpty();
            }
        }
    }

    @Test
    void aProjectorEnlargesTheScreensAndClipsNothing() {
        open("lag-compensation", "ticks=70");
        double usual = sideOnScreen("server-grid");
        Styling.use(new Look(Locale.ENGLISH, Look.Theme.LIGHT, true));
        open("lag-compensation", "ticks=70");
        seek(3100);
        assertThat(sideOnScreen("server-grid")).isGreaterThanOrEqualTo(usual);
        assertThat(clippedTexts()).isEmpty();

        choose("tools", "tradeoffs");
        waitUntil(() -> view.scene().lookup("#tradeoff-key_to_screen") != null);
        settle();
        assertThat(clippedTexts()).isEmpty();
    }

    @Test
    void clippedTextIsNoticed() {
        open("rubber-band");
        Label label = (Label) node("score-lockstep-key_to_screen_ms");

        onFx(() -> label.setText("far too long for its column ".repeat(5)));
        settle();

        assertThat(clippedTexts()).isNotEmpty();
    }

    @Test
    void theGridsGrowWithTheWindow() {
        open("rubber-band");
        Region grid = (Region) node("server-grid");
        double before = Math.min(grid.getWidth(), grid.getHeight());

        onFx(() -> {
            stage.setWidth(1920);
            stage.setHeight(1080);
        });
        waitUntil(() -> view.scene().getHeight() > 1000);
        settle();

        assertThat(Math.min(grid.getWidth(), grid.getHeight())).isGreaterThan(1.5 * before);
    }

    private double sideOnScreen(String id) {
        Node grid = node(id);
        Bounds bounds = read(() -> grid.localToScene(grid.getLayoutBounds()));
        return Math.min(bounds.getWidth(), bounds.getHeight());
    }

    private void assertNothingIsClippedIn(List<String> builtIns) {
        open(Scenarios.defaultName());
        for (String name : builtIns) {
            onFx(() -> view.model().open(view.model().library().entryOf(Scenarios.builtIn(name))));
            settle();
            seek(2100);

            assertThat(clippedTexts()).as(name).isEmpty();
        }
    }
}
