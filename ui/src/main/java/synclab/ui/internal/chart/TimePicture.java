package synclab.ui.internal.chart;

import synclab.ui.internal.model.TimeWindow;

/**
 * Everything that decides how a chart over time looks.
 *
 * @param timeLabels whether the time axis is labelled. In a stack of charts only the last is.
 */
public record TimePicture(ChartSpec spec, TimeWindow window, ValueRange range, boolean timeLabels) {}
