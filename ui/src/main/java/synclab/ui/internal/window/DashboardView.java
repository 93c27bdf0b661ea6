package synclab.ui.internal.window;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import synclab.runner.Parts;
import synclab.runner.internal.recorded.LinkRecording;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.play.Mishap;
import synclab.stage.internal.progress.StudentProgress;
import synclab.ui.LabRun;
import synclab.ui.Look;
import synclab.ui.internal.chart.ExportMenu;
import synclab.ui.internal.files.FileDialogs;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.kit.WindowScreen;
import synclab.ui.internal.lens.Lenses;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.play.PlayScreen;
import synclab.ui.internal.stage.StageScreen;
import synclab.ui.internal.stage.StageWidgets;

/** The inside of the window. It shows one screen at a time, and builds each when it is first shown. */
public final class DashboardView {
    private final WindowParts parts;
    private final Parts engineParts;
    private final FileDialogs dialogs;
    private final PageModels pageModels;
    private final LinkOpener links;
    private final Scene scene;
    private final BorderPane frame = new BorderPane();
    private final StackPane body = new StackPane();
    private final BorderPane screenArea = new BorderPane(body);
    private final List<Runnable> onFirstRun = new ArrayList<>();

    /** The playback speed of each screen that is not showing. Keyboard play must not inherit the stage's slow one. */
    private final Map<ScreenName, Integer> speedPercents = new EnumMap<>(ScreenName.class);

    private @Nullable StageScreen stage;
    private @Nullable DetailsScreen details;
    private @Nullable PlayScreen play;
    private @Nullable GameWatcher watcher;
    private Consumer<DashboardView> onReplaced = next -> {};

    /** With replaced parts there is only Details, since the stage always runs the built-in engines. */
    public DashboardView(
            Scenario scenario, Parts engineParts, FileDialogs dialogs, StudentProgress progress, ScreenName first) {
        this(scenario, engineParts, dialogs, new PageModels(progress), Scene::new);
        show(first);
    }

    private DashboardView(
            Scenario scenario,
            Parts engineParts,
            FileDialogs dialogs,
            PageModels pageModels,
            Function<Parent, Scene> newScene) {
        this.engineParts = engineParts;
        this.dialogs = dialogs;
        this.pageModels = pageModels;
        parts = new WindowParts(scenario, engineParts, dialogs, pageModels);

        body.setMinSize(0, 0);
        screenArea.setMinSize(0, 0);
        parts.loadFault.managedProperty().bind(parts.loadFault.visibleProperty());
        BorderPane.setMargin(parts.loadFault, new Insets(6));
        screenArea.setTop(Widgets.styled(parts.loadFault, "strip"));
        screenArea.visibleProperty().bind(parts.pages.visibleProperty().not());
        StackPane.setAlignment(parts.banner, Pos.BOTTOM_CENTER);
        StackPane layers = new StackPane(screenArea, parts.pages, parts.banner);
        layers.setMinSize(0, 0);
        layers.setPrefSize(0, 0);
        frame.setCenter(layers);
        frame.setMinSize(0, 0);
        scene = Styling.sceneOf(new StackPane(frame, parts.browser, parts.prompt), newScene);
        links = new LinkOpener(this, parts);
        LinkCopier copier = new LinkCopier(this, parts, pageModels.progress);
        parts.playbackBar.offerLinks(copier, links);
        Shortcuts.install(scene, parts, () -> screenOf(parts.screen.get()), copier, links);
        ExportMenu.handleExports(scene, dialogs, parts.banner);
        parts.model.onFailure(message -> {
            parts.banner.showError(message);
            // If this was the first run, nothing else will come to end the wait.
            runShown();
        });
        parts.files.acceptDrops(scene);
        parts.files.onRecording(this::runOver);

        parts.screen.addListener((property, old, name) -> switchScreen(old, name));
        parts.model.onOpen(this::showWhatTheScenarioNeeds);
    }

    public Scene scene() {
        return scene;
    }

    public Playback playback() {
        return parts.playback;
    }

    public ScenarioModel model() {
        return parts.model;
    }

    public ScreenName screen() {
        return parts.screen.get();
    }

    public void show(ScreenName name) {
        if (name != ScreenName.STAGE) {
            // Some of the tour's games run only on the stage, so no other screen may be left with their scenarios.
            parts.tour.leave();
        }
        parts.screen.set(hasStage() ? name : ScreenName.DETAILS);
    }

    /** Sets the speed at which a screen plays, until the user chooses another there. */
    public void setSpeed(ScreenName name, int percent) {
        speedPercents.put(name, percent);
        if (name == screen()) {
            parts.playback.speedPercent().set(percent);
        }
    }

    /** Whether the screen awaits a run. */
    public boolean isBusy() {
        return screenOf(screen()).isBusy();
    }

    /** Runs the action once the first run is on screen. */
    public void whenShown(Runnable action) {
        onFirstRun.add(action);
        if (screen() == ScreenName.PLAY) {
            // It has no run to wait for.
            Platform.runLater(this::runShown);
        } else {
            parts.stage.model().whenComplete(this::runShown);
        }
    }

    public void showFault(Throwable fault) {
        parts.banner.showError(Refusals.ofGame(fault).orElseGet(() -> Messages.get("fault", fault)));
    }

    /** Loads a user's game again whenever it is saved, for as long as the window is open. */
    public void watch(OwnGame own) {
        watcher = new GameWatcher(own);
        watcher.reportTo(parts);
        watcher.start();
    }

    public void stopWatching() {
        if (watcher != null) {
            watcher.cancel();
        }
    }

    void close() {
        screenOf(screen()).leave();
        parts.playback.close();
        parts.model.close();
    }

    /** Opens a step of the tour, by its number from 1. */
    public void beginTour(int step) {
        parts.tour.begin(step);
    }

    /** Goes to the screen, rows, speed and moment of the link that the window was started with. */
    void follow(Link link) {
        links.follow(link);
    }

    public void beginLesson(Lesson lesson) {
        parts.guide.begin(lesson);
    }

    /** Puts the engine that runs a student's class first, with the grader's verdict on this scenario beside it. */
    public void openLab(LabRun lab) {
        Scenario graded = parts.model.scenario();
        show(ScreenName.DETAILS);
        details().showLab(lab, graded);
        parts.model.changeWatchList(watchList -> watchList.withEngine(0, graded.get(Settings.ENGINE)));
    }

    /**
     * A change of language, theme or projector mode builds a new view in this window. The handler is given that view.
     */
    public void onReplaced(Consumer<DashboardView> handler) {
        onReplaced = handler;
    }

    boolean hasStage() {
        return engineParts.equals(Parts.STANDARD);
    }

    private void showWhatTheScenarioNeeds() {
        if (screen() == ScreenName.PLAY) {
            show(ScreenName.STAGE);
        }
        if (screen() == ScreenName.STAGE
                && parts.stage.model().guide().get() == null
                && Lenses.needsDetails(parts.model.scenario())) {
            show(ScreenName.DETAILS);
        }
    }

    /** Runs the game over a recording, from its start. A lesson's or the tour's words would not hold there, so it ends. */
    private void runOver(LinkRecording recording) {
        parts.tour.leave();
        parts.guide.leave();
        parts.keyboard.stop();
        parts.pages.close();
        parts.browser.close();
        if (parts.model.edit(scenario -> RecordingSettings.with(scenario, recording)) && screen() != ScreenName.PLAY) {
            parts.playback.seek(0);
            parts.playback.play();
        }
    }

    private void switchScreen(@Nullable ScreenName old, ScreenName name) {
        if (old != null) {
            screenOf(old).leave();
            speedPercents.put(old, parts.playback.speedPercent().get());
        }
        parts.playback.speedPercent().set(speedPercents.getOrDefault(name, 100));
        WindowScreen next = screenOf(name);
        frame.setTop(next.bar());
        body.getChildren().setAll(List.of(next.body()));
        // A round has a clock of its own, so the Play screen charts the recordings itself.
        screenArea.setBottom(name == ScreenName.PLAY ? null : parts.recordedLinks);
        next.enter();
        scene.getRoot().requestFocus();
    }

    private WindowScreen screenOf(ScreenName name) {
        return switch (name) {
            case STAGE -> stage();
            case DETAILS -> details();
            case PLAY -> play();
        };
    }

    private StageScreen stage() {
        if (stage == null) {
            List<Node> buttons = new ArrayList<>(List.of(
                    Widgets.styled(StageWidgets.button("tour", "tour", parts.tour::resume), Styles.SUCCESS),
                    TopBarMenus.lessons(parts.pages),
                    Widgets.button("play.open", () -> show(ScreenName.PLAY)),
                    Widgets.button("details", () -> show(ScreenName.DETAILS)),
                    TopBarMenus.look(this::changeLook)));
            // In large type the sliders need this room. A recording can still be dropped or opened.
            if (!Styling.look().projector()) {
                buttons.add(0, Widgets.button("recorded.choose", parts.files::chooseRecording));
            }
            stage = new StageScreen(parts.stage, parts.model, parts.browser::open, parts.playbackBar, buttons);
        }
        return stage;
    }

    private DetailsScreen details() {
        if (details == null) {
            List<Node> buttons = new ArrayList<>(List.of(
                    TopBarMenus.lessons(parts.pages), TopBarMenus.tools(parts), TopBarMenus.look(this::changeLook)));
            if (hasStage()) {
                buttons.add(0, Widgets.button("stage", () -> show(ScreenName.STAGE)));
            }
            details = new DetailsScreen(parts, buttons, this::runShown);
        }
        return details;
    }

    /** The Play screen, which is built on first use. */
    public PlayScreen play() {
        if (play == null) {
            List<Node> buttons =
                    List.of(Widgets.button("stage", () -> show(ScreenName.STAGE)), TopBarMenus.look(this::changeLook));
            PlayScreen built =
                    new PlayScreen(parts.model, parts.playback, parts.files, parts.banner, this::replay, buttons);
            // A round that went on behind a page or the list of scenarios would be lost unseen.
            List.of(parts.pages, parts.browser)
                    .forEach(cover -> cover.visibleProperty().addListener((property, old, visible) -> built.stop()));
            play = built;
        }
        return play;
    }

    /** Opens a round on the stage, paused at one of its moments, with the engine that it was played on at the top. */
    private void replay(ScenarioLibrary.NamedScenario round, Mishap moment) {
        parts.files.switchTo(round);
        show(ScreenName.STAGE);
        parts.playback.pause();
        parts.banner.showNote(Messages.get("play.replayed"));
        parts.model.changeWatchList(watchList ->
                watchList.withEngine(0, round.scenario().get(Settings.ENGINE)).following(moment.player()));
        parts.stage.model().whenComplete(() -> parts.stage.explain(moment));
    }

    private void runShown() {
        List<Runnable> waiting = List.copyOf(onFirstRun);
        onFirstRun.clear();
        waiting.forEach(Runnable::run);
    }

    private void changeLook(Look look) {
        close();
        Styling.use(look);
        // A scene with no size of its own may shrink to its content.
        Function<Parent, Scene> sameSize = root -> new Scene(root, scene.getWidth(), scene.getHeight());
        DashboardView next = new DashboardView(parts.model.scenario(), engineParts, dialogs, pageModels, sameSize);
        next.onReplaced = onReplaced;
        next.takeOver(this);
        Stage window = (Stage) scene.getWindow();
        window.setScene(next.scene);
        Styling.applyThemeToWindowsOf(window);
        onReplaced.accept(next);
    }

    private void takeOver(DashboardView earlier) {
        parts.model.takeOver(earlier.parts.model);
        watcher = earlier.watcher;
        if (watcher != null) {
            watcher.reportTo(parts);
        }
        for (Engine engine : Engine.values()) {
            parts.selection
                    .lensOf(engine)
                    .set(earlier.parts.selection.lensOf(engine).get());
        }
        parts.playback.takeOver(earlier.parts.playback);
        if (earlier.details != null) {
            details().takeOver(earlier.details);
        }
        if (earlier.play != null) {
            play().takeOver(earlier.play);
        }
        speedPercents.putAll(earlier.speedPercents);
        setSpeed(earlier.screen(), earlier.playback().speedPercent().get());
        show(earlier.screen());
        parts.tour.takeOver(earlier.parts.tour);
        parts.guide.resume();
        earlier.parts.pages.shown().ifPresent(parts.pages::open);
    }
}
