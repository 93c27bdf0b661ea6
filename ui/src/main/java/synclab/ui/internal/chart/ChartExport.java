package synclab.ui.internal.chart;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.commons.csv.CSVFormat;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import synclab.runner.WholeFile;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.look.ChartFonts;
import synclab.ui.internal.look.Palette;

/**
 * A chart as a file. On screen its words are labels round it, so here they are drawn into it.
 *
 * @param along the title of the horizontal axis
 * @param keys what the legend lists
 * @param chart makes a new chart for a width
 * @param rows its data, under a row of headings
 */
public record ChartExport(
        ChartCaption caption,
        String along,
        List<ChartPlot> keys,
        DoubleFunction<JFreeChart> chart,
        List<List<?>> rows) {
    private static final int WIDTH = 720;
    private static final int HEIGHT = 405;
    private static final int PNG_SCALE = 2;

    /**
     * Exports a chart over time. The picture is the one on screen, with its zoom and its ghost. The rows have every point
     * of the whole run, and then those of the ghost.
     */
    public static ChartExport of(ChartCaption caption, TimePicture shown) {
        ChartSpec spec = shown.spec();
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.of("series", "time_s", "value", "until_s"));
        addRows(rows, spec.title(), spec.plots(), UnaryOperator.identity());
        addRows(
                rows,
                spec.title(),
                spec.ghost().plots(),
                name -> Messages.get("ghost.series", name, spec.ghost().label()));
        TimePicture labelled = new TimePicture(spec, shown.window(), shown.range(), true);
        return new ChartExport(
                caption,
                Messages.get("scrubber"),
                Stream.concat(spec.plots().stream(), spec.ghost().key().stream())
                        .filter(plot ->
                                !plot.label().isEmpty() && !plot.points().isEmpty())
                        .toList(),
                width -> new TimePlotter().plot(labelled, width),
                rows);
    }

    private static void addRows(List<List<?>> rows, String title, List<ChartPlot> plots, UnaryOperator<String> rename) {
        for (ChartPlot plot : plots) {
            String name = rename.apply(plot.label().isEmpty() ? title + " " + (plots.indexOf(plot) + 1) : plot.label());
            for (Point2D point : plot.points()) {
                rows.add(
                        plot.style() == ChartPlot.Style.BANDS
                                ? List.of(name, point.getX(), "", point.getY())
                                : List.of(name, point.getX(), point.getY(), ""));
            }
        }
    }

    void writePng(Path file) {
        BufferedImage image = new BufferedImage(PNG_SCALE * WIDTH, PNG_SCALE * HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.scale(PNG_SCALE, PNG_SCALE);
        draw(pen);
        pen.dispose();
        WholeFile.write(file, out -> ImageIO.write(image, "png", out));
    }

    void writeSvg(Path file) {
        SVGGraphics2D pen;
        try {
            pen = new SVGGraphics2D(
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        pen.setSVGCanvasSize(new Dimension(WIDTH, HEIGHT));
        draw(pen);
        WholeFile.writeText(file, out -> pen.stream(out, false));
    }

    void writeCsv(Path file) {
        String text = rows.stream()
                .map(row -> CSVFormat.RFC4180.format(
                                row.stream().map(ChartExport::cell).toArray()) + "\n")
                .collect(Collectors.joining());
        // Without a byte-order mark, Excel reads Chinese in the system's own encoding.
        String mark = text.chars().allMatch(letter -> letter < 128) ? "" : "\uFEFF";
        WholeFile.writeText(file, out -> out.write(mark + text));
    }

    private static Object cell(Object value) {
        return value instanceof Double number
                ? BigDecimal.valueOf(number)
                        .setScale(6, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros()
                        .toPlainString()
                : value;
    }

    private void draw(Graphics2D pen) {
        Font font = ChartFonts.ableToShow(caption.title()
                + caption.subtitle()
                + along
                + keys.stream().map(ChartPlot::label).collect(Collectors.joining()));
        JFreeChart whole = chart.apply(WIDTH);
        whole.setPadding(new RectangleInsets(8, 8, 6, 4));
        TextTitle heading = new TextTitle(caption.title(), font.deriveFont(Font.BOLD, 15f));
        heading.setPaint(ChartStyle.awt(Palette.of(Ink.INK)));
        whole.setTitle(heading);
        TextTitle subtitle = new TextTitle(caption.subtitle(), font);
        subtitle.setPaint(ChartStyle.awt(Palette.of(Ink.MUTED)));
        whole.addSubtitle(subtitle);
        whole.getXYPlot().getDomainAxis().setLabel(along);
        whole.getXYPlot().getDomainAxis().setLabelFont(font);
        whole.getXYPlot().getDomainAxis().setLabelPaint(ChartStyle.awt(Palette.of(Ink.MUTED)));

        LegendItemCollection items = new LegendItemCollection();
        keys.forEach(plot -> items.add(ChartStyle.legendItem(plot)));
        LegendTitle legend = new LegendTitle(() -> items);
        legend.setItemFont(font);
        legend.setItemPaint(ChartStyle.awt(Palette.of(Ink.INK)));
        legend.setItemLabelPadding(new RectangleInsets(2, 4, 2, 14));
        legend.setPosition(RectangleEdge.BOTTOM);
        whole.addLegend(legend);
        whole.draw(pen, new Rectangle2D.Double(0, 0, WIDTH, HEIGHT));
    }
}
