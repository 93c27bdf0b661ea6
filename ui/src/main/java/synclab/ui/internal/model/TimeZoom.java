package synclab.ui.internal.model;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Holds the one window of time that every chart shows, and keeps the playhead in it whenever the playhead moves. */
public final class TimeZoom {
    private static final int FEWEST_TICKS = 10;

    /** The time axis is labelled in hundredths of a second, so a shorter window would repeat its labels. */
    private static final double SHORTEST_SECONDS = 0.2;

    /** How far into the next window the playhead starts. */
    private static final double LEAD_IN = 0.1;

    private final ObjectProperty<TimeWindow> window = new SimpleObjectProperty<>(new TimeWindow(0, 1));
    private final BooleanProperty zoomed = new SimpleBooleanProperty();
    private double span = 1;
    private double shortest = SHORTEST_SECONDS;
    private double playhead;

    public ReadOnlyObjectProperty<TimeWindow> window() {
        return window;
    }

    /** Whether part of the run is out of sight. */
    public ReadOnlyBooleanProperty zoomed() {
        return zoomed;
    }

    /** Sets the length of the whole time axis. A zoomed window stays where it is, as far as the new run allows. */
    public void setRun(long spanMicros, long tickMicros) {
        span = spanMicros / 1e6;
        shortest = Math.max(SHORTEST_SECONDS, FEWEST_TICKS * tickMicros / 1e6);
        place(window.get().from(), zoomed.get() ? window.get().length() : span);
    }

    /** Magnifies by a factor, which is below 1 to zoom out. The moment at this share of the width stays where it is. */
    public void magnify(double factor, double share) {
        double length = Math.max(shortest, window.get().length() / factor);
        place(window.get().at(share) - share * length, length);
    }

    public void zoomIn() {
        magnifyAboutPlayhead(2);
    }

    public void zoomOut() {
        magnifyAboutPlayhead(0.5);
    }

    public void showAll() {
        place(0, span);
    }

    /** Moves the window later by this share of its length. */
    public void pan(double share) {
        place(window.get().at(share), window.get().length());
    }

    /** Turns a page when the playhead leaves the window. Sliding along with it would redraw every chart in each frame. */
    void follow(long playheadMicros) {
        playhead = playheadMicros / 1e6;
        TimeWindow shown = window.get();
        if (!shown.contains(playhead)) {
            place(playhead - LEAD_IN * shown.length(), shown.length());
        }
    }

    void takeOver(TimeZoom earlier) {
        span = earlier.span;
        shortest = earlier.shortest;
        window.set(earlier.window.get());
        zoomed.set(earlier.zoomed.get());
    }

    private void magnifyAboutPlayhead(double factor) {
        double length = Math.max(shortest, window.get().length() / factor);
        place(playhead - length / 2, length);
    }

    private void place(double from, double length) {
        // Zooming in and out again leaves a rounding error, which must not count as a zoom.
        boolean partial = length < span * 0.999;
        double start = Math.max(0, Math.min(from, span - length));
        window.set(partial ? new TimeWindow(start, Math.min(span, start + length)) : new TimeWindow(0, span));
        zoomed.set(partial);
    }
}
