package synclab.ui.internal.recordedlink;

import java.util.ArrayList;
import java.util.List;
import synclab.net.DeliverySchedule;
import synclab.runner.internal.recorded.CapacityTrace;
import synclab.runner.internal.recorded.LinkRecording;
import synclab.runner.internal.recorded.PingLog;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.picture.StagePicture;

/** Draws the part of a recording that a run covers, at one size. Only the playhead is drawn anew in each frame. */
final class RecordingChart {
    /** A rate means little over a shorter time, in which there may be only a packet or two. */
    private static final long RATE_MILLIS = 250;

    private static final double NARROWEST_BAR = 2;
    private static final double AXIS_WIDTH = 74;
    private static final double READING_WIDTH = 104;
    private static final Lettering AXIS = Lettering.plain(11, Ink.MUTED);

    /**
     * What the recording says of one stretch of time.
     *
     * @param value the slowest round trip in milliseconds, or the rate in kbit/s
     * @param dead whether nothing gets through for some of it
     * @param lost whether a ping was lost in it
     */
    private record Bar(double value, boolean dead, boolean lost) {}

    private final LinkRecording recording;
    private final long endMillis;
    private final Area area;
    private final Area plot;
    private final Panel bars;

    RecordingChart(LinkRecording recording, long endMillis, double width, double height) {
        this.recording = recording;
        this.endMillis = endMillis;
        this.area = new Area(0, 0, width, height);
        this.plot = new Area(AXIS_WIDTH, 1, Math.max(1, width - AXIS_WIDTH - READING_WIDTH), height - 2);
        this.bars = drawBars();
    }

    boolean fits(long otherEndMillis, double width, double height) {
        return endMillis == otherEndMillis && area.equals(new Area(0, 0, width, height));
    }

    StagePicture at(long nowMillis) {
        double x = Math.rint(xOf(Math.min(nowMillis, endMillis)));
        Pen playhead = new Pen("playhead", new Area(x - 1, 0, 2, area.height()));
        playhead.box(new Area(0, 0, 2, area.height()), 0, Brush.fill(Ink.INK));
        Bar now = barAt(nowMillis / stepMillis() * stepMillis(), stepMillis());
        Pen reading = new Pen("reading", new Area(plot.right() + 6, 0, READING_WIDTH - 6, area.height()));
        reading.write(
                now.dead()
                        ? Messages.get("recorded.outage")
                        : now.lost() ? Messages.get("recorded.lost") : describe(now.value()),
                new Area(0, 0, reading.width(), reading.height()),
                Shape.Align.LEFT,
                Lettering.bold(13, now.dead() || now.lost() ? Ink.BAD : Ink.INK));
        return new StagePicture(1, List.of(bars, playhead.panel(), reading.panel()));
    }

    private Panel drawBars() {
        long barMillis = stepMillis() * (long) Math.ceil(NARROWEST_BAR * endMillis / plot.width() / stepMillis());
        List<Bar> all = new ArrayList<>();
        for (long from = 0; from < endMillis; from += barMillis) {
            all.add(barAt(from, barMillis));
        }
        double highest = all.stream().mapToDouble(Bar::value).reduce(1, Math::max);
        Pen pen = new Pen("recording", area);
        pen.box(plot, 0, Brush.fill(Ink.BOARD));
        pen.write(describe(highest), new Area(0, 1, AXIS_WIDTH - 5, 12), Shape.Align.RIGHT, AXIS);
        pen.write("0", new Area(0, plot.bottom() - 12, AXIS_WIDTH - 5, 12), Shape.Align.RIGHT, AXIS);
        for (int index = 0; index < all.size(); index++) {
            Bar bar = all.get(index);
            double left = Math.rint(xOf(index * barMillis));
            double width = Math.rint(xOf(Math.min(endMillis, (index + 1) * barMillis))) - left;
            if (bar.dead()) {
                pen.box(
                        new Area(left, plot.y(), width, plot.height()),
                        0,
                        Brush.fill(Ink.BAD).faded(0.25));
            }
            if (bar.value() > 0) {
                double height = Math.max(1, plot.height() * bar.value() / highest);
                double gap = width > 6 ? 1 : 0;
                pen.box(new Area(left, plot.bottom() - height, width - gap, height), 0, Brush.fill(Ink.UNIT));
            }
            if (bar.lost()) {
                pen.cross(new Spot(left + width / 2, plot.centre().y()), 3.5, Brush.line(Ink.BAD, 1.5));
            }
        }
        return pen.panel();
    }

    private Bar barAt(long fromMillis, long millis) {
        if (recording instanceof PingLog log) {
            long first = fromMillis / log.intervalMillis();
            int slowest = 0;
            boolean dead = false;
            boolean lost = false;
            for (long ping = first; ping < first + Math.min(log.size(), millis / log.intervalMillis()); ping++) {
                slowest = Math.max(slowest, log.roundTripMicros(ping));
                dead |= log.isOutageAt(1000 * ping * log.intervalMillis());
                lost |= log.roundTripMicros(ping) == PingLog.LOST;
            }
            return new Bar(slowest / 1e3, dead, lost && !dead);
        }
        DeliverySchedule deliveries = ((CapacityTrace) recording).deliveries();
        long count = deliveries.firstAfter(fromMillis + millis) - deliveries.firstAfter(fromMillis);
        return new Bar(8.0 * DeliverySchedule.BYTES * count / millis, count == 0, false);
    }

    private long stepMillis() {
        return recording instanceof PingLog log ? log.intervalMillis() : RATE_MILLIS;
    }

    private String describe(double value) {
        return recording instanceof PingLog ? RecordingWords.millis(value) : RecordingWords.rate(value);
    }

    private double xOf(long millis) {
        return plot.x() + plot.width() * millis / endMillis;
    }
}
