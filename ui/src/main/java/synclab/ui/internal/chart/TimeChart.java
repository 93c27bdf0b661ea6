package synclab.ui.internal.chart;

import java.awt.geom.Rectangle2D;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.TimeWindow;
import synclab.ui.internal.model.TimeZoom;

/**
 * A chart over time, with a playhead. JFreeChart repaints everything on any change, so the chart is drawn only when its
 * picture changes, and the playhead is a separate node on top. Clicking or dragging scrubs, and the wheel zooms.
 */
public final class TimeChart extends Region {
    /** JavaFX reports 40 pixels for a notch of the wheel, so two notches double the scale. */
    private static final double WHEEL_PIXELS_TO_DOUBLE = 80;

    private final ChartImage canvas = new ChartImage(this::movePlayhead);
    private final TimePlotter plotter = new TimePlotter();
    private final Region playhead = Widgets.styled(new Region(), "playhead");
    private final Playback playback;
    private final TimeZoom zoom;
    private ChartSpec spec = ChartSpec.of("empty");
    private List<ChartSpec> alike = List.of();
    private boolean timeLabels;
    private boolean stale;
    private @Nullable TimePicture drawn;

    public TimeChart(String id, Playback playback) {
        this.playback = playback;
        this.zoom = playback.zoom();
        setId(id);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
        playhead.setManaged(false);
        getChildren().addAll(canvas, playhead);
        playback.now().addListener((property, old, now) -> movePlayhead());
        zoom.window().addListener((property, old, window) -> redrawSoon());
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
        setOnScroll(this::turnWheel);
    }

    /** Gives the charts that show the same quantity one value axis, until each is next shown something else. */
    public static void shareScales(List<TimeChart> charts) {
        for (TimeChart chart : charts) {
            chart.alike = charts.stream()
                    .map(other -> other.spec)
                    .filter(other -> other.key().equals(chart.spec.key()))
                    .toList();
            chart.redrawSoon();
        }
    }

    public void show(ChartSpec newSpec, boolean labelled) {
        spec = newSpec;
        alike = List.of(newSpec);
        timeLabels = labelled;
        redrawSoon();
    }

    public TimePicture picture() {
        TimeWindow window = zoom.window().get();
        return new TimePicture(
                spec, window, ValueRange.of(spec, alike, window, zoom.zoomed().get()), timeLabels);
    }

    /** Returns the x at which a moment is drawn. */
    public double xOf(double seconds) {
        Rectangle2D dataArea = canvas.dataArea();
        return dataArea.getX() + zoom.window().get().shareOf(seconds) * dataArea.getWidth();
    }

    @Override
    protected void layoutChildren() {
        canvas.resize(getWidth(), getHeight());
        if (stale && !spec.isEmpty()) {
            stale = false;
            TimePicture next = picture();
            if (!next.equals(drawn)) {
                drawn = next;
                canvas.show(width -> plotter.plot(next, width));
            }
        }
    }

    /** Drawing waits for the layout, so that several changes in one frame cost one drawing. */
    private void redrawSoon() {
        stale = true;
        requestLayout();
    }

    private void movePlayhead() {
        Rectangle2D dataArea = canvas.dataArea();
        double now = playback.nowMicros() / 1e6;
        playhead.resizeRelocate(0, dataArea.getY(), 1, dataArea.getHeight());
        playhead.setVisible(zoom.window().get().contains(now));
        playhead.setTranslateX(Math.floor(xOf(now)));
    }

    private void scrub(MouseEvent event) {
        TimeWindow window = zoom.window().get();
        // Round inwards: a playhead just outside the window would turn the page under the pointer.
        long micros = Math.round(window.at(shareAt(event.getX())) * 1e6);
        long first = (long) Math.ceil(window.from() * 1e6);
        long last = (long) Math.floor(window.to() * 1e6);
        playback.pauseAt(Math.max(first, Math.min(micros, last)));
    }

    private void turnWheel(ScrollEvent event) {
        if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
            zoom.pan(-event.getDeltaX() / canvas.dataArea().getWidth());
        } else {
            zoom.magnify(Math.pow(2, event.getDeltaY() / WHEEL_PIXELS_TO_DOUBLE), shareAt(event.getX()));
        }
        event.consume();
    }

    private double shareAt(double x) {
        Rectangle2D dataArea = canvas.dataArea();
        return Math.max(0, Math.min(1, (x - dataArea.getX()) / dataArea.getWidth()));
    }
}
