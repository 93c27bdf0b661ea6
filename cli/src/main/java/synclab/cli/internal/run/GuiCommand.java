package synclab.cli.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.doctor.Display;
import synclab.cli.internal.doctor.JavaFxLibraries;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.options.Completes.Names;
import synclab.cli.internal.options.LabClassOptions;
import synclab.cli.internal.options.LabEngine;
import synclab.cli.internal.options.ScenarioOptions;
import synclab.exercises.Trial;
import synclab.runner.Parts;
import synclab.runner.Simulation;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Words;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.tour.Tour;
import synclab.ui.Dashboard;
import synclab.ui.LabRun;
import synclab.ui.Look;
import synclab.ui.internal.recording.FaultyParts;
import synclab.ui.internal.window.FirstScreen;
import synclab.ui.internal.window.LinkOpener;
import synclab.ui.internal.window.MainWindow;
import synclab.ui.internal.window.OwnGame;

@Command(name = "gui", description = "Open the dashboard.")
public final class GuiCommand implements Callable<Integer> {
    /** The languages that the window speaks. */
    public static final List<String> LANGUAGES = List.of("en", "zh");

    /** With --lab, this much of the run is checked for mistakes before the window opens. */
    private static final long JUDGED_MILLIS = 10_000;

    private final Terminal terminal;

    @Parameters(paramLabel = "SCENARIO", arity = "0..1", description = ScenarioOptions.SCENARIO_HELP)
    @Completes(Names.SCENARIOS)
    @Nullable
    String source;

    @Mixin
    ScenarioOptions options = new ScenarioOptions();

    @Mixin
    LabClassOptions labClass = new LabClassOptions();

    @Option(names = "--screenshot", paramLabel = "PNG", description = "Save the window to this file, and exit.")
    @Nullable
    Path screenshot;

    @Option(names = "--at-ms", paramLabel = "N", description = "Open paused at this moment of the run.")
    @Nullable
    Integer atMillis;

    @Option(
            names = "--lesson",
            paramLabel = "LESSON",
            description = "Begin a guided lesson: a file, or a built-in lesson's name.")
    @Completes(Names.LESSONS)
    @Nullable
    String lessonSource;

    @Option(
            names = "--tour",
            paramLabel = "STEP",
            arity = "0..1",
            fallbackValue = "1",
            description = "Open the tour, at its first step or at this one.")
    @Nullable
    Integer tourStep;

    @Option(names = "--details", description = "Open on the full set of instruments, and not on the stage.")
    boolean details;

    @Option(names = "--lang", paramLabel = "LANGUAGE", description = "en or zh. By default the system's.")
    @Completes(Names.LANGUAGES)
    @Nullable
    String language;

    @Option(names = "--theme", paramLabel = "THEME", description = "light (the default) or dark.")
    @Completes(Names.THEMES)
    @Nullable
    String theme;

    @Option(names = "--projector", description = "Large type, for a room.")
    boolean projector;

    public GuiCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        JavaFxLibraries.require();
        labClass.checkGame(options);
        Optional<Link> link = link();
        // The tour, a lesson and Play open over the scenario that the window would otherwise start with.
        boolean hasScenario =
                link.filter(given -> given.otherScreen().isEmpty()).isPresent();
        String named = link.isEmpty() || hasScenario ? source : null;
        String name = options.source(named).map(labClass::locate).orElseGet(Scenarios::defaultName);
        Optional<OwnGame> ownGame = options.game
                .folder()
                .map(folder -> new OwnGame(
                        folder,
                        faultInGame(),
                        game -> hasScenario
                                ? options.linkedScenario(link.orElseThrow(), Optional.of(game))
                                        .with(options.assignments())
                                : ScenarioInternals.get().loader(name, game).apply(options.assignments())));
        Scenario scenario = ownGame.flatMap(OwnGame::firstFault).isPresent()
                ? Scenarios.builtIn(Scenarios.defaultName())
                : labClass.scenario(named, options.assignments()).orElseGet(() -> options.load(name));
        Optional<Scenario> ofOwnGame =
                Optional.of(scenario).filter(each -> !Games.choiceOf(each).isBuiltIn());
        link.ifPresent(given -> LinkOpener.check(given, ofOwnGame));
        Look look = look(link.orElse(Link.EMPTY));
        Lesson lesson = lesson();
        FirstScreen first = new FirstScreen(details || labClass.lab != null, tourStep(), link);
        if (atMillis != null && atMillis < 0) {
            throw new BadInput("--at-ms: " + atMillis + " is before the run starts. Use 0 or more.");
        }
        if (screenshot != null) {
            ScenarioOptions.refuseToOverwrite(name, screenshot);
        }
        if (!terminal.hasDisplay()) {
            throw new BadInput("there is no display. For the dashboard, " + Display.HOW_TO_GET_ONE
                    + "; or use \"synclab compare\".");
        }
        try (LabEngine engine = labClass.engine()) {
            Trial trial = engine.trial();
            String title = engine.name() == null ? "SyncLab" : "SyncLab: " + engine.name();
            LabRun lab = trial == null || lesson != null ? null : judge(trial, scenario, atMillis);
            Parts parts = engine.isFaulty() ? new FaultyParts(engine.parts(), labClass.brokenNumber()) : engine.parts();
            MainWindow.show(
                    new Dashboard.Launch(scenario, parts, lab, title, look, lesson, atMillis, screenshot),
                    first,
                    ownGame);
        }
        return ExitCode.PASSED;
    }

    /** The link that SCENARIO is, with the moment of {@code --at-ms} if that is given. */
    private Optional<Link> link() {
        Optional<Link> link = ScenarioOptions.linkIn(source);
        link.flatMap(Link::otherScreen).ifPresent(screen -> {
            if (details || labClass.lab != null || !options.assignments().isEmpty()) {
                throw new BadInput(
                        "the link: #" + screen.key()
                                + " brings its own scenario and screen. Leave out --engine, --seed, --set, --lab and --details.");
            }
        });
        String moment = String.valueOf(atMillis);
        return atMillis == null || atMillis < 0
                ? link
                : link.map(given -> Link.parse(given.with(Field.AT, moment).fragment()));
    }

    /** A game that does not load is told in the window, where the next save can mend it, unless none will stay open. */
    private Optional<BadInput> faultInGame() {
        try {
            options.game.choice();
            return Optional.empty();
        } catch (BadInput fault) {
            if (screenshot != null || !terminal.hasDisplay()) {
                throw fault;
            }
            return Optional.of(fault);
        }
    }

    /** Looks for the lab class's first mistake in the start of the run, and at least as far as the window opens at. */
    static LabRun judge(Trial trial, Scenario scenario, @Nullable Integer atMillis) {
        long millis = atMillis == null ? 0 : atMillis + Clocks.tickOf(scenario).millisOf(1);
        Simulation refereed = new Simulation(scenario, trial.refereedParts(), null);
        refereed.advanceTo(1000 * Math.max(JUDGED_MILLIS, millis));
        String mistake = refereed.failure().map(Throwable::getMessage).orElse(null);
        return new LabRun(trial.name(), mistake, refereed.nowMicros());
    }

    private OptionalInt tourStep() {
        if (tourStep == null) {
            return OptionalInt.empty();
        }
        int count = new Tour().names().size();
        if (tourStep < 1 || tourStep > count) {
            throw new BadInput("--tour " + tourStep + ": there is no such step. Use 1 to " + count + ".");
        }
        if (source != null || lessonSource != null || details || labClass.lab != null || options.changesAnything()) {
            throw new BadInput(
                    "--tour: the tour brings its own scenarios and screen. Leave out SCENARIO, --game, --engine, --seed, --set, --lesson, --lab and --details.");
        }
        return OptionalInt.of(tourStep);
    }

    private @Nullable Lesson lesson() throws IOException {
        if (lessonSource == null) {
            return null;
        }
        if (source != null || atMillis != null || options.changesAnything()) {
            throw new BadInput(
                    "--lesson: a lesson brings its own scenario. Leave out SCENARIO, --game, --engine, --seed, --set and --at-ms.");
        }
        if (screenshot != null) {
            ScenarioOptions.refuseToOverwrite(lessonSource, screenshot);
        }
        return Lessons.load(lessonSource);
    }

    /** The flags come first, and then what the link asks for. */
    private Look look(Link link) {
        Locale locale = language == null
                ? link.language().orElseGet(Locale::getDefault)
                : Locale.forLanguageTag(language.replace('_', '-'));
        if (language != null && !LANGUAGES.contains(locale.getLanguage())) {
            throw new BadInput("--lang " + Words.brief(language) + ": use en or zh.");
        }
        String wanted = theme == null ? link.get(Field.THEME).orElse("light") : theme;
        Look.Theme colours = Words.find(Look.Theme.values(), wanted)
                .orElseThrow(() -> new BadInput("--theme " + Words.brief(wanted) + ": use light or dark."));
        return new Look(locale, colours, projector);
    }
}
