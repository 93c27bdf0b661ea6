package synclab.stage.internal.scene;

import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;

/** The frame of a chart over time, with a line for its title above it. */
final class SmallChart {
    private static final double AXIS_WIDTH = 24;

    final Pen pen;
    private final Area plot;
    private final double size;
    private final long fromMicros;
    private final long toMicros;
    private final int lowest;
    private final int highest;

    SmallChart(String name, Area area, double size, long fromMicros, long toMicros, int lowest, int highest) {
        this.pen = new Pen(name, area);
        this.size = size;
        this.plot = new Area(AXIS_WIDTH, size + 9, area.width() - AXIS_WIDTH - 1, area.height() - size - 12);
        this.fromMicros = fromMicros;
        this.toMicros = toMicros;
        this.lowest = lowest;
        this.highest = highest;
        pen.box(plot, 0, Brush.fill(Ink.BOARD));
        Lettering numbers = Lettering.plain(size - 2, Ink.MUTED);
        pen.write(String.valueOf(highest), new Area(0, plot.y(), AXIS_WIDTH - 4, 12), Align.RIGHT, numbers);
        pen.write(String.valueOf(lowest), new Area(0, plot.bottom() - 12, AXIS_WIDTH - 4, 12), Align.RIGHT, numbers);
    }

    Area titleLine() {
        return new Area(0, 0, pen.width(), size + 7);
    }

    Spot spotOf(long micros, double value) {
        return new Spot(
                plot.x() + (plot.width() - 4) * (micros - fromMicros) / (toMicros - fromMicros),
                plot.bottom() - 3 - (plot.height() - 6) * (value - lowest) / (highest - lowest));
    }
}
