package synclab.stage.internal.scene;

import java.util.List;
import java.util.Optional;
import synclab.net.Fate;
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
    private static final double NOSE = 7;

    private final RowMoment moment;
    private final StageRecording recording;
    private final StageWords words;
    private final Area area;
    private final double size;
    private final double packetHeight;
    private final Optional<PacketId> blamed;

    WireDrawing(RowMoment moment, RowLayout layout) {
        this.moment = moment;
        this.recording = moment.recording();
        this.words = moment.words();
        this.area = layout.wire();
        this.size = layout.isDeep() ? 13 : 11.5;
        this.packetHeight = Math.floor(Math.min(size * 2, (area.height() - 2 * CAPTION) / 4 - 2));
        this.blamed = blamedPacket();
    }

    /** The lanes seldom change and the packets always do, so they are separate panels. */
    List<Panel> panels() {
        Pen pen = new Pen("packets", new Area(area.x(), area.y() + CAPTION, area.width(), area.height() - 2 * CAPTION));
        // The run ends as soon as it has settled, and what is in the air then would hang there.
        List<Flight> flights = recording.hasEndedBy(moment.micros())
                ? List.of()
                : recording.wire().flightsAt(moment.micros());
        flights.stream().filter(flight -> !standsOut(flight)).forEach(flight -> draw(pen, flight));
        flights.stream().filter(this::standsOut).forEach(flight -> draw(pen, flight));
        return List.of(lanes(), pen.panel());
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
        pen.arrow(new Spot(0, CAPTION + laneOf(true)), new Spot(pen.width(), CAPTION + laneOf(true)), lane);
        pen.arrow(new Spot(pen.width(), CAPTION + laneOf(false)), new Spot(0, CAPTION + laneOf(false)), lane);
        int near = recording.left().address();
        int far = recording.right().address();
        pen.write(words.get("wire.keys.right", near), top, Align.LEFT, Lettering.bold(size, Ink.of(near)));
        pen.write(
                words.get("wire.latency", recording.wire().latencyMicrosAt(moment.micros()) / 1000),
                top,
                Align.RIGHT,
                Lettering.plain(size, Ink.MUTED));
        pen.write(
                recording.kind().hasPeers() ? words.get("wire.keys.left", far) : words.get("wire.positions"),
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

    private void draw(Pen pen, Flight flight) {
        long micros = moment.micros();
        boolean dead = flight.dies() && micros >= flight.stopMicros();
        Lettering lettering = Lettering.bold(size - 0.5, Ink.PAPER);
        String text = textOf(flight.load());
        double width = text.isEmpty()
                ? 8
                : lettering.widthOf(text) + 12 + (flight.load() instanceof Flight.Inputs ? size + 2 : 0);

        // Packets that would overlap take two tracks in turn. If that is not enough, only some are labelled.
        double length = Math.abs(flight.end() - flight.start()) * pen.width() - width - NOSE;
        double spacing = length * recording.tickMicros() / Math.max(1, flight.usualMicros());
        double room = (flight.load() instanceof Flight.State ? 10 : 4.9) * size;
        int labelEvery = (int) Math.ceil(room / Math.max(0.1, 2 * spacing));
        boolean rightward = flight.end() > flight.start();
        double track = spacing >= room ? 0 : (flight.ordinal() / labelEvery % 2 - 0.5) * (packetHeight + 2);
        double travelled = width / 2 + flight.shareAt(micros) * length;
        Spot at = new Spot(
                flight.start() * pen.width() + (rightward ? travelled : -travelled), laneOf(rightward) + track);

        Ink ink = flight.load() instanceof Flight.Inputs keys ? Ink.of(keys.player()) : Ink.STATESYNC;
        boolean dimmed = moment.journey().isPresent() && !standsOut(flight);
        if (dead && !dimmed) {
            drawDeath(pen, flight, at, ink);
        } else if (text.isEmpty() || dimmed || (flight.ordinal() % labelEvery != 0 && !standsOut(flight))) {
            Brush dot = Brush.fill(dead ? Ink.BAD : text.isEmpty() ? Ink.UNIT : ink);
            pen.disc(new Spot(at.x(), laneOf(rightward)), 3, dot.faded(dimmed ? 0.4 : 1));
        } else {
            Area body = Area.around(at, width, packetHeight);
            if (standsOut(flight)) {
                pen.outline(withNose(body.inset(-3), rightward), Brush.fill(Ink.STALL));
            }
            pen.outline(withNose(body, rightward), Brush.fill(ink));
            if (flight.load() instanceof Flight.Inputs keys) {
                pen.write(text, body.inset(5), Align.LEFT, lettering);
                KeyCaps.sign(pen, keys.newest(), new Spot(body.right() - size / 2 - 5, at.y()), size, Ink.PAPER);
                if (moment.parts().contains(StagePart.FOLLOW)) {
                    pen.link(body, keys.player(), keys.last() - recording.numberOffset());
                }
            } else {
                pen.write(text, body, Align.CENTRE, lettering);
            }
        }
    }

    /** A packet points the way that it flies, which the arrow on its key need not. */
    private static List<Spot> withNose(Area body, boolean rightward) {
        double tail = rightward ? body.x() : body.right();
        double front = rightward ? body.right() - 2 : body.x() + 2;
        return List.of(
                new Spot(tail, body.y()),
                new Spot(front, body.y()),
                new Spot(front + (rightward ? NOSE : -NOSE), body.centre().y()),
                new Spot(front, body.bottom()),
                new Spot(tail, body.bottom()));
    }

    /** A dead packet is crossed out where it died, and drops off its lane. Its words keep its sender's colour. */
    private void drawDeath(Pen pen, Flight flight, Spot at, Ink senders) {
        double age = (moment.micros() - flight.stopMicros()) / (double) WireRecord.DYING_MICROS;
        String what = flight.load() instanceof Flight.Inputs keys
                ? words.get("packet.key", keys.last())
                : words.get(flight.load() instanceof Flight.State ? "packet.snapshot" : "packet.other");
        String label = words.get(flight.fate() == Fate.CORRUPTED ? "packet.corrupt" : "packet.lost", what);
        Spot fallen = at.toward(new Spot(at.x(), pen.height() / 2), Math.min(1, 4 * age));
        Lettering lettering = Lettering.bold(size - 0.5, senders);
        double width = lettering.widthOf(label) + size + 16;
        Area body = Area.around(
                new Spot(Math.max(width / 2 + 3, Math.min(fallen.x(), pen.width() - width / 2 - 3)), fallen.y()),
                width,
                packetHeight);
        if (standsOut(flight)) {
            pen.box(body.inset(-3), 8, Brush.fill(Ink.STALL));
        }
        pen.box(body, 5, Brush.fill(Ink.PAPER));
        pen.box(body, 5, Brush.line(Ink.BAD, 1.5));
        pen.cross(new Spot(body.x() + 5 + size / 2, body.centre().y()), size / 3, Brush.line(Ink.BAD, 2));
        pen.write(label, body.inset(5), Align.RIGHT, lettering);
    }

    private String textOf(Flight.Load load) {
        if (load instanceof Flight.Inputs keys) {
            return String.valueOf(keys.last());
        } else if (load instanceof Flight.State state) {
            return state.own()
                    .map(at -> words.get("packet.position", state.ack(), at.x(), at.y()))
                    .orElse(words.get("packet.world"));
        }
        return "";
    }

    /** The height of a lane among the packets. */
    private double laneOf(boolean rightward) {
        return Math.round((area.height() - 2 * CAPTION) * (rightward ? 0.25 : 0.75));
    }

    private boolean standsOut(Flight flight) {
        return moment.journey()
                .map(journey -> journey.includes(flight))
                .orElseGet(() -> blamed.equals(Optional.of(flight.id())));
    }

    /** The packet that a machine is frozen for at this moment. */
    private Optional<PacketId> blamedPacket() {
        List<StageEvent> past = recording.events().upTo(moment.micros());
        // Each machine is in one freeze at most, and nothing else happens to a frozen machine.
        return past.subList(Math.max(0, past.size() - 2), past.size()).stream()
                .filter(event -> moment.micros() < event.micros() + event.ticks() * recording.tickMicros())
                .flatMap(event -> event.packet().stream())
                .reduce((earlier, later) -> later);
    }
}
