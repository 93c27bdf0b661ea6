package synclab.stage.internal.scene;

import java.util.List;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.Flight;
import synclab.stage.internal.recording.WireRecord;
import synclab.stage.internal.words.StageWords;

/** Draws one packet on the wire, with what it carries. */
final class PacketDrawing {
    private static final double NOSE = 7;

    private final RowMoment moment;
    private final StageWords words;
    private final Pen pen;
    private final double size;
    private final double height;
    private final Flight flight;
    private final boolean standsOut;
    private final boolean rightward;
    private final Ink ink;

    PacketDrawing(RowMoment moment, Pen pen, double size, Flight flight, boolean standsOut) {
        this.moment = moment;
        this.words = moment.words();
        this.pen = pen;
        this.size = size;
        this.height = Math.floor(Math.min(size * 2, pen.height() / 4 - 2));
        this.flight = flight;
        this.standsOut = standsOut;
        this.rightward = flight.end() > flight.start();
        this.ink = flight.load() instanceof Flight.Inputs keys ? Ink.of(keys.player()) : Ink.STATESYNC;
    }

    /** How far down a panel of this height a lane runs. */
    static double laneOf(boolean rightward, double panelHeight) {
        return Math.round(panelHeight * (rightward ? 0.25 : 0.75));
    }

    void draw() {
        // Packets that would overlap take two tracks in turn. If that is not enough, only some are labelled.
        double room = (flight.load() instanceof Flight.State ? 11.2 : 5.6) * size;
        double length = Math.abs(flight.end() - flight.start()) * pen.width() - room;
        double spacing = length * moment.recording().tick().longestMicros() / Math.max(1, flight.usualMicros());
        int labelEvery = (int) Math.ceil(room / Math.max(0.1, 2 * spacing));
        double track = spacing >= room ? 0 : (flight.ordinal() / labelEvery % 2 - 0.5) * (height + 2);
        double travelled = room / 2 + flight.shareAt(moment.micros()) * length;
        Spot onLane = new Spot(
                flight.start() * pen.width() + (rightward ? travelled : -travelled), laneOf(rightward, pen.height()));

        boolean dead = flight.dies() && moment.micros() >= flight.stopMicros();
        boolean dimmed = moment.journey().isPresent() && !standsOut;
        boolean labelled = standsOut || labelEvery == 1 || (flight.ordinal() % labelEvery == 0 && !flight.isRepeat());
        if (dimmed) {
            pen.disc(onLane, 3, Brush.fill(dead ? Ink.BAD : ink).faded(0.4));
        } else if (dead) {
            drawDead(onLane.plus(0, track));
        } else if (labelled && flight.load() instanceof Flight.Inputs keys) {
            drawKeys(keys, onLane.plus(0, track));
        } else if (labelled && flight.load() instanceof Flight.State state) {
            String text = state.own()
                    .map(at -> words.get("packet.position", state.ack(), at.x(), at.y()))
                    .orElse(words.get("packet.world"));
            pen.write(text, body(onLane.plus(0, track), text, 0, Brush.fill(ink)), Align.CENTRE, lettering(Ink.PAPER));
        } else {
            pen.disc(onLane, 3, Brush.fill(flight.load() instanceof Flight.Other ? Ink.UNIT : ink));
        }
    }

    /** A frozen machine has no new key, but keeps sending its old ones in case they were lost. Those packets are pale. */
    private void drawKeys(Flight.Inputs keys, Spot at) {
        Area body;
        if (flight.isRepeat()) {
            String text = words.get("packet.again", keys.last());
            body = body(at, text, 0, Brush.fill(ink).faded(0.18));
            pen.write(text, body, Align.CENTRE, Lettering.plain(size - 1, ink));
        } else {
            String text = String.valueOf(keys.last());
            body = body(at, text, KeyCaps.widthOf(keys.newest(), size) + 2, Brush.fill(ink));
            pen.write(text, body.inset(5), Align.LEFT, lettering(Ink.PAPER));
            KeyCaps.sign(pen, keys.newest(), new Spot(body.right() - size / 2 - 5, at.y()), size, Ink.PAPER);
        }
        if (moment.parts().contains(StagePart.FOLLOW)) {
            pen.link(body, keys.player(), keys.last() - moment.recording().numberOffsetOf(keys.player()));
        }
    }

    /** Draws a packet's body, wide enough for a text and something beside it. */
    private Area body(Spot at, String text, double beside, Brush brush) {
        Area body = Area.around(at, lettering(ink).widthOf(text) + beside + 10, height);
        if (standsOut) {
            pen.outline(withNose(body.inset(-3), rightward), Brush.fill(Ink.STALL));
        }
        if (brush.opacity() < 1) {
            pen.outline(withNose(body, rightward), Brush.fill(Ink.PAPER));
        }
        pen.outline(withNose(body, rightward), brush);
        return body;
    }

    /** A dead packet is crossed out, and drops between the lanes on its sender's side. Its words keep its colour. */
    private void drawDead(Spot at) {
        String what = flight.load() instanceof Flight.Inputs keys
                ? words.get("packet.key", keys.last())
                : words.get(flight.load() instanceof Flight.State ? "packet.snapshot" : "packet.other");
        String label = words.get(
                switch (flight.fate()) {
                    case CORRUPTED -> "packet.corrupt";
                    case NAT_DROPPED -> "packet.nat_dropped";
                    default -> "packet.lost";
                },
                what);
        double width = lettering(ink).widthOf(label) + size + 16;
        double age = (moment.micros() - flight.stopMicros()) / (double) WireRecord.DYING_MICROS;
        Spot rest = new Spot(at.x() + (rightward ? -1 : 1) * (width / 2 + 4), pen.height() / 2);
        Spot fallen = at.toward(rest, Math.min(1, 6 * age));
        double x = Math.max(width / 2 + 3, Math.min(fallen.x(), pen.width() - width / 2 - 3));
        Area body = Area.around(new Spot(x, fallen.y()), width, height);
        if (standsOut) {
            pen.box(body.inset(-3), 8, Brush.fill(Ink.STALL));
        }
        pen.box(body, 5, Brush.fill(Ink.PAPER));
        pen.box(body, 5, Brush.line(Ink.BAD, 1.5));
        pen.cross(new Spot(body.x() + 5 + size / 2, body.centre().y()), size / 3, Brush.line(Ink.BAD, 2));
        pen.write(label, body.inset(5), Align.RIGHT, lettering(ink));
    }

    private Lettering lettering(Ink colour) {
        return Lettering.bold(size - 0.5, colour);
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
}
