package synclab.stage.internal.scene;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import synclab.core.internal.TickLength;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.ClientMoment;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.words.StageWords;

/** Draws a client's keys that the server has not confirmed, and a chart of its position against the server's. */
final class ClientDrawing {
    static final double KEYS_HEIGHT = 46;

    private static final int CHART_TICKS = 60;
    private static final double ROOM_FOR_WHOLE_LEGEND = 420;

    private ClientDrawing() {}

    static List<Panel> panels(RowMoment moment, RowLayout layout) {
        ClientMoment client = new ClientMoment(moment.recording(), moment.micros());
        Area all = layout.instruments();
        double size = layout.textSize();
        Area keys = new Area(all.x(), all.y(), all.width(), size > 12 ? 58 : KEYS_HEIGHT);
        Panel pending = pendingKeys(moment, client, keys, size);
        Area rest = new Area(all.x(), keys.bottom() + 2, all.width(), all.height() - keys.height() - 2);
        return moment.parts().contains(StagePart.CHART)
                ? List.of(pending, chart(moment, client, rest, size))
                : List.of(pending);
    }

    private static Panel pendingKeys(RowMoment moment, ClientMoment client, Area area, double size) {
        Pen pen = new Pen("pending", area);
        StageWords words = moment.words();
        int player = moment.recording().left().address();
        int count = client.givenKeys() - client.confirmedKeys();
        double line = size + 7;
        pen.write(
                words.get("pending", count),
                new Area(0, 0, pen.width(), line),
                Align.LEFT,
                Lettering.bold(size - 0.5, Ink.MUTED));
        Lettering number = Lettering.plain(size - 1, Ink.INK);
        double width = Math.ceil(number.widthOf(String.valueOf(Math.max(10, client.givenKeys()))) + size + 14);
        int room = (int) (pen.width() / (width + 3));
        for (int place = 0; place < Math.min(count, room); place++) {
            Area chip = new Area(place * (width + 3), line + 1, width, area.height() - line - 4);
            if (count > room && place == room - 2) {
                pen.write("…", chip, Align.CENTRE, number);
                continue;
            }
            int key = count > room && place == room - 1 ? client.givenKeys() : client.confirmedKeys() + 1 + place;
            pen.box(chip, 4, Brush.fill(Ink.of(player)).faded(0.18));
            pen.write(String.valueOf(key), chip.inset(5), Align.LEFT, number);
            KeyCaps.sign(
                    pen,
                    client.key(key),
                    new Spot(chip.right() - size / 2 - 5, chip.centre().y()),
                    size,
                    Ink.of(player));
            if (moment.parts().contains(StagePart.FOLLOW)) {
                pen.link(chip, player, key);
            }
        }
        return pen.panel();
    }

    /** It moves on a tick at a time, so that it need not be painted in every frame. */
    private static Panel chart(RowMoment moment, ClientMoment client, Area area, double size) {
        StageRecording recording = moment.recording();
        StageWords words = moment.words();
        TickLength tick = recording.tick();
        long span = tick.microsOf(CHART_TICKS);
        long to = Math.max(span, tick.microsOf(tick.ticksIn(moment.micros()) + 1));
        boolean vertical = client.key(client.lastMove()).down() != 0;
        ToDoubleFunction<ClientMoment.Sample> value =
                sample -> vertical ? sample.at().y() : sample.at().x();
        List<ClientMoment.Sample> ownPath = client.pathOn(recording.left(), to - span);
        List<ClientMoment.Sample> serverPath = client.pathOn(recording.right(), to - span);
        // The axis covers only the cells that the two paths reach, so that the gap between them is as large as can be.
        double[] values = Stream.concat(ownPath.stream(), serverPath.stream())
                .mapToDouble(value)
                .sorted()
                .toArray();
        int lowest = values.length == 0 ? 0 : (int) Math.floor(values[0]);
        int highest = values.length == 0 ? 1 : Math.max(lowest + 1, (int) Math.ceil(values[values.length - 1]));
        SmallChart chart = new SmallChart("chart", area, size, to - span, to, lowest, highest);
        Function<ClientMoment.Sample, Spot> plot = sample -> chart.spotOf(sample.micros(), value.applyAsDouble(sample));
        Brush own = Brush.line(Ink.of(recording.left().address()), 2.5);
        Brush server = Brush.line(Ink.STATESYNC, 2).dashed();
        chart.pen.outline(serverPath.stream().map(plot).toList(), server);
        chart.pen.outline(ownPath.stream().map(plot).toList(), own);
        client.corrections(to - span).forEach(sample -> chart.pen.disc(plot.apply(sample), 4, Brush.fill(Ink.BAD)));

        Area title = chart.titleLine();
        boolean predicts = recording.scenario().get(Settings.PREDICTION);
        double right = title.right();
        if (predicts && title.width() > ROOM_FOR_WHOLE_LEGEND) {
            right = legend(chart.pen, title, right, Brush.fill(Ink.BAD), words.get("chart.correction"), size);
        }
        right = legend(chart.pen, title, right, server, words.get("chart.server"), size);
        right = legend(chart.pen, title, right, own, words.get(predicts ? "chart.predicted" : "chart.screen"), size);
        chart.pen.write(
                words.get(vertical ? "chart.y" : "chart.x", recording.left().address()),
                new Area(0, 0, right, title.height()),
                Align.LEFT,
                Lettering.bold(size - 0.5, Ink.MUTED));
        return chart.pen.panel();
    }

    /** Draws one entry of a legend that ends at {@code right}, and returns where the one before it must end. */
    private static double legend(Pen pen, Area title, double right, Brush brush, String meaning, double size) {
        Lettering lettering = Lettering.plain(size - 1, Ink.MUTED);
        double width = lettering.widthOf(meaning);
        pen.write(meaning, new Area(right - width, 0, width, title.height()), Align.LEFT, lettering);
        Spot end = new Spot(right - width - 4, title.centre().y());
        if (brush.lineWidth() == 0) {
            pen.disc(end.plus(-4, 0), 4, brush);
        } else {
            pen.line(end.plus(-16, 0), end, brush);
        }
        return end.x() - 24;
    }
}
