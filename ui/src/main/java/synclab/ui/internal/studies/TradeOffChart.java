package synclab.ui.internal.studies;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Settings;
import synclab.runner.sweep.Spread;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.chart.ChartCaption;
import synclab.ui.internal.chart.ChartExport;
import synclab.ui.internal.chart.ChartImage;
import synclab.ui.internal.chart.ChartPlot;
import synclab.ui.internal.chart.ChartStyle;
import synclab.ui.internal.chart.ExportMenu;
import synclab.ui.internal.chart.Legend;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Palette;

/** Charts one cost for every engine. Pointing at it selects a value, and clicking opens the nearest engine's run. */
final class TradeOffChart extends VBox {
    private static final List<ChartPlot.Style> STYLES =
            List.of(ChartPlot.Style.LINE, ChartPlot.Style.DASHED, ChartPlot.Style.DOTTED);

    private final TradeOff tradeOff;
    private final Cost cost;
    private final XYPlot area;
    private final ChartImage image;
    private final Region cursor = Widgets.styled(new Region(), "playhead");
    private final ObjectProperty<Integer> value;

    TradeOffChart(TradeOff tradeOff, Cost cost, ObjectProperty<Integer> value, Consumer<Engine> onChoice) {
        this.tradeOff = tradeOff;
        this.cost = cost;
        this.value = value;
        JFreeChart chart = chart();
        area = chart.getXYPlot();
        image = new ChartImage(this::moveCursor);
        image.show(width -> chart);
        String id = "tradeoff-" + Messages.keyOf(cost);
        image.setId(id);
        image.setAccessibleText(cost.title() + ", " + tradeOff.axisTitle());
        image.setCursor(Cursor.HAND);
        image.setOnMouseMoved(event -> value.set(valueAt(event.getX())));
        image.setOnMouseClicked(event -> {
            value.set(valueAt(event.getX()));
            onChoice.accept(Collections.min(
                    WatchList.ENGINES,
                    Comparator.comparingDouble(
                            engine -> Math.abs(place(engine, value.get()).getY() - event.getY()))));
        });
        cursor.setManaged(false);
        cursor.setMouseTransparent(true);
        value.addListener((property, old, chosen) -> moveCursor());

        StackPane body = new StackPane(image, cursor, new ExportMenu(id, this::export));
        body.setMinSize(0, 0);
        Label along = Widgets.styled(new Label(tradeOff.axisTitle()), "hint");
        Label finding = Widgets.styled(Widgets.prose(tradeOff.finding(cost)), "finding");
        finding.setId(id + "-finding");
        finding.setMaxWidth(Double.MAX_VALUE);
        setAlignment(Pos.CENTER);
        getChildren()
                .addAll(
                        Widgets.styled(new HBox(Legend.title(cost.tipKey(), cost.title())), "legend"),
                        finding,
                        Widgets.growing(body),
                        along);
        setMinSize(0, 0);
    }

    /** Where a point is drawn. */
    Point2D place(Engine engine, int at) {
        Rectangle2D bounds = image.dataArea();
        return new Point2D(
                area.getDomainAxis().valueToJava2D(at, bounds, RectangleEdge.BOTTOM),
                area.getRangeAxis()
                        .valueToJava2D(
                                cost.scaled(tradeOff.spread(engine, at, cost).mean()), bounds, RectangleEdge.LEFT));
    }

    private int valueAt(double x) {
        return Collections.min(
                tradeOff.values(),
                Comparator.comparingDouble(
                        at -> Math.abs(place(Engine.LOCKSTEP, at).getX() - x)));
    }

    private void moveCursor() {
        Rectangle2D bounds = image.dataArea();
        cursor.resizeRelocate(
                Math.floor(place(Engine.LOCKSTEP, value.get()).getX()), bounds.getY(), 1, bounds.getHeight());
    }

    /** Returns the legend's entries. Every chart has the same, so the page shows them once. */
    static List<ChartPlot> keys() {
        return WatchList.ENGINES.stream()
                .map(engine -> new ChartPlot(
                        Messages.nameOf(engine),
                        STYLES.get(WatchList.ENGINES.indexOf(engine)),
                        Palette.engine(engine),
                        List.of()))
                .toList();
    }

    /** A line through the means, in a band from the lowest seed to the highest. */
    private JFreeChart chart() {
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        DeviationRenderer renderer = new DeviationRenderer(true, true);
        renderer.setAlpha(0.18f);
        renderer.setDrawOutlines(false);
        double highest = tradeOff.highest(cost);
        for (Engine engine : WatchList.ENGINES) {
            int index = data.getSeriesCount();
            YIntervalSeries series = new YIntervalSeries(index);
            for (int at : tradeOff.values()) {
                Spread spread = tradeOff.spread(engine, at, cost);
                series.add(at, cost.scaled(spread.mean()), cost.scaled((double) spread.lowest()), cost.scaled((double)
                        spread.highest()));
            }
            data.addSeries(series);
            renderer.setSeriesPaint(index, ChartStyle.awt(Palette.engine(engine)));
            renderer.setSeriesFillPaint(index, ChartStyle.awt(Palette.engine(engine)));
            renderer.setSeriesStroke(index, ChartStyle.stroke(STYLES.get(index)));
            // Each engine's dot is smaller than the one drawn before it, so that dots at the same place all show.
            double radius = 5.5 - 1.5 * index;
            renderer.setSeriesShape(
                    index, new java.awt.geom.Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius));
        }
        NumberAxis along = ChartStyle.axis();
        along.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
        int first = tradeOff.values().get(0);
        int last = tradeOff.values().get(tradeOff.values().size() - 1);
        double margin = 0.03 * Math.max(1, last - first);
        along.setRange(first - margin, last + margin);
        along.setTickLabelInsets(new RectangleInsets(2, 12, 0, 12));
        NumberAxis up = ChartStyle.axis();
        up.setStandardTickUnits(
                cost.isDistance() ? NumberAxis.createStandardTickUnits() : NumberAxis.createIntegerTickUnits());
        up.setRange(-0.05 * highest, 1.08 * highest);
        return ChartStyle.framed(ChartStyle.area(new XYPlot(data, along, up, renderer)));
    }

    private ChartExport export() {
        List<List<?>> rows = new ArrayList<>();

        rows.add(List.of("engine", tradeOff.varied().key, "metric", "mean", "lowest", "highest", "runs", "failed"));
        for (Engine engine : WatchList.ENGINES) {
            for (int at : tradeOff.values()) {
                Spread spread = tradeOff.spread(engine, at, cost);
                rows.add(List.of(
                        engine.key(),
                        at,
                        cost.measure().key(),
                        spread.mean(),
                        spread.lowest(),
                        spread.highest(),
                        tradeOff.point(engine, at).runs(),
                        tradeOff.point(engine, at).failures()));
            }
        }
        ChartCaption caption = new ChartCaption(
                tradeOff.scenario(Engine.LOCKSTEP, tradeOff.values().get(0)).get(Settings.NAME),
                List.of(Messages.get("page.tradeoffs")),
                cost.title());
        return new ChartExport(caption, tradeOff.axisTitle(), keys(), width -> chart(), rows);
    }
}
