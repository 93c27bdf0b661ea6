package synclab.ui.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.controls.ToggleSwitch;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.Test;
import synclab.runner.scenario.Engine;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.RecordedRuns;
import synclab.ui.internal.recording.Recording;

/** Seeded use of the controls in any order. The fixture fails the test on any exception in the window. */
class RandomUseTest extends DashboardFixture {
    private static final int ACTIONS = Integer.getInteger("dashboard.actions", 120);

    private final Random random = new Random(Long.getLong("dashboard.seed", 1));

    @Test
    void whateverIsDoneTheWindowShowsTheScenariosOwnRunAndCanExplainEveryEvent() {
        open("first-look", "ticks=40");
        Set<Incident.Kind> explained = EnumSet.noneOf(Incident.Kind.class);

        for (int action = 0; action < ACTIONS; action++) {
            onFx(this::useSomething);
            settle();
            onFx(() -> view.playback()
                    .pauseAt(random.nextLong(view.playback().end().get() + 1)));

            for (Recording recording : read(() -> view.model().runs().get().all())) {
                for (Incident incident : recording.incidents()) {
                    assertThat(incident.summary() + incident.explanation()).doesNotContain("{");
                    explained.add(incident.kind());
                }
            }
        }

        RecordedRuns runs = read(view.model().runs()::get);
        for (Engine engine : runs.engines()) {
            assertThat(text("score-" + engine.key() + "-digest")).isEqualTo(headlessDigest(scenario(), engine));
        }
        assertThat(explained).hasSizeGreaterThan(3);
    }

    private void useSomething() {
        String selector = pickFrom(List.of(
                "#more",
                ".lens-bar .picker",
                ".engine .picker",
                "#events",
                ".further .setting > *",
                ".further .slider",
                ".further .toggle-switch",
                ".further .toggle-button",
                ".further .toggle-button",
                ".roster .button",
                ".combo-box.watch"));
        List<Node> nodes = view.scene().getRoot().lookupAll(selector).stream()
                .filter(node -> node.getId() != null && !node.isDisabled() && node.isVisible())
                .sorted(Comparator.comparing(Node::getId))
                .toList();
        Node node = nodes.isEmpty() ? view.scene().lookup("#more") : pickFrom(nodes);
        if (node instanceof MenuButton menu) {
            pickFrom(menu.getItems()).fire();
        } else if (node instanceof Slider slider) {
            slider.setValue(slider.getMin() + random.nextDouble(0.5) * (slider.getMax() - slider.getMin()));
        } else if (node instanceof ToggleSwitch toggle) {
            toggle.fire();
        } else if (node instanceof ButtonBase button) {
            button.fire();
        } else if (node instanceof ComboBox<?> box) {
            box.getSelectionModel().select(random.nextInt(box.getItems().size()));
        } else if (node instanceof ListView<?> list) {
            list.getSelectionModel().select(random.nextInt(list.getItems().size() + 1));
        }
    }

    private <T> T pickFrom(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
