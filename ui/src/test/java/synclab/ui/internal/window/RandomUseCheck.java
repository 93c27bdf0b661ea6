package synclab.ui.internal.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import atlantafx.base.controls.ToggleSwitch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.RecordedRuns;
import synclab.ui.internal.recording.Recording;

/** Seeded use of the controls in any order. The fixture fails the test on any exception in the window. */
class RandomUseCheck extends DashboardFixture {
    private static final int ACTIONS = Integer.getInteger("dashboard.actions", 120);

    private static final List<String> GAMES = List.of("grid", "hockey", "arena");

    private final Random random = new Random(Long.getLong("dashboard.seed", 1));

    /** Whether the progress has been forgotten since the tour was last begun. */
    private boolean forgotten;

    @Test
    void whateverIsDoneTheWindowShowsTheScenariosOwnRunAndCanExplainEveryEvent() {
        open("first-look", "ticks=40");
        Set<Incident.Kind> explained = EnumSet.noneOf(Incident.Kind.class);

        Set<String> games = new TreeSet<>();
        for (int action = 0; action < ACTIONS; action++) {
            // Chance alone seldom finds the menu of games, so each game gets its share of the actions.
            String due = GAMES.get(action * GAMES.size() / ACTIONS);
            if (!Games.choiceOf(scenario()).name().equals(due)) {
                chooseGame(due);
            }
            onFx(this::useSomething);
            settle();
            games.add(Games.choiceOf(scenario()).name());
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
        assertThat(games).containsAll(GAMES);
    }

    @Test
    void whereverTheUserGoesTheWindowShowsOneThingAndItsOwnRun() {
        firstScreen = ScreenName.STAGE;
        progress.declineTour();
        open("first-look", "ticks=40");
        Set<String> visited = new TreeSet<>();
        List<String> path = new ArrayList<>();
        for (int action = 0; action < ACTIONS; action++) {
            onFx(() -> path.add(goSomewhere()));
            settle();
            onFx(() -> {
                assertThatCode(this::checkTheScreen).as("after %s", path).doesNotThrowAnyException();
                visited.add(
                        isInScene(".tour")
                                ? "tour"
                                : isInScene(".lesson-panel")
                                        ? "lesson"
                                        : view.screen().name());
            });
        }
        assertThat(visited).containsExactlyInAnyOrder("STAGE", "DETAILS", "PLAY", "tour", "lesson");
        assertThat(path)
                .anyMatch(step -> step.startsWith("stage-game-"))
                .anyMatch(step -> step.startsWith("play-game-"));
    }

    private void chooseGame(String name) {
        choose("more", "game");
        choose("game", name);
        settle();
        assertThat(Games.choiceOf(scenario()).name())
                .as("after choosing it in%n%s", scenario().toToml())
                .isEqualTo(name);
    }

    private void checkTheScreen() {
        boolean inTour = isInScene(".tour");
        boolean inLesson = isInScene(".lesson-panel");
        assertThat(inTour && inLesson).isFalse();
        assertThat(view.model().enginesFixed().get()).isEqualTo(inLesson && view.screen() == ScreenName.DETAILS);
        if (view.screen() == ScreenName.PLAY) {
            assertThat(view.playback().playing().get()).isFalse();
        } else if (view.screen() == ScreenName.DETAILS) {
            assertThat(view.model().runs().get().scenario().get(Settings.NAME))
                    .isEqualTo(view.model().scenario().get(Settings.NAME));
        } else {
            assertThat(isInScene("#scenario")).isEqualTo(!inTour && !inLesson);
            if (forgotten && !inLesson) {
                assertThat(view.scene().lookup("#tour-offer").isVisible()).isTrue();
            }
        }
    }

    /** Does one thing that a user could do on the screen or the page that is in front, and says what. */
    private String goSomewhere() {
        if (isInScene("#lesson-try") && random.nextInt(5) > 0) {
            return pressOneOf(".question .radio-button") + ", " + pressOneOf("#lesson-try");
        } else if (isInScene("#page-title") && random.nextInt(5) > 0) {
            return pressOneOf(pickFrom(
                    List.of("#lessons-forget", "#lessons-tour", ".lesson-card", ".lesson-card", "#page-close")));
        }
        // Opening a scenario or choosing an event puts the offer of the tour away again.
        forgotten = false;
        return switch (random.nextInt(13)) {
            case 0 -> {
                MenuItem item = pickFrom(((MenuButton) view.scene().lookup("#look")).getItems());
                item.fire();
                yield String.valueOf(item.getId());
            }
            case 1 -> {
                String name = pickFrom(Scenarios.builtInNames());
                Scenario brief = Scenarios.builtIn(name).withoutExpectations().with(Settings.TICKS, 20);
                view.playback().seek(0);
                view.model().open(view.model().library().add(() -> name, brief, false));
                yield name;
            }
            case 2 -> {
                KeyCode key = pickFrom(List.of(KeyCode.L, KeyCode.L, KeyCode.T));
                Event.fireEvent(
                        view.scene().getRoot(),
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, true, false, false));
                yield "Ctrl+" + key;
            }
            case 3, 4, 5 -> pressOneOf("#stage", "#details", "#play-open", "#tour");
            case 6 -> {
                List<Node> sliders = view.scene().getRoot().lookupAll(".slider").stream()
                        .filter(node -> node.getId() != null && !node.isDisabled() && isInSight(node))
                        .sorted(Comparator.comparing(Node::getId))
                        .toList();
                if (sliders.isEmpty()) {
                    yield "nothing";
                }
                Node slider = pickFrom(sliders);
                use(slider);
                yield slider.getId();
            }
            case 7, 8 -> {
                if (view.scene().lookup("#stage-game") instanceof MenuButton menu) {
                    MenuItem item = pickFrom(menu.getItems());
                    item.fire();
                    yield item.getId();
                }
                yield pressOneOf("#play-game-grid", "#play-game-hockey", "#play-game-arena");
            }
            default -> {
                if (view.screen() == ScreenName.PLAY) {
                    view.play().advance(random.nextLong(8_000_000));
                }
                yield pressOneOf(
                        "#play-start",
                        "#keyboard",
                        ".debrief .button",
                        ".tour .button",
                        ".lesson-panel .button",
                        ".stage-rows .button");
            }
        };
    }

    private String pressOneOf(String... selectors) {
        List<ButtonBase> buttons = Stream.of(selectors)
                .flatMap(selector -> view.scene().getRoot().lookupAll(selector).stream())
                .filter(node -> node instanceof ButtonBase && !node.isDisabled() && isInSight(node))
                .map(ButtonBase.class::cast)
                .sorted(Comparator.comparing(button -> button.getId() + button.getText()))
                .toList();
        if (buttons.isEmpty()) {
            return "nothing";
        }
        ButtonBase button = pickFrom(buttons);
        String id = String.valueOf(button.getId());
        forgotten = id.equals("lessons-forget") || (forgotten && id.equals("page-close"));
        button.fire();
        return Objects.requireNonNullElse(button.getId(), button.getText());
    }

    private boolean isInScene(String selector) {
        return view.scene().lookup(selector) != null;
    }

    private static boolean isInSight(Node node) {
        return node.isVisible() && (node.getParent() == null || isInSight(node.getParent()));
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
        use(nodes.isEmpty() ? view.scene().lookup("#more") : pickFrom(nodes));
    }

    private void use(Node node) {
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
