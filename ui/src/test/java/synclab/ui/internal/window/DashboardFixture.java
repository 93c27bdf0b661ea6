package synclab.ui.internal.window;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import synclab.core.Hash;
import synclab.runner.Parts;
import synclab.runner.Simulation;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.progress.StudentProgress;
import synclab.ui.Look;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.board.GridPicture;
import synclab.ui.internal.board.GridView;
import synclab.ui.internal.chart.TimeChart;
import synclab.ui.internal.chart.TimePicture;
import synclab.ui.internal.columns.ChipStrip;
import synclab.ui.internal.files.FileDialogs;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.look.ChineseFallback;
import synclab.ui.internal.look.Styling;

/** A real dashboard in a 1366 by 768 window, driven by a robot's mouse and keys. */
public abstract class DashboardFixture {
    private static boolean started;

    public final FxRobot robot = new FxRobot();
    public volatile DashboardView view;
    Stage stage;
    public final StudentProgress progress = StudentProgress.inMemory();
    public ScreenName firstScreen = ScreenName.DETAILS;
    public Path chosenFile;
    public volatile String suggestedFile;

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        Locale.setDefault(Locale.ENGLISH);
        Messages.use(Locale.ENGLISH);
        FxToolkit.registerPrimaryStage();
        if (!started) {
            started = true;
            FxToolkit.setupFixture(ChineseFallback::install);
        }
    }

    @AfterEach
    void closeWindow() throws Throwable {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        close();
        Styling.use(new Look(Locale.ENGLISH, Look.Theme.LIGHT, false));
        WaitForAsyncUtils.checkException();
    }

    public void open(String builtIn, String... settings) {
        open(Scenarios.load(builtIn, Stream.of(settings).map(Assignment::ofSet).toList()));
    }

    public void open(Scenario scenario) {
        open(scenario, Parts.STANDARD);
    }

    void open(Scenario scenario, Parts parts) {
        close();
        onFx(() -> {
            FileDialogs dialogs = new FileDialogs() {
                @Override
                public Optional<Path> chooseToOpen(FileType kind) {
                    return Optional.ofNullable(chosenFile);
                }

                @Override
                public Optional<Path> chooseToSave(FileType kind, String suggestedName) {
                    suggestedFile = suggestedName;
                    return Optional.ofNullable(chosenFile);
                }
            };
            view = new DashboardView(scenario, parts, dialogs, progress, firstScreen);
            view.onReplaced(next -> view = next);
            stage = new Stage();
            stage.setScene(view.scene());
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(1366);
            stage.setHeight(768);
            stage.show();
            stage.requestFocus();
        });
        settle();
    }

    private void close() {
        if (view != null) {
            onFx(() -> {
                view.close();
                stage.close();
            });
            view = null;
        }
    }

    /** Waits until the newest edit has been run and laid out. */
    public void settle() {
        WaitForAsyncUtils.waitForFxEvents(1);
        waitUntil(() -> !view.isBusy());
        onFx(() -> {
            view.scene().getRoot().applyCss();
            view.scene().getRoot().layout();
        });
    }

    public void waitUntil(Callable<Boolean> condition) {
        try {
            // The limit only stops a broken test from hanging.
            WaitForAsyncUtils.waitFor(1, TimeUnit.MINUTES, () -> read(condition));
        } catch (TimeoutException e) {
            throw new AssertionError("The dashboard never got there. Its banner says: " + text("banner"), e);
        }
    }

    public void onFx(Runnable action) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(action));
    }

    public <T> T read(Callable<T> value) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(value));
    }

    public Node node(String id) {
        return requireNonNull(read(() -> view.scene().lookup("#" + id)), id);
    }

    public String text(String id) {
        Labeled label = (Labeled) node(id);
        return read(label::getText);
    }

    /** The digits of a label, as a number. */
    public long number(String id) {
        return Long.parseLong(text(id).replaceAll("\\D", ""));
    }

    public GridPicture grid(String id) {
        GridView grid = (GridView) node(id + "-grid");
        return read(grid::picture).orElseThrow();
    }

    public List<ChipStrip.Chip> chips(String id) {
        ChipStrip strip = (ChipStrip) node(id);
        return read(strip::picture).orElseThrow().chips();
    }

    public Scenario scenario() {
        return read(view.model()::scenario);
    }

    public long nowMillis() {
        return read(view.playback()::nowMicros) / 1000;
    }

    public void seek(long millis) {
        onFx(() -> view.playback().pauseAt(1000 * millis));
        settle();
    }

    public void click(String id) {
        click(node(id));
    }

    public void click(Node node) {
        robot.moveTo(robot.point(node).query(), org.testfx.robot.Motion.DIRECT).clickOn(MouseButton.PRIMARY);
        settle();
    }

    public void type(KeyCode... keys) {
        robot.type(keys);
        settle();
    }

    /** Drags a slider's thumb to a share of its track. Beyond 0 or 1 is the very end. */
    public void drag(String id, double share) {
        Node slider = node(id);
        Bounds track = read(() -> slider.localToScreen(slider.getLayoutBounds()));
        robot.drag(read(() -> slider.lookup(".thumb")), MouseButton.PRIMARY)
                .dropTo(track.getMinX() + share * track.getWidth(), track.getCenterY());
        settle();
    }

    /** Opens a menu, and clicks the item with this key. */
    public void choose(String id, String key) {
        click(id);
        clickItem(id + "-" + key);
    }

    public void clickItem(String id) {
        waitUntil(() -> robot.lookup("#" + id).tryQuery().isPresent());
        WaitForAsyncUtils.waitForFxEvents(2);
        click(robot.lookup("#" + id).<Node>query());
    }

    /** Clicks the first line of the event list that says this. */
    public void chooseEvent(String summary) {
        click(lines("events", summary).get(0));
    }

    /** The cells of a list that are on screen and have this text, from the top. */
    public List<Node> lines(String id, String text) {
        return read(() -> view.scene().lookup("#" + id).lookupAll(".list-cell").stream()
                .filter(cell -> cell.isVisible() && text.equals(((ListCell<?>) cell).getText()))
                .sorted(Comparator.comparingInt(cell -> ((ListCell<?>) cell).getIndex()))
                .toList());
    }

    public boolean isShown(String id) {
        return read(() -> view.scene().lookup("#" + id)) != null;
    }

    public <M extends GridMark> List<M> marks(String gridId, Class<M> kind) {
        return grid(gridId).marks().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public TimePicture chart(String id) {
        return read(((TimeChart) node(id))::picture);
    }

    /** The values of the plot with this label, on a chart that is on screen. */
    public List<Double> plotted(String chartId, String label) {
        return chart(chartId).spec().plots().stream()
                .filter(plot -> plot.label().equals(label))
                .findFirst()
                .orElseThrow()
                .points()
                .stream()
                .map(Point2D::getY)
                .toList();
    }

    /** As if it were reached with Tab, without going through all that comes before it. */
    public void focusByKey(Node node) {
        robot.type(KeyCode.SHIFT);
        onFx(node::requestFocus);
    }

    /** Chooses in a combo box with the keys. */
    public void pick(String id, String label) {
        ComboBox<?> picker = (ComboBox<?>) node(id);
        int distance =
                read(() -> indexOf(picker, label) - picker.getSelectionModel().getSelectedIndex());
        focusByKey(picker);
        robot.type(distance > 0 ? KeyCode.DOWN : KeyCode.UP, Math.abs(distance));
        settle();
    }

    private static <T> int indexOf(ComboBox<T> picker, String label) {
        List<String> labels =
                picker.getItems().stream().map(picker.getConverter()::toString).toList();
        assertThat(labels).contains(label);
        return labels.indexOf(label);
    }

    /** The start of the digest that a headless run gives. */
    public static String headlessDigest(Scenario scenario, Engine engine) {
        return Hash.hex(Simulation.run(scenario.with(Settings.ENGINE, engine)).digest())
                .substring(0, 8);
    }

    /** Lays out and looks in one go, since an answer from the background may change a label in between. */
    public List<String> clippedTexts() {
        return read(() -> {
            Parent root = view.scene().getRoot();
            root.applyCss();
            root.layout();
            return clipped(root).toList();
        });
    }

    /** The labels that show less than their text, or stand outside the window. */
    private Stream<String> clipped(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        if (node instanceof Labeled label
                && label.getText() != null
                && !label.getText().isEmpty()) {
            boolean shortened = label.getChildrenUnmodifiable().stream()
                    .anyMatch(child -> child instanceof Text shown
                            && shown != label.getGraphic()
                            && !shown.getText().equals(label.getText()));
            boolean outside = label.localToScene(label.getLayoutBounds()).getMaxX()
                    > view.scene().getWidth();
            return shortened || outside ? Stream.of(label.getText()) : Stream.empty();
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(this::clipped)
                : Stream.empty();
    }
}
