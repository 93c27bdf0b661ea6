package synclab.web.internal.stage;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.core.game.GameSetting;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.Declaration;
import synclab.runner.internal.settings.Declarations;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.links.BrowserLimits;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.links.LinkedScenario;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.viewing.StageFocus;
import synclab.stage.internal.viewing.WatchList;
import synclab.web.internal.controls.SettingInput;
import synclab.web.internal.dom.Html;
import synclab.web.internal.screen.CopyLinkButton;
import synclab.web.internal.screen.Screen;
import synclab.web.internal.screen.Site;

/** The stage with its menus and sliders: the screen that a link to a scenario opens. */
public final class StageScreen implements Screen, SettingInput.Subject {
    private static final List<Setting<?>> USUAL_CONTROLS = List.of(Settings.LATENCY_MS, Settings.SPEED_PERCENT);
    private static final int MOST_CONTROLS = 4;

    private final Site site;
    private final Stage stage;
    private final List<SettingInput> controls;
    private final HTMLElement element;

    /** What the link says of the scenario, with each change since. */
    private Link link;

    private Scenario scenario;
    private List<Engine> engines;

    /** Throws {@link BadInput} if the link has no sound scenario. */
    public StageScreen(Site site, Link opened) {
        this.site = site;
        boolean namesScenario = opened.has(Field.SCENARIO) || opened.has(Field.TOML);
        link = namesScenario || site.ownGame().isPresent()
                ? opened
                : opened.with(Field.SCENARIO, Scenarios.defaultName());
        scenario = LinkedScenario.of(link, () -> site.ownGame().orElseThrow(), site.ownCode());
        engines = link.engines().isEmpty() ? WatchList.firstOf(scenario).engines() : link.engines();
        List<Engine> runnable = engines.stream().filter(this::checkEngine).toList();
        engines = runnable.stream().anyMatch(WatchList.ENGINES::contains) ? runnable : List.of(Engine.STATESYNC);
        stage = new Stage(site, Optional.of(this::putEngine));
        controls = controlsToOffer();

        HTMLElement bar = Html.of("div", "settings");
        if (!site.isEmbedded()) {
            Html.add(bar, ScenarioMenus.of(site, link, scenario, this::link));
            stage.addButtons(CopyLinkButton.of(site, this::link));
        }
        if (!site.isEmbedded() || !BrowserLimits.allow(scenario)) {
            stage.addButtons(site.button("save", "page.save", () -> Site.save(scenario)));
        }
        HTMLElement sliders = Html.of("div", "sliders dock");
        controls.forEach(control -> Html.add(sliders, control.element()));
        Html.add(bar, sliders);
        element = Html.of("div", site.isEmbedded() ? "screen" : "screen watching", bar, stage.element());
        rerun();
        stage.start(link, Link.USUAL_SPEED);
        if (scenario.get(Settings.ENGINE) == Engine.ECHO) {
            site.banner().showNote(site.words().get("page.echo"));
        }
    }

    @Override
    public HTMLElement element() {
        return element;
    }

    @Override
    public Link link() {
        // Wherever the game is not loaded, its name gets the link refused. Without it, another scenario would be run.
        boolean needsName = Stream.of(Field.SCENARIO, Field.TOML, Field.GAME).noneMatch(link::has);
        Link named = needsName ? link.with(Field.GAME, Games.choiceOf(scenario).name()) : link;
        return named.showing(engines, scenario).at(stage.playhead(), Link.USUAL_SPEED);
    }

    @Override
    public void frame(long elapsedMicros) {
        stage.frame(elapsedMicros);
    }

    @Override
    public boolean press(KeyboardEvent key) {
        return stage.press(key);
    }

    @Override
    public Scenario scenario() {
        return scenario;
    }

    @Override
    public void edit(Setting<?> setting, UnaryOperator<Scenario> change) {
        GameChoice before = Games.choiceOf(scenario);
        try {
            scenario = change.apply(scenario);
        } catch (BadInput refusal) {
            site.banner().showError(Refusals.explainEdit(refusal));
            return;
        }
        if (setting.equals(Games.setting())) {
            for (GameSetting own : before.declaredSettings()) {
                if (before.valueOf(own) != Games.choiceOf(scenario).valueOf(own)) {
                    link = LinkedScenario.withValueOf(link, own, scenario);
                }
            }
        } else {
            link = LinkedScenario.withValueOf(link, setting, scenario);
        }
        controls.forEach(SettingInput::refresh);
        rerun();
        if (!site.isEmbedded()) {
            stage.reveal();
        }
    }

    /** A setting that the link changes is what its author wants tried, so it gets a control. A slide shows no others. */
    private List<SettingInput> controlsToOffer() {
        Set<String> paths = link.assignments().stream()
                .map(given -> Words.fold(given.path()))
                .collect(toSet());
        List<Setting<?>> linked = Declarations.all().stream()
                .<Setting<?>>map(Declaration::setting)
                .filter(setting -> paths.contains(setting.path()) && SettingInput.exists(setting))
                .toList();
        GameChoice game = Games.choiceOf(scenario);
        List<GameSetting> declared = game.isBuiltIn() ? List.of() : game.declaredSettings();
        List<GameSetting> own = declared.stream()
                .filter(setting -> paths.contains(LinkedScenario.pathOf(setting)))
                .collect(toCollection(ArrayList::new));
        List<Setting<?>> usual = USUAL_CONTROLS;
        if (site.isEmbedded() && !(linked.isEmpty() && own.isEmpty())) {
            usual = List.of();
        } else if (!declared.isEmpty()
                && SettingBinding.of(Settings.SPEED_PERCENT)
                        .whyUnsupportedIn(scenario)
                        .isPresent()) {
            // The speed mismatch would be a dead slider, so a user's game gets its place.
            usual = List.of(Settings.LATENCY_MS);
            own.add(0, declared.get(0));
        }
        return Stream.concat(
                        Stream.concat(usual.stream(), linked.stream())
                                .distinct()
                                .map(setting -> new SettingInput(setting, Optional.empty(), this)),
                        own.stream().distinct().map(setting -> new SettingInput(game.name(), setting, this)))
                .limit(MOST_CONTROLS)
                .toList();
    }

    private void putEngine(int row, Engine engine) {
        if (checkEngine(engine)) {
            engines = watchList().withEngine(row, engine).engines();
        }
        // This also puts the row's menu back, after a refusal.
        rerun();
    }

    /** Returns whether the engine can run the scenario, and tells the user why if it cannot. */
    private boolean checkEngine(Engine engine) {
        try {
            scenario.with(Settings.ENGINE, engine);
            return true;
        } catch (BadInput refusal) {
            site.banner().showNote(site.words().get("page.noRow", Messages.nameOf(engine), Refusals.explain(refusal)));
            return false;
        }
    }

    private WatchList watchList() {
        return WatchList.firstOf(scenario).withEngines(engines);
    }

    private void rerun() {
        WatchList watched = watchList();
        stage.show(scenario, StageFocus.whole(watched.rows()), watched.subject());
    }
}
