package synclab.ui.internal.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import synclab.runner.Parts;
import synclab.runner.internal.notes.OverlappingStarts;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.ui.LabRun;
import synclab.ui.Look;
import synclab.ui.internal.chart.ExportMenu;
import synclab.ui.internal.columns.EngineColumns;
import synclab.ui.internal.controls.ControlPanel;
import synclab.ui.internal.files.FileDialogs;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.lessons.GlossaryPage;
import synclab.ui.internal.lessons.LessonGuide;
import synclab.ui.internal.lessons.LessonList;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.model.KeyboardPlay;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.packets.PacketInspector;
import synclab.ui.internal.recording.RecordedRuns;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.results.IncidentList;
import synclab.ui.internal.results.LabCard;
import synclab.ui.internal.results.Scoreboard;
import synclab.ui.internal.scenarios.ScenarioBar;
import synclab.ui.internal.scenarios.ScenarioBrowser;
import synclab.ui.internal.scenarios.ScenarioFiles;
import synclab.ui.internal.studies.AdviserPage;
import synclab.ui.internal.studies.TradeOffPage;
import synclab.ui.internal.words.Messages;
import synclab.ui.internal.words.Refusals;
import synclab.ui.internal.words.Units;

/** Lays the panels out, and passes each new run and each move of the playhead on to them. */
public final class DashboardView {
    /** Redrawing a chart is slow, so during keyboard play the charts are updated only this often. */
    private static final long LIVE_REFRESH_MICROS = 400_000;

    private final ScenarioModel model;
    private final Playback playback = new Playback();
    private final KeyboardPlay keyboard;
    private final Banner banner = new Banner();
    private final EngineColumns columns;
    private final PacketInspector inspector;
    private final Scoreboard scoreboard;
    private final IncidentList incidents;
    private final Scene scene;
    private final List<Runnable> onFirstRuns = new ArrayList<>();
    private final Parts parts;
    private final FileDialogs dialogs;
    private final PageModels pageModels;
    private final LensSelection selection;
    private final ControlPanel controls;
    private final Pages pages;
    private final LessonGuide guide;
    private Consumer<DashboardView> onReplaced = next -> {};
    private long refreshedMicros;
    private @Nullable LabCard labCard;

    public DashboardView(Scenario scenario, Parts parts, FileDialogs dialogs) {
        this(scenario, parts, dialogs, new PageModels(), Scene::new);
    }

    private DashboardView(
            Scenario scenario,
            Parts parts,
            FileDialogs dialogs,
            PageModels pageModels,
            Function<Parent, Scene> newScene) {
        this.parts = parts;
        this.dialogs = dialogs;
        this.pageModels = pageModels;
        model = new ScenarioModel(scenario, parts, playback::nowMicros);
        keyboard = new KeyboardPlay(model, playback);
        selection = new LensSelection(model, playback);
        columns = new EngineColumns(model, selection, playback);
        inspector = new PacketInspector(model, selection.packets(), columns);
        scoreboard = new Scoreboard(selection);
        incidents = new IncidentList(selection);
        ScenarioFiles files = new ScenarioFiles(model, playback, keyboard, dialogs, banner);
        ScenarioBrowser browser = new ScenarioBrowser(model, files::switchTo);

        pages = new Pages(this::pauseForPage, pageModels::cancelStudies);
        guide = new LessonGuide(pageModels.lessons, model, selection, pages, files::switchTo);
        pages.add(Pages.Page.LESSONS, () -> new LessonList(guide, dialogs, banner));
        pages.add(Pages.Page.TRADEOFFS, () -> new TradeOffPage(pageModels.tradeOffs, model, files::switchTo));
        pages.add(Pages.Page.ADVISER, () -> new AdviserPage(pageModels.adviser, model.library(), files::switchTo));
        pages.add(Pages.Page.GLOSSARY, GlossaryPage::new);
        model.onOpen(pages::close);
        keyboard.active().addListener((property, old, active) -> pages.close());

        StackPane centre = new StackPane(columns, inspector);
        centre.setMinSize(0, 0);
        BorderPane window = new BorderPane(centre);
        controls = new ControlPanel(model, selection);
        SidePanels sides = new SidePanels(
                window, controls, Widgets.styled(new VBox(scoreboard, Widgets.growing(incidents)), "side", "results"));
        guide.panel().addListener((property, old, panel) -> sides.showControls(panel == null ? controls : panel));
        window.setBottom(new PlaybackBar(playback));
        window.setMinSize(0, 0);
        window.visibleProperty().bind(pages.visibleProperty().not());
        ScenarioBar bar = new ScenarioBar(model, keyboard, files, browser);
        bar.addMenus(TopBarMenus.lessons(pages), TopBarMenus.tools(pages), TopBarMenus.look(this::changeLook));
        VBox whole = new VBox(bar, Widgets.growing(underBanner(window)));
        whole.setMinSize(0, 0);
        scene = Styling.sceneOf(new StackPane(whole, browser), newScene);
        Shortcuts.install(scene, playback, keyboard, files, browser, pages);
        ExportMenu.handleExports(scene, dialogs, banner);
        files.acceptDrops(scene);
        inspector.listenTo(scene, pages::isVisible);

        model.runs().addListener((property, old, runs) -> show(runs));
        model.current().addListener((property, old, entry) -> banner.hide());
        model.onFailure(banner::showError);
        model.onOpen(incidents::forgetFilter);
        List.of(Engine.values())
                .forEach(engine -> selection
                        .lensOf(engine)
                        .addListener((property, old, lens) -> Platform.runLater(this::showLenses)));
        playback.now().addListener((property, old, now) -> showMoment());
        model.rerun();
    }

    public Scene scene() {
        return scene;
    }

    public Playback playback() {
        return playback;
    }

    public ScenarioModel model() {
        return model;
    }

    /** Runs the action once the first run is on screen. */
    public void whenShown(Runnable action) {
        onFirstRuns.add(action);
    }

    public void showFault(Throwable fault) {
        banner.showError(Messages.get("fault", fault));
    }

    void close() {
        playback.close();
        model.close();
    }

    public void beginLesson(Lesson lesson) {
        guide.begin(lesson);
    }

    /** Puts the engine that runs a student's class first, with the grader's verdict on this scenario beside it. */
    public void openLab(LabRun lab) {
        Scenario graded = model.scenario();
        showLab(lab, graded);
        model.changeWatchList(watchList -> watchList.withEngine(0, graded.get(Settings.ENGINE)));
    }

    /**
     * A change of language, theme or projector mode builds a new view in this window. The handler is given that view.
     */
    public void onReplaced(Consumer<DashboardView> handler) {
        onReplaced = handler;
    }

    private void changeLook(Look look) {
        keyboard.stop();
        close();
        Styling.use(look);
        // A scene with no size of its own may shrink to its content.
        Function<Parent, Scene> sameSize = root -> new Scene(root, scene.getWidth(), scene.getHeight());
        DashboardView next = new DashboardView(model.scenario(), parts, dialogs, pageModels, sameSize);
        next.onReplaced = onReplaced;
        next.takeOver(this);
        Stage stage = (Stage) scene.getWindow();
        stage.setScene(next.scene);
        Styling.applyThemeToWindowsOf(stage);
        onReplaced.accept(next);
    }

    private void takeOver(DashboardView earlier) {
        model.takeOver(earlier.model);
        List.of(Engine.values())
                .forEach(engine -> selection
                        .lensOf(engine)
                        .set(earlier.selection.lensOf(engine).get()));
        controls.unfoldAs(earlier.controls);
        playback.takeOver(earlier.playback);
        if (earlier.labCard != null) {
            showLab(earlier.labCard.lab, earlier.labCard.graded);
        }
        if (earlier.guide.panel().get() != null) {
            guide.showPanel();
        }
        earlier.pages.shown().ifPresent(pages::open);
    }

    private void showLab(LabRun lab, Scenario graded) {
        labCard = new LabCard(lab, graded, playback, () -> {
            labCard = null;
            showLenses();
        });
    }

    private void pauseForPage() {
        keyboard.stop();
        playback.pause();
        banner.hide();
    }

    private StackPane underBanner(BorderPane window) {
        StackPane.setAlignment(banner, Pos.BOTTOM_CENTER);
        StackPane stack = new StackPane(window, pages, banner);
        stack.setMinSize(0, 0);
        stack.setPrefSize(0, 0);
        return stack;
    }

    private void show(RecordedRuns runs) {
        keyboard.catchUp();
        refresh(runs);
        playback.setRun(runs.endMicros(), runs.tickMicros(), runs.live());
        showMoment();
        runs.all().stream()
                .flatMap(recording -> OverlappingStarts.groups(recording.scenario()).stream())
                .findFirst()
                .ifPresent(players -> banner.showNote(Messages.get("overlap", players.get(0), players.get(1))));
        if (runs.cutShort()) {
            banner.showNote(Messages.get("cutShort", Units.seconds(runs.endMicros())));
        }
        runs.all().stream()
                .map(Recording::simulation)
                .forEach(simulation -> simulation
                        .failure()
                        .ifPresent(failure -> banner.showError(Messages.get(
                                "partFailed", Units.seconds(simulation.nowMicros()), Refusals.explain(failure)))));
        List<Runnable> waiting = List.copyOf(onFirstRuns);
        onFirstRuns.clear();
        waiting.forEach(Runnable::run);
    }

    private void showLenses() {
        RecordedRuns runs = model.runs().get();
        if (runs != null) {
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
        if (runs == null) {
            return;
        }
        if (runs.live() && playback.nowMicros() - refreshedMicros >= LIVE_REFRESH_MICROS) {
            refresh(runs);
        }
        columns.showMoment(runs, playback.nowMicros());
    }
}
