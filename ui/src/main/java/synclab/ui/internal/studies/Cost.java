package synclab.ui.internal.studies;

import synclab.core.Position;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Metric;
import synclab.runner.sweep.Measure;
import synclab.stage.internal.messages.Messages;

/** What an engine pays, on the vertical axis of one trade-off chart. The charts are in this order. */
enum Cost {
    KEY_TO_SCREEN(Metric.KEY_TO_SCREEN_MS, "score.key_to_screen_ms.tip"),
    REMOTE_LAG(Metric.REMOTE_LAG_MS, "score.remoteLag.tip"),
    GAME_SPEED(Metric.GAME_SPEED_PERCENT, "score.game_speed_percent.tip"),
    VIEW_ERROR(Metric.VIEW_ERROR, "score.view_error.tip"),
    REPAIR(Metric.MEAN_REPAIR, "score.mean_repair.tip"),
    UPLOAD(Metric.MAX_UPLOAD_KBPS, "cost.upload.tip"),
    DOWNLOAD(Metric.MAX_DOWNLOAD_KBPS, "cost.download.tip");

    private final Metric metric;
    private final String tipKey;

    Cost(Metric metric, String tipKey) {
        this.metric = metric;
        this.tipKey = tipKey;
    }

    Measure measure() {
        return Measure.of(metric);
    }

    /** The start of its messages' keys. */
    String key() {
        return "cost." + Messages.keyOf(this);
    }

    String title() {
        return Messages.get(key());
    }

    String tipKey() {
        return tipKey;
    }

    /** Whether it is the time from a key or an input to a screen. The charts of those share a scale. */
    boolean isDelay() {
        return unit() == Unit.MILLISECONDS;
    }

    boolean isDistance() {
        return unit() == Unit.MILLICELLS;
    }

    /** Converts a measurement to the unit in the chart's title. */
    double scaled(double measured) {
        return isDistance() ? measured / Position.CELL : measured;
    }

    /** The same, rounded for reading: a distance to hundredths of a cell, and anything else to a whole number. */
    double rounded(double measured) {
        double steps = isDistance() ? 100 : 1;
        return Math.round(scaled(measured) * steps) / steps;
    }

    /** Its chart reaches at least this high, so that a small cost looks small. */
    double leastTop() {
        return unit() == Unit.PERCENT ? 100 : 1;
    }

    private Unit unit() {
        return ScenarioInternals.get().unitOf(metric);
    }
}
