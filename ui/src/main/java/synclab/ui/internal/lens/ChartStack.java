package synclab.ui.internal.lens;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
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
import synclab.runner.scenario.Settings;
import synclab.ui.internal.chart.ChartCaption;
import synclab.ui.internal.chart.ChartExport;
import synclab.ui.internal.chart.ChartPlot;
import synclab.ui.internal.chart.ChartSpec;
import synclab.ui.internal.chart.ExportMenu;
import synclab.ui.internal.chart.Legend;
import synclab.ui.internal.chart.TimeChart;
import synclab.ui.internal.kit.SegmentedButtons;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.words.Messages;

/** A lens's view that is a stack of charts over one time axis. */
public final class ChartStack implements Lens.View {
    private static final int TIME_LABELS_PERCENT = 6;

    private final Lens.Context context;
    private final Function<Recording, List<ChartSpec>> specs;
    private final GridPane stack = new GridPane();
    private final List<TitledChart> panes = new ArrayList<>();
    private List<Node> controls = List.of();
    private Runnable redraw = () -> {};

    /** A chart under its title and legend, or the reason that it is empty. */
    private final class TitledChart extends VBox {
        private final TimeChart chart = new TimeChart(context.id() + "-chart" + panes.size(), context.playback());
        private final Label nothing = Widgets.styled(Widgets.hint(""), "nothing");
        private final ExportMenu export = new ExportMenu(chart.getId(), () -> this.exported.get());
        private Supplier<ChartExport> exported = () -> {
            throw new IllegalStateException("No chart has been shown");
        };
        private List<String> words = List.of();

        TitledChart() {
            StackPane body = new StackPane(chart, nothing, export);
            body.setMinSize(0, 0);
            body.setPrefSize(0, 0);
            getChildren().addAll(new Region(), Widgets.growing(body));
            setMinSize(0, 0);
        }

        void show(ChartCaption caption, ChartSpec spec, long spanMicros, boolean first, boolean last) {
            List<ChartPlot> listed = spec.plots().stream()
                    .filter(plot -> !plot.label().isEmpty())
                    .toList();
            List<String> newWords = Stream.concat(
                            Stream.of(spec.title()), listed.stream().map(ChartPlot::label))
                    .toList();
            if (!newWords.equals(words)) {
                words = newWords;
                HBox legend = Legend.row("chart." + spec.key(), spec.title(), listed);
                legend.getChildren().addAll(1, first ? controls : List.of());
                getChildren().set(0, legend);
            }
            exported = () -> ChartExport.of(caption, spec, spanMicros);
            export.setVisible(!spec.isEmpty());
            chart.setAccessibleText(String.join(", ", words));
            chart.setVisible(!spec.isEmpty());
            chart.show(spec.plots(), spanMicros, last);
            nothing.setVisible(spec.isEmpty());
            nothing.setText(Messages.find("chart." + spec.key() + ".empty").orElse(Messages.get("chart.empty")));
        }
    }

    public ChartStack(Lens.Context context, Function<Recording, List<ChartSpec>> specs) {
        this.context = context;
        this.specs = specs;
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
        return stack;
    }

    @Override
    public void showRun(Recording recording, long spanMicros) {
        List<ChartSpec> shown = specs.apply(recording);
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
            panes.get(index).show(caption, spec, spanMicros, index == 0, index == shown.size() - 1);
        }
        // Hold the run weakly, so that a lens that is no longer shown does not keep it in memory.
        WeakReference<Recording> latest = new WeakReference<>(recording);
        redraw = () -> Optional.ofNullable(latest.get()).ifPresent(held -> showRun(held, spanMicros));
    }

    /** The last chart is taller, since only it has labels under its time axis. */
    private static List<Integer> heightPercents(int charts) {
        int each = (100 - TIME_LABELS_PERCENT) / charts;
        List<Integer> percents = new ArrayList<>(Collections.nCopies(charts - 1, each));
        percents.add(100 - each * (charts - 1));
        return percents;
    }
}
