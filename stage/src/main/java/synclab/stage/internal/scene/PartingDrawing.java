package synclab.stage.internal.scene;

import java.util.ArrayList;
import java.util.List;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.Parting;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.words.StageWords;

/** After a desync, charts how far the two peers' worlds have parted. It takes the place of their tables. */
final class PartingDrawing {
    /** The time axis grows in steps of this, to stay still in between. */
    private static final long AXIS_STEP_MICROS = 5_000_000;

    private static final int MOST_POINTS = 300;

    private PartingDrawing() {}

    static Panel panel(RowMoment moment, RowLayout layout) {
        StageRecording recording = moment.recording();
        StageWords words = moment.words();
        List<Parting.Gap> gaps = recording.parting().gapsUpTo(moment.micros());
        Parting.Gap newest = gaps.get(gaps.size() - 1);
        double widest = gaps.stream().mapToDouble(Parting.Gap::cells).max().orElseThrow();
        double size = layout.textSize();
        double line = size + 7;
        Area all = layout.instruments();
        long end = (newest.micros() / AXIS_STEP_MICROS + 1) * AXIS_STEP_MICROS;
        SmallChart chart = new SmallChart("parting", all, size, 0, end, (int) Math.max(1, Math.ceil(widest)));

        List<Spot> spots = new ArrayList<>();
        for (int frame = 0; frame < gaps.size(); frame += 1 + gaps.size() / MOST_POINTS) {
            spots.add(chart.spotOf(gaps.get(frame).micros(), gaps.get(frame).cells()));
        }
        spots.add(chart.spotOf(newest.micros(), newest.cells()));
        chart.pen.outline(spots, Brush.line(Ink.BAD, 2));
        chart.pen.write(
                words.get("parting", newest.cells()), chart.titleLine(), Align.LEFT, Lettering.bold(size, Ink.BAD));
        Lettering quiet = Lettering.plain(size - 1, Ink.MUTED);
        Area inside = new Area(30, line + 4, all.width() - 36, line - 2);
        chart.pen.write(
                words.get(
                        "parting.since",
                        recording.parting().firstDifferentAt(moment.micros()).orElseThrow()),
                inside,
                Align.LEFT,
                quiet);
        chart.pen.write(
                words.get("parting.dashed"),
                new Area(inside.x(), inside.bottom(), inside.width(), inside.height()),
                Align.LEFT,
                quiet);
        return chart.pen.panel();
    }
}
