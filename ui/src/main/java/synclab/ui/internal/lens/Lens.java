package synclab.ui.internal.lens;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.chart.ChartSpec;
import synclab.ui.internal.chart.TimeChart;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.Recording;

/**
 * Describes one of the views that a column can show under its screens. A lens is declared beside the code that draws
 * it, and listed in {@link Lenses}. Start from {@link #ofCharts} or {@link #of}; the other steps are optional.
 *
 * @param key names the lens's messages: {@code lens.KEY} for the menu, and {@code lens.KEY.hint} for the line beside it
 * @param engines the engines whose columns offer the lens
 * @param cues the settings that make a column turn to the lens
 * @param kinds the kinds of incident that the lens explains
 * @param metrics the metrics that the scoreboard adds while the lens is shown
 */
public record Lens(
        String key,
        List<Engine> engines,
        Function<Context, View> newView,
        List<Cue> cues,
        List<Incident.Kind> kinds,
        List<Metric> metrics) {
    /** This includes the echo engine, which has a network but no game. */
    static final List<Engine> ALL_ENGINES = List.of(Engine.values());

    static final List<Engine> GAME_ENGINES = WatchList.ENGINES;
    static final List<Engine> PEER_ENGINES = List.of(Engine.LOCKSTEP, Engine.ROLLBACK);

    /**
     * What a view is built with.
     *
     * @param id the prefix for the ids of the view's nodes
     * @param name the lens's name in the menu
     * @param jumpTo moves the playhead to an incident
     */
    public record Context(String id, String name, Playback playback, Consumer<Incident> jumpTo) {}

    /** What a lens puts on screen. Each column builds its own view, when the lens is first chosen there. */
    interface View {
        Region node();

        /** Draws the parts that do not depend on the playhead. */
        void showRun(ShownRun run);

        /** Returns the charts over time that it shows now, so that they can share their scales with the other column's. */
        default List<TimeChart> charts() {
            return List.of();
        }

        /** Draws the parts that follow the playhead. It runs for every frame of playback, so it must be quick. */
        default void showMoment(Recording recording, long micros) {}
    }

    /** A setting that makes a column turn to the lens, in the scenarios that pass the test. */
    record Cue(Setting<?> setting, Predicate<Scenario> test) {}

    /** Starts a lens that draws a view of its own. */
    static Lens of(String key, List<Engine> engines, Function<Context, View> newView) {
        return new Lens(key, engines, newView, List.of(), List.of(), List.of());
    }

    /** Starts a lens that shows charts over time. Their legends, playhead, zoom, ghost and export come with them. */
    static Lens ofCharts(String key, List<Engine> engines, Function<Recording, List<ChartSpec>> charts) {
        return of(key, engines, context -> new ChartStack(context, charts));
    }

    /** Makes a column turn to this lens when a scenario sets one of these settings, or the user changes it. */
    Lens following(Setting<?>... settings) {
        Lens lens = this;
        for (Setting<?> setting : settings) {
            lens = lens.followingValue(setting, value -> true);
        }
        return lens;
    }

    /** Follows a setting only if the scenario, or one of its players, gives it a value that passes the test. */
    <T> Lens followingValue(Setting<T> setting, Predicate<T> test) {
        return followingIf(
                setting,
                scenario -> Stream.concat(Stream.of(scenario.settings()), scenario.players().stream())
                        .flatMap(values -> values.find(setting).stream())
                        .anyMatch(test));
    }

    /** Follows a setting only if the scenario as a whole passes the test. */
    Lens followingIf(Setting<?> setting, Predicate<Scenario> test) {
        List<Cue> more =
                Stream.concat(cues.stream(), Stream.of(new Cue(setting, test))).toList();
        return new Lens(key, engines, newView, more, kinds, metrics);
    }

    /** Makes a column turn to this lens when the user chooses an incident of one of these kinds. */
    Lens explaining(Incident.Kind... explained) {
        return new Lens(key, engines, newView, cues, List.of(explained), metrics);
    }

    /** Adds these metrics to the scoreboard while this lens is shown. */
    Lens scoring(Metric... scored) {
        return new Lens(key, engines, newView, cues, kinds, List.of(scored));
    }

    String title() {
        return Messages.get("lens." + key);
    }

    /** Returns the settings that this lens follows in a scenario. */
    List<Setting<?>> followedSettings(Scenario scenario) {
        return cues.stream()
                .filter(cue -> cue.test().test(scenario))
                .<Setting<?>>map(Cue::setting)
                .toList();
    }
}
