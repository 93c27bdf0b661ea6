package synclab.ui.internal.lens;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.SpecialCase;
import synclab.ui.internal.chart.ChartCaption;
import synclab.ui.internal.chart.ChartExport;
import synclab.ui.internal.chart.ChartFooter;
import synclab.ui.internal.chart.ChartGhost;
import synclab.ui.internal.chart.ChartPlot;
import synclab.ui.internal.chart.ChartSpec;
import synclab.ui.internal.chart.ExportMenu;
import synclab.ui.internal.chart.Legend;
import synclab.ui.internal.chart.LegendEntries;
import synclab.ui.internal.chart.TimeChart;
import synclab.ui.internal.kit.SegmentedButtons;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.recording.Recording;

/** A lens's view that is a stack of charts over one time axis. */
public final class ChartStack implements Lens.View {
    private static final int TIME_LABELS_PERCENT = 6;

    private final Lens.Context context;
    private final Function<Recording, List<ChartSpec>> specs;
    private final GridPane stack = new GridPane();
    private final ChartFooter footer;
    private final VBox root;
    private final List<TitledChart> panes = new ArrayList<>();
    private List<Node> controls = List.of();
    private Runnable redraw = () -> {};

    /** The charts of each run that is still in use. The run on show is the next ghost, and a ghost lasts a whole drag. */
    private final Map<Recording, List<ChartSpec>> specsByRun = new WeakHashMap<>();

    /** A chart under its title and legend, or the reason that it is empty. */
    private final class TitledChart extends VBox {
        private final TimeChart chart = new TimeChart(context.id() + "-chart" + panes.size(), context.playback());
        private final Label nothing = Widgets.styled(Widgets.hint(""), "nothing");
        private final ExportMenu export = new ExportMenu(chart.getId(), () -> this.exported.get());
        private Supplier<ChartExport> exported = () -> {
            throw new IllegalStateException("No chart has been shown");
        };
        private final LegendEntries entries = new LegendEntries();
        private Label title = new Label();
        private String tipKey = "";

        TitledChart() {
            StackPane body = new StackPane(chart, nothing, export);
            body.setMinSize(0, 0);
            body.setPrefSize(0, 0);
            getChildren().addAll(new Region(), Widgets.growing(body));
            setMinSize(0, 0);
        }

        void show(Scenario scenario, ChartCaption caption, ChartSpec spec, boolean first, boolean last) {
            List<ChartPlot> listed = spec.plots().stream()
                    .filter(plot -> !plot.label().isEmpty())
                    .toList();
            String key = "chart." + spec.key();
            String tip = SpecialCase.keyFor(scenario, key + ".tip");
            if (!tip.equals(tipKey)) {
                tipKey = tip;
                title = Legend.title(tip, spec.title());
                HBox legend = Widgets.styled(new HBox(title, Widgets.growing(new Region()), entries), "legend");
                legend.getChildren().addAll(1, first ? controls : List.of());
                getChildren().set(0, legend);
            }
            title.setText(spec.title());
            entries.show(listed);
            exported = () -> ChartExport.of(caption, chart.picture());
            export.setVisible(!spec.isEmpty());
            chart.setAccessibleText(
                    Stream.concat(Stream.of(spec.title()), listed.stream().map(ChartPlot::label))
                            .collect(Collectors.joining(", ")));
            chart.setVisible(!spec.isEmpty());
            chart.show(spec, last);
            nothing.setVisible(spec.isEmpty());
            nothing.setText(Messages.find(key + ".empty").orElse(Messages.get("chart.empty")));
        }
    }

    public ChartStack(Lens.Context context, Function<Recording, List<ChartSpec>> specs) {
        this.context = context;
        this.specs = specs;
        footer = new ChartFooter(context.id(), context.playback().zoom());
        footer.managedProperty().bind(footer.visibleProperty());
        stack.setPrefSize(0, 0);
        root = new VBox(Widgets.growing(stack), footer);
        root.setMinSize(0, 0);
    }

    /** Builds the prediction lens's charts, with buttons that choose between the x and y coordinates. */
    static ChartStack ofPrediction(Lens.Context context) {
        ObjectProperty<ClientCharts.Coordinate> axis = new SimpleObjectProperty<>(ClientCharts.Coordinate.X);
        ChartStack charts = new ChartStack(context, recording -> ClientCharts.prediction(recording, axis.get()));
        SegmentedButtons<ClientCharts.Coordinate> axes =
                new SegmentedButtons<>("axis", List.of(ClientCharts.Coordinate.values()), chosen -> {
                    axis.set(chosen);
                    charts.redraw.run();
                });
        axes.show(axis.get());
        charts.controls = List.of(Widgets.styled(axes, "tiny"));
        return charts;
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public List<TimeChart> charts() {
        return panes.stream()
                .limit(stack.getChildren().size())
                .map(pane -> pane.chart)
                .toList();
    }

    @Override
    public void showRun(ShownRun run) {
        Recording recording = run.recording();
        // A run that is being played grows, so the charts of the run on show are always made afresh.
        List<ChartSpec> present = specs.apply(recording);
        specsByRun.put(recording, present);
        List<ChartSpec> shown = present.stream()
                .map(spec ->
                        run.earlier().map(earlier -> withGhost(spec, earlier)).orElse(spec))
                .toList();
        footer.show(shown);
        footer.setVisible(!shown.stream().allMatch(ChartSpec::isEmpty));
        while (panes.size() < shown.size()) {
            panes.add(new TitledChart());
        }
        if (stack.getChildren().size() != shown.size()) {
            Widgets.stack(stack, panes.subList(0, shown.size()), heightPercents(shown.size()));
        }
        for (int index = 0; index < shown.size(); index++) {
            ChartSpec spec = shown.get(index);
            ChartCaption caption = new ChartCaption(
                    recording.scenario().get(Settings.NAME),
                    List.of(Messages.nameOf(recording.engine()), context.name()),
                    spec.title());
            panes.get(index).show(recording.scenario(), caption, spec, index == 0, index == shown.size() - 1);
        }
        // Hold the run weakly, so that a lens that is no longer shown does not keep it in memory.
        WeakReference<ShownRun> latest = new WeakReference<>(run);
        redraw = () -> {
            specsByRun.clear();
            Optional.ofNullable(latest.get()).ifPresent(this::showRun);
        };
    }

    /** Adds the earlier run's chart of the same quantity, and of the same player if there is one. */
    private ChartSpec withGhost(ChartSpec spec, ShownRun.Earlier earlier) {
        return specsByRun.computeIfAbsent(earlier.recording(), specs).stream()
                .filter(old -> old.key().equals(spec.key()) && !spec.isEmpty())
                .min(Comparator.comparing(old -> !old.players().equals(spec.players())))
                .map(old -> spec.withGhost(ChartGhost.of(Messages.get("ghost", earlier.value()), old)))
                .orElse(spec);
    }

    /** The last chart is taller, since only it has labels under its time axis. */
    private static List<Integer> heightPercents(int charts) {
        int each = (100 - TIME_LABELS_PERCENT) / charts;
        List<Integer> percents = new ArrayList<>(Collections.nCopies(charts - 1, each));
        percents.add(100 - each * (charts - 1));
        return percents;
    }
}
