package synclab.stage.internal.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.Parting;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.words.StageWords;

/** After a desync, charts how far the two peers' worlds have parted. It takes the place of their tables. */
final class PartingDrawing {
    /** The time axis grows in steps of this, to stay still in between. */
    private static final long AXIS_STEP_MICROS = 4_000_000;

    private static final int MOST_POINTS = 300;

    private PartingDrawing() {}

    static List<Panel> panels(RowMoment moment, RowLayout layout) {
        StageRecording recording = moment.recording();
        StageWords words = moment.words();
        List<Parting.Gap> gaps = recording.parting().gapsUpTo(moment.micros());
        boolean playersDiffer = gaps.stream().anyMatch(gap -> gap.playerCells() > 0);
        ToDoubleFunction<Parting.Gap> cells = playersDiffer ? Parting.Gap::playerCells : Parting.Gap::cells;
        Parting.Gap newest = gaps.get(gaps.size() - 1);
        double widest = gaps.stream().mapToDouble(cells).max().orElseThrow();
        double size = layout.textSize();
        Area all = layout.instruments();
        long end = (newest.micros() / AXIS_STEP_MICROS + 1) * AXIS_STEP_MICROS;
        boolean repaired = recording.parting().isRepairedAt(moment.micros());
        Lettering quiet = Lettering.plain(size - 1, Ink.MUTED);
        String remark = words.get(
                repaired ? "parting.note.repaired" : "parting.note",
                recording.parting().firstDifferentAt(moment.micros()).orElseThrow());
        List<String> lines = layout.isNarrow() ? quiet.linesOf(remark, all.width()) : List.of(remark);
        double depth = lines.size() * size + 7;
        Area note = new Area(all.x(), all.bottom() - depth, all.width(), depth);
        SmallChart chart = new SmallChart(
                "parting", new Area(all.x(), all.y(), all.width(), note.y() - all.y()), size, 0, end, 0, (int)
                        Math.max(1, Math.ceil(widest)));

        List<Spot> spots = new ArrayList<>();
        for (int frame = 0; frame < gaps.size(); frame += 1 + gaps.size() / MOST_POINTS) {
            spots.add(chart.spotOf(gaps.get(frame).micros(), cells.applyAsDouble(gaps.get(frame))));
        }
        spots.add(chart.spotOf(newest.micros(), cells.applyAsDouble(newest)));
        chart.pen.outline(spots, Brush.line(Ink.BAD, 2));
        String things = recording.field().isGrid() ? "parting.things" : "parting.anything";
        String title = widest == 0 ? "parting.unseen" : playersDiffer ? "parting.players" : things;

        chart.pen.write(
                words.get(repaired ? "parting.repaired" : title, cells.applyAsDouble(newest)),
                chart.titleLine(),
                Align.LEFT,
                Lettering.bold(size, repaired ? Ink.GOOD : Ink.BAD));

        Pen pen = new Pen("parting-note", note);
        pen.write(lines, new Area(0, 0, note.width(), note.height()), Align.LEFT, quiet);
        return List.of(chart.pen.panel(), pen.panel());
    }
}
