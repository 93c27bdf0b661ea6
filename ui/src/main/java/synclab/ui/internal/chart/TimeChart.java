package synclab.ui.internal.chart;

import java.awt.geom.Rectangle2D;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.Playback;

/**
 * A chart over the whole run, with a playhead. JFreeChart repaints everything on any change, so the
 * chart is drawn once a run and the playhead is a separate node on top. Clicking or dragging scrubs.
 */
public final class TimeChart extends Region {
    private final ChartImage canvas = new ChartImage(this::movePlayhead);
    private final Region playhead = Widgets.styled(new Region(), "playhead");
    private final Playback playback;
    private boolean timeLabels;

    private List<ChartPlot> plots = List.of();
    private long spanMicros = 1;
    private boolean stale;

    public TimeChart(String id, Playback playback) {
        this.playback = playback;
        setId(id);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        canvas.setManaged(false);
        canvas.setMouseTransparent(true);
        playhead.setManaged(false);
        getChildren().addAll(canvas, playhead);
        playback.now().addListener((property, old, now) -> movePlayhead());
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
    }

    public void show(List<ChartPlot> newPlots, long newSpanMicros, boolean labelled) {
        timeLabels = labelled;
        plots = newPlots;
        spanMicros = newSpanMicros;
        stale = true;
        requestLayout();
    }

    public List<ChartPlot> plots() {
        return plots;
    }

    @Override
    protected void layoutChildren() {
        canvas.resize(getWidth(), getHeight());
        if (stale && !plots.isEmpty()) {
            stale = false;
            List<ChartPlot> drawn = plots;
            canvas.show(width -> ChartStyle.chart(drawn, spanMicros / 1e6, width, timeLabels));
        }
    }

    private void movePlayhead() {
        Rectangle2D dataArea = canvas.dataArea();
        playhead.resizeRelocate(0, dataArea.getY(), 1, dataArea.getHeight());
        double share = Math.min(1, playback.nowMicros() / (double) spanMicros);
        playhead.setTranslateX(Math.floor(dataArea.getX() + share * dataArea.getWidth()));
    }

    private void scrub(MouseEvent event) {
        Rectangle2D dataArea = canvas.dataArea();
        playback.pauseAt(Math.round((event.getX() - dataArea.getX()) / dataArea.getWidth() * spanMicros));
    }
}
