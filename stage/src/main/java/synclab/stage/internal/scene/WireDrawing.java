package synclab.stage.internal.scene;

import java.util.List;
import synclab.net.PacketId;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.Flight;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.recording.WireRecord;
import synclab.stage.internal.words.StageWords;

/** Draws the wire: a lane each way, and the packets on them with what they carry. */
final class WireDrawing {
    private static final double CAPTION = 17;

    private final RowMoment moment;
    private final StageRecording recording;
    private final StageWords words;
    private final Area area;
    private final double size;
    private final boolean isUnderBoards;

    private final List<PacketId> blamed;

    WireDrawing(RowMoment moment, RowLayout layout) {
        this.moment = moment;
        this.recording = moment.recording();
        this.words = moment.words();
        this.area = layout.wire();
        this.size = layout.isDeep() ? 13 : 11.5;

        this.isUnderBoards = layout.hasWireUnderBoards();
        this.blamed = blamedPackets();
    }

    /** The lanes seldom change and the packets always do, so they are separate panels. */
    List<Panel> panels() {
        Pen pen = new Pen("packets", new Area(area.x(), area.y() + CAPTION, area.width(), area.height() - 2 * CAPTION));
        // The run ends as soon as it has settled, and what is in the air then would hang there.
        List<Flight> flights = recording.hasEndedBy(moment.micros())
                ? List.of()
                : recording.wire().flightsAt(moment.micros());
        PacketDrawing.drawAll(flights.stream()
                .map(flight -> new PacketDrawing(moment, pen, size, flight, standsOut(flight)))
                .toList());
        return List.of(
                lanes(),
                pen.panel(),
                note(moment.journey().isEmpty() && flights.stream().anyMatch(this::standsOut)));
    }

    /** Says what a yellow edge means, while a packet has one. */
    private Panel note(boolean shown) {
        Pen pen = new Pen("wire-note", new Area(area.x() + 10, area.bottom() - CAPTION, area.width() / 2, CAPTION));
        if (shown && recording.kind().hasPeers()) {
            pen.box(new Area(1, 4, 14, 9), 2, Brush.line(Ink.STALL, 2.5));
            pen.write(
                    words.get("wire.awaited"),
                    new Area(20, 0, pen.width() - 20, CAPTION),
                    Align.LEFT,
                    Lettering.plain(size - 1, Ink.STALL_INK));
        }
        return pen.panel();
    }

    private Panel lanes() {
        Pen pen = new Pen("wire", area);
        List<Integer> stops = recording.wire().stops();
        Area top = new Area(10, 0, pen.width() - 20, CAPTION);
        if (stops.size() == 1) {
            pen.write(words.get("wire.none"), top, Align.CENTRE, Lettering.plain(size, Ink.MUTED));
            return pen.panel();
        }
        Brush lane = Brush.line(Ink.BORDER, 2);
        pen.arrow(
                new Spot(0, CAPTION + PacketDrawing.laneOf(true, pen.height() - 2 * CAPTION)),
                new Spot(pen.width(), CAPTION + PacketDrawing.laneOf(true, pen.height() - 2 * CAPTION)),
                lane);
        pen.arrow(
                new Spot(pen.width(), CAPTION + PacketDrawing.laneOf(false, pen.height() - 2 * CAPTION)),
                new Spot(0, CAPTION + PacketDrawing.laneOf(false, pen.height() - 2 * CAPTION)),
                lane);
        int near = recording.left().address();
        int far = recording.right().address();
        if (isUnderBoards) {
            // The lanes do not touch the boards, so a post in each machine's colour says whose end it is.
            double depth = pen.height() - 2 * CAPTION;
            pen.box(new Area(0, CAPTION, 3, depth), 0, Brush.fill(Ink.of(near)));
            pen.box(new Area(pen.width() - 3, CAPTION, 3, depth), 0, Brush.fill(Ink.of(far)));
        }
        pen.write(words.get("wire.keys.right", near), top, Align.LEFT, Lettering.bold(size, Ink.of(near)));
        pen.write(
                latencyLabel(recording.wire(), moment.micros(), words),
                top,
                Align.RIGHT,
                Lettering.plain(size, Ink.MUTED));
        pen.write(
                recording.kind().hasPeers() ? words.get("wire.keys.left", far) : words.get("wire.positions", near),
                new Area(top.x(), pen.height() - CAPTION, top.width(), CAPTION),
                Align.RIGHT,
                Lettering.bold(size, recording.kind().hasPeers() ? Ink.of(far) : Ink.STATESYNC));
        if (stops.size() > 2) {
            pen.box(new Area(pen.width() / 2 - 1, CAPTION, 2, pen.height() - 2 * CAPTION), 0, Brush.fill(Ink.MUTED));
            pen.tag(
                    new StageLabels(recording, words).machine(stops.get(1)),
                    new Spot(pen.width() / 2, pen.height() / 2),
                    10,
                    Ink.MUTED);
        }
        return pen.panel();
    }

    private boolean standsOut(Flight flight) {
        return moment.journey().map(journey -> journey.includes(flight)).orElseGet(() -> blamed.contains(flight.id()));
    }

    /** The packets that the machines are frozen for at this moment. */
    private List<PacketId> blamedPackets() {
        List<StageEvent> past = recording.events().upTo(moment.micros());
        // Each machine is in one freeze at most, and nothing else happens to a frozen machine.
        return past.subList(Math.max(0, past.size() - 2), past.size()).stream()
                .filter(event ->
                        moment.micros() < event.micros() + recording.tick().microsOf(event.ticks()))
                .flatMap(event -> event.packet().stream())
                .toList();
    }

    private static String latencyLabel(WireRecord wire, long micros, StageWords words) {
        long there = wire.latencyMicrosAt(micros);
        long back = wire.latencyBackMicrosAt(micros);
        if (there != back) {
            return words.get("wire.latency.uneven", there / 1000, back / 1000);
        }
        return words.get(there == wire.latencyMicrosAt(0) ? "wire.latency" : "wire.latency.changed", there / 1000);
    }
}
