package synclab.ui.internal.look;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import org.junit.jupiter.api.Test;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.Settings;
import synclab.statesync.Reconciliation;
import synclab.ui.internal.window.DashboardFixture;
import synclab.ui.internal.window.DashboardView;

class LookTest extends DashboardFixture {
    @Test
    void anotherLanguageOrThemeLosesNoWork() {
        open("rubber-band");
        drag("network-latency_ms", 1.2);
        choose("lockstep-engine", "rollback");
        choose("statesync-lens", "traffic");
        choose("more", "world");
        seek(1500);
        String edited = scenario().toToml();
        assertThat(brightnessOf("server-grid")).isGreaterThan(0.8);

        changeLook("zh");
        changeLook("dark");
        assertThat(view.scene().getWidth()).isEqualTo(1366);
        assertThat(text("lessons")).isEqualTo("课程");
        assertThat(text("scenario")).isEqualTo("rubber-band（已修改）");
        assertThat(brightnessOf("server-grid")).isLessThan(0.25);
        assertThat(scenario().toToml()).isEqualTo(edited);
        assertThat(nowMillis()).isEqualTo(1500);
        assertThat(text("statesync-lens")).isEqualTo("流量");
        assertThat(isShown("rollback-engine") && isShown("world-units")).isTrue();
        drag("network-latency_ms", -0.2);
        assertThat(read(view.model().library()::entries))
                .filteredOn(entry -> !entry.original())
                .hasSize(1);
    }

    @Test
    void aLessonGoesOnOnAProjector() {
        open("rubber-band");
        onFx(() -> view.beginLesson(Lessons.builtIn("old-news")));
        settle();
        click("choice-3");
        changeLook("zh");
        click("lesson-try");
        seek(0);
        changeLook("projector");
        assertThat(node("lesson-why").getLocalToSceneTransform().getMxx()).isGreaterThan(1.25);
        assertThat(number("figure-corrections")).isZero();
        click("details");
        click("side-results");
        assertThat(number("score-statesync-corrections")).isZero();
        click("side-controls");
        click("lesson-why");
        assertThat(text("verdict")).startsWith("✓ 你答对了");
    }

    @Test
    void theKeysAloneWorkSwitchesChoicesAndTheGlossary() {
        open("rubber-band");
        tabTo("statesync-reconciliation-replay");
        type(KeyCode.RIGHT);
        assertThat(scenario().get(Settings.RECONCILIATION)).isEqualTo(Reconciliation.SNAP);
        robot.push(KeyCode.SHIFT, KeyCode.TAB);
        type(KeyCode.SPACE);
        assertThat(scenario().get(Settings.PREDICTION)).isFalse();

        type(KeyCode.F1);
        onFx(() -> ((TextField) view.scene().getFocusOwner()).setText("队头"));
        assertThat(read(((GridPane) node("glossary"))::getChildren))
                .extracting(cell -> ((Labeled) cell).getText())
                .hasSize(3)
                .startsWith("Head-of-line blocking", "队头阻塞");
    }

    @Test
    void everythingThatTakesTheFocusHasAName() {
        open("first-look");
        for (String page : List.of("lessons", "adviser", "glossary")) {
            choose("tools", page);
            assertThat(read(() -> view.scene().getRoot().lookupAll("*").stream()
                            .filter(node -> node instanceof Control && node.isFocusTraversable())
                            .toList()))
                    .hasSizeGreaterThan(20)
                    .allSatisfy(control ->
                            assertThat(nameOf(control)).as(control.toString()).isNotBlank());
        }
    }

    private static String nameOf(Node control) {
        return control.getAccessibleText() == null && control instanceof Labeled labeled
                ? labeled.getText()
                : control.getAccessibleText();
    }

    private void tabTo(String id) {
        Node wanted = node(id);
        for (int presses = 0; presses < 40 && !read(wanted::isFocused); presses++) {
            robot.type(KeyCode.TAB);
        }
        assertThat(read(wanted::isFocused)).isTrue();
    }

    private void changeLook(String option) {
        DashboardView before = view;
        choose("look", option);
        waitUntil(() -> view != before);
        settle();
    }

    private double brightnessOf(String id) {
        Node node = node(id);
        Bounds bounds = read(() -> node.localToScene(node.getLayoutBounds()));
        return read(() -> view.scene().snapshot(null))
                .getPixelReader()
                .getColor((int) bounds.getCenterX(), (int) bounds.getCenterY())
                .getBrightness();
    }
}
