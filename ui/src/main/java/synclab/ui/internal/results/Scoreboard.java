package synclab.ui.internal.results;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.Lens;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.recording.RecordedRuns;

/** The trade-off in a few numbers, an engine to a column. Each lens on show adds its own. */
public final class Scoreboard extends GridPane {
    private record Row(String key, Function<Result, String> value) {}

    private static final String NOTHING = "–";
    private static final List<Row> USUAL = List.of(
            new Row(
                    Metric.KEY_TO_SCREEN_MS.key(),
                    result -> result.metric(Metric.KEY_CHANGES) > 0
                            ? Units.metric(result, Metric.KEY_TO_SCREEN_MS)
                            : NOTHING),
            new Row("remoteLag", result -> result.hasOthers() ? Units.metric(result, Metric.REMOTE_LAG_MS) : NOTHING),
            new Row("stalls", result -> Units.metric(result, Metric.STALL_TICKS)),
            new Row("corrections", result -> Units.metric(result, Metric.CORRECTIONS)),
            new Row("bandwidth", result -> Units.rate(result.bytesPerSecond())));

    /** All but the bandwidth mean nothing to the echo engine. */
    private static final List<Row> OF_GAMES = USUAL.subList(0, USUAL.size() - 1);

    /** These mean the same under every engine, so the other column has them too, whichever lens added the row. */
    private static final List<Metric> OF_EVERY_GAME =
            List.of(Metric.GAME_SPEED_PERCENT, Metric.VIEW_ERROR, Metric.THING_ERROR, Metric.MEAN_REPAIR);

    private final LensSelection selection;
    private final Label title = Widgets.heading("score.whole");
    private final Map<String, Label> cells = new HashMap<>();
    private List<Engine> engines = List.of();
    private List<String> keys = List.of();

    public Scoreboard(LensSelection selection) {
        this.selection = selection;
        getStyleClass().add("scoreboard");
        getColumnConstraints().add(new ColumnConstraints());
        for (int column = 0; column < 2; column++) {
            getColumnConstraints()
                    .add(new ColumnConstraints(
                            0, USE_COMPUTED_SIZE, Double.MAX_VALUE, Priority.ALWAYS, HPos.RIGHT, false));
        }
    }

    public void show(RecordedRuns runs, List<Engine> shown) {
        Map<Engine, Result> results = new EnumMap<>(Engine.class);
        shown.forEach(engine -> results.put(engine, runs.of(engine).simulation().result()));
        List<Row> rows = new ArrayList<>(USUAL);
        rows.addAll(lensRows(runs.scenario(), results));
        arrange(
                shown,
                Stream.concat(rows.stream().map(Row::key), Stream.of("inSync", "digest"))
                        .toList());

        title.setText(Messages.get(runs.isOver() ? "score.whole" : "score.soFar"));
        results.forEach((engine, result) -> {
            boolean over = runs.of(engine).simulation().isOver();
            boolean game = engine != Engine.ECHO;
            rows.forEach(row -> cell(result, row.key())
                    .setText(
                            (game || !OF_GAMES.contains(row))
                                            && hasValue(row, runs.of(engine).simulation())
                                    ? row.value().apply(result)
                                    : NOTHING));
            showAgreement(cell(result, "inSync"), result, over && game);
            cell(result, "digest").setText(over ? Units.hash(result.digest(), 8) : NOTHING);
        });
    }

    /** In the first moments of keyboard play no input has shown yet, and a lag of 0 would read as a result. */
    private static boolean hasValue(Row row, Simulation simulation) {
        return switch (row.key()) {
            case "game_speed_percent" -> simulation.hasMeasured(Metric.GAME_SPEED_PERCENT);
            case "remoteLag" -> simulation.hasMeasured(Metric.REMOTE_LAG_MS);
            default -> true;
        };
    }

    private List<Row> lensRows(Scenario scenario, Map<Engine, Result> results) {
        Map<String, Row> rows = new LinkedHashMap<>();
        for (Engine engine : results.keySet()) {
            Lens lens = selection.lensOf(engine).get();
            for (Metric metric : lens.metrics()) {
                Predicate<Result> applies = result ->
                        (OF_EVERY_GAME.contains(metric) ? WatchList.ENGINES : lens.engines()).contains(result.engine())
                                && wasMeasured(metric, result, scenario);
                Function<Result, String> value =
                        result -> applies.test(result) ? Units.metric(result, metric) : NOTHING;
                if (results.values().stream().anyMatch(applies)) {
                    rows.putIfAbsent(metric.key(), new Row(metric.key(), value));
                }
            }
        }
        return List.copyOf(rows.values());
    }

    /** A metric that had nothing to measure is 0, which would read as a result. */
    private static boolean wasMeasured(Metric metric, Result result, Scenario scenario) {
        return switch (metric) {
            case FIRST_DESYNC_FRAME, MAPHACK_PERCENT, RTT_MEAN_MS, CHAT_MS, FILE_MS -> result.metric(metric) > 0;
            case BEST_KEY_TO_SCREEN_MS, WORST_KEY_TO_SCREEN_MS -> result.metric(Metric.KEY_CHANGES) > 0;
            case VIEW_ERROR -> result.hasOthers();
            case THING_ERROR -> !Games.isGrid(scenario);
            case CATCH_UP_MS, CATCH_UP_FRAMES, CATCH_UP_BYTES -> result.metric(Metric.CATCH_UP_MS) > 0;
            case STARVED_TICKS -> scenario.get(Settings.INTERPOLATION_MS) != 0;
            default -> true;
        };
    }

    private void arrange(List<Engine> newEngines, List<String> newKeys) {
        if (newEngines.equals(engines) && newKeys.equals(keys)) {
            return;
        }
        engines = newEngines;
        keys = newKeys;
        cells.clear();
        getChildren().clear();
        addRow(0, title);
        engines.forEach(engine -> addRow(0, Widgets.styled(Widgets.heading("engine." + engine.key()), engine.key())));
        for (String key : keys) {
            int row = keys.indexOf(key) + 1;
            addRow(row, Widgets.explain(Widgets.rigid(new Label(Messages.get("score." + key))), "score." + key));
            for (Engine engine : engines) {
                Label cell = Widgets.styled(new Label(), key);
                cell.setId("score-" + engine.key() + "-" + key);
                cells.put(engine.key() + key, cell);
                addRow(row, cell);
            }
        }
    }

    /** A scenario that expects a desync has no such check. The vote on its last frame still leaves it in one world. */
    private static boolean endsInOneWorld(Result result) {
        return result.checks().stream()
                .noneMatch(check -> check.name().equals(CheckKind.IN_SYNC.key()) && !check.passed());
    }

    private static void showAgreement(Label cell, Result result, boolean over) {
        if (over && result.finished() && result.metric(Metric.RESYNCS) > 0 && endsInOneWorld(result)) {
            StatusTone.WARNING.show(cell, Messages.get("sync.repaired"));
        } else if (result.metric(Metric.DESYNCS) > 0) {
            StatusTone.BAD.show(cell, Messages.get("sync.no"));
        } else if (!over) {
            StatusTone.PLAIN.show(cell, NOTHING);
        } else if (result.metric(Metric.DEPARTURES) > 0 && result.metric(Metric.UNPLAYED_INPUTS) > 0) {
            StatusTone.WARNING.show(cell, Messages.get("sync.ended"));
        } else if (!result.finished()) {
            StatusTone.BAD.show(cell, Messages.get("sync.stuck"));
        } else if (result.metric(Metric.UNCONVERGED) > 0) {
            StatusTone.BAD.show(cell, Messages.get("sync.no"));
        } else {
            StatusTone.GOOD.show(cell, Messages.get("sync.yes"));
        }
    }

    private Label cell(Result result, String key) {
        return requireNonNull(cells.get(result.engine().key() + key));
    }
}
