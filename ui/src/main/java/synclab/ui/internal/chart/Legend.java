package synclab.ui.internal.chart;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Widgets;

/** Titles and keys for the charts and grids. Each sample has a shape of its own as well as a colour. */
public final class Legend {
    private Legend() {}

    /** Makes a chart's title. Its tooltip is the message {@code tipKey}, if there is one. */
    public static Label title(String tipKey, String title) {
        Label label = Widgets.rigid(Widgets.styled(new Label(title), "name"));
        Messages.find(tipKey).ifPresent(tip -> {
            label.setTooltip(Widgets.tooltip(tip));
            label.setAccessibleHelp(tip);
        });
        return label;
    }

    /** Makes a row with an entry for each plot, and no title. */
    public static HBox of(List<ChartPlot> plots) {
        HBox row = Widgets.styled(new HBox(), "legend", "shared");
        plots.forEach(plot -> row.getChildren().add(entry(plot)));
        return row;
    }

    public static Label mark(String key, String symbol, Color color) {
        return entry(Messages.get(key), symbol(symbol, color));
    }

    public static Label outline(String key, Color color, boolean dashed) {
        Rectangle outline = new Rectangle(9, 9, Color.TRANSPARENT);
        outline.setStroke(color);
        outline.getStrokeDashArray().addAll(dashed ? List.of(2.0, 3.0) : List.of());
        return entry(Messages.get(key), outline);
    }

    static Label entry(ChartPlot plot) {
        return entry(plot.label(), sampleOf(plot));
    }

    private static Node sampleOf(ChartPlot plot) {
        return switch (plot.style()) {
            case MARKS -> symbol("◆", plot.color());
            case CROSSES -> symbol("✕", plot.color());
            case BANDS -> new Rectangle(5, 11, plot.color());
            case LINE, DASHED, DOTTED -> line(plot);
        };
    }

    private static Line line(ChartPlot plot) {
        Line line = new Line(0, 0, 13, 0);
        line.setStroke(plot.color());
        line.setStrokeWidth(plot.style() == ChartPlot.Style.DASHED ? 1.3 : 2);
        line.setStrokeLineCap(StrokeLineCap.BUTT);
        line.getStrokeDashArray().addAll(plot.style().dashes());
        return line;
    }

    private static Text symbol(String symbol, Color color) {
        Text mark = new Text(symbol);
        mark.setFill(color);
        return mark;
    }

    private static Label entry(String text, Node sample) {
        return Widgets.styled(new Label(text, sample), "hint");
    }
}
