package synclab.ui.internal.window;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;
import synclab.runner.internal.notes.OverlappingStarts;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.messages.Units;
import synclab.ui.LabRun;
import synclab.ui.internal.columns.EngineColumns;
import synclab.ui.internal.controls.ControlPanel;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.kit.FocusOrigin;
import synclab.ui.internal.kit.PointerButtons;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.kit.WindowScreen;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.lessons.LessonGuide;
import synclab.ui.internal.model.KeyboardPlay;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.PlaybackKeys;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.packets.PacketInspector;
import synclab.ui.internal.packets.PacketTimeline;
import synclab.ui.internal.recording.RecordedRuns;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.results.IncidentList;
import synclab.ui.internal.results.LabCard;
import synclab.ui.internal.results.Scoreboard;
import synclab.ui.internal.scenarios.ScenarioBar;

/** The full set of instruments. It lays them out, and passes each new run and each move of the playhead on to them. */
final class DetailsScreen implements WindowScreen {
    /** Redrawing a chart is slow, so during keyboard play the charts are updated only this often. */
    private static final long LIVE_REFRESH_MICROS = 400_000;

    private final ScenarioModel model;
    private final Playback playback;
    private final KeyboardPlay keyboard;
    private final Banner banner;
    private final LessonGuide lessons;
    private final EngineColumns columns;
    private final PointerButtons pointer;
    private final PacketInspector inspector;
    private final Scoreboard scoreboard;
    private final IncidentList incidents;
    private final ControlPanel controls;
    private final ScenarioBar bar;
    private final BorderPane window;
    private final Node playbackBar;
    private final Runnable onRunShown;
    private boolean entered;
    private long refreshedMicros;
    private @Nullable LabCard labCard;

    /** The buttons go in the top bar, before the one that starts keyboard play. */
    DetailsScreen(WindowParts parts, List<Node> buttons, Runnable onRunShown) {
        this.model = parts.model;
        this.playback = parts.playback;
        this.keyboard = parts.keyboard;
        this.banner = parts.banner;
        this.lessons = parts.guide;
        this.playbackBar = parts.playbackBar;
        this.onRunShown = onRunShown;
        LensSelection selection = parts.selection;
        columns = new EngineColumns(model, selection, playback);
        pointer = new PointerButtons(columns, new BoardShooter(columns, keyboard));
        inspector = new PacketInspector(model, selection.packets(), columns);
        scoreboard = new Scoreboard(selection);
        incidents = new IncidentList(selection);
        controls = new ControlPanel(model, selection);

        StackPane centre = new StackPane(columns, inspector);
        centre.setMinSize(0, 0);
        window = new BorderPane(centre);
        window.setMinSize(0, 0);
        SidePanels sides = new SidePanels(
                window, controls, Widgets.styled(new VBox(scoreboard, Widgets.growing(incidents)), "side", "results"));
        Runnable placeControls = () -> sides.showControls(
                Objects.requireNonNullElse(parts.guide.panelInDetails().get(), controls));
        parts.guide.panelInDetails().addListener((property, old, panel) -> placeControls.run());
        placeControls.run();
        bar = new ScenarioBar(model, keyboard, parts.files, parts.browser);
        bar.addMenus(buttons.toArray(new Node[0]));

        model.runs().addListener((property, old, runs) -> show(runs));
        model.onOpen(incidents::forgetFilter);
        for (Engine engine : Engine.values()) {
            selection.lensOf(engine).addListener((property, old, lens) -> Platform.runLater(this::showLenses));
        }
        playback.now().addListener((property, old, now) -> {
            showMoment();
            pointer.follow();
        });
    }

    @Override
    public Node bar() {
        return bar;
    }

    @Override
    public Node body() {
        return window;
    }

    @Override
    public void enter() {
        entered = true;
        window.setBottom(playbackBar);
        model.divertReruns(null);
        model.rerun();
    }

    @Override
    public void leave() {
        keyboard.stop();
        entered = false;
        window.setBottom(null);
        model.divertReruns(() -> {});
    }

    @Override
    public boolean isBusy() {
        return model.busy().get();
    }

    @Override
    public Optional<Runnable> actionFor(KeyEvent event, FocusOrigin focus) {
        int button = KeyboardPlay.buttonOf(event.getCode());
        // Until a game is being played, Space plays and pauses the run.
        boolean steers = keyboard.controls().takes(button)
                && (button != Buttons.JUMP || keyboard.active().get());
        if (lessons.isShown() && (steers || event.getCode() == KeyCode.K)) {
            // A game would replace the lesson's run, so these keys are left to the focused control.
            return Optional.empty();
        } else if (steers) {
            boolean taken = !keyboard.active().get()
                    && Buttons.holds(button, Chords.DIRECTIONS)
                    && usesArrows(event.getTarget(), focus);
            return taken ? Optional.empty() : Optional.of(() -> drive(button));
        } else if (event.getCode() == KeyCode.K) {
            return Optional.of(keyboard::toggle);
        } else if (event.getCode() == KeyCode.ESCAPE && keyboard.active().get()) {
            return Optional.of(keyboard::stop);
        }
        return PlaybackKeys.actionFor(event, focus, playback)
                .or(() -> inspector.actionFor(event.getCode()))
                .or(() -> columns.actionFor(event.getCode()));
    }

    @Override
    public void release(KeyCode key) {
        keyboard.release(KeyboardPlay.buttonOf(key));
    }

    /** Shows the grader's verdict on a scenario in place of the second engine. */
    void showLab(LabRun lab, Scenario graded) {
        labCard = new LabCard(lab, graded, playback, () -> {
            labCard = null;
            showLenses();
        });
    }

    /** Opens what was open on the screen that this one replaces. */
    void takeOver(DetailsScreen earlier) {
        controls.unfoldAs(earlier.controls);
        if (earlier.labCard != null) {
            showLab(earlier.labCard.lab, earlier.labCard.graded);
        }
    }

    private void drive(int button) {
        if (!keyboard.active().get()) {
            keyboard.toggle();
        }
        keyboard.press(button);
    }

    /**
     * Whether the arrow keys belong to the focused control: an open list, or one that was reached with Tab. After a
     * click on a control they still steer the game.
     */
    private static boolean usesArrows(EventTarget control, FocusOrigin focus) {
        if (control instanceof ComboBoxBase<?> box && box.isShowing()) {
            return true;
        }
        return focus.isKeyboard()
                && (control instanceof Slider
                        || control instanceof ToggleButton
                        || control instanceof ListView<?>
                        || control instanceof ComboBoxBase<?>
                        || control instanceof PacketTimeline);
    }

    private void show(RecordedRuns runs) {
        keyboard.catchUp();
        refresh(runs);
        playback.setRun(runs.endMicros(), runs.tick(), runs.live());
        showMoment();
        runs.all().stream()
                .flatMap(recording -> OverlappingStarts.groups(recording.scenario()).stream())
                .findFirst()
                .ifPresent(players -> banner.showNote(Messages.get("overlap", players.get(0), players.get(1))));
        if (runs.cutShort()) {
            banner.showNote(Units.cutShort(runs.endMicros(), runs.all().stream().map(Recording::things)));
        }
        Refusals.ofRuns(runs.all().stream().map(Recording::simulation)).ifPresent(banner::showError);
        onRunShown.run();
    }

    private void showLenses() {
        RecordedRuns runs = model.runs().get();
        if (entered && runs != null) {
            refresh(runs);
            showMoment();
        }
    }

    private void refresh(RecordedRuns runs) {
        refreshedMicros = playback.nowMicros();
        LabCard card = labCard != null && labCard.appliesTo(runs) ? labCard : null;
        List<Engine> shown = card == null ? runs.engines() : runs.engines().subList(0, 1);
        columns.showRun(runs, card);
        scoreboard.show(runs, shown);
        incidents.show(runs, shown);
    }

    private void showMoment() {
        keyboard.catchUp();
        RecordedRuns runs = model.runs().get();
        if (!entered || runs == null) {
            return;
        }
        if (runs.live() && playback.nowMicros() - refreshedMicros >= LIVE_REFRESH_MICROS) {
            refresh(runs);
        }
        columns.showMoment(runs, playback.nowMicros());
    }
}
