package synclab.stage.internal.scene;

import java.util.ArrayList;
import java.util.Comparator;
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
    private static final double PADDING = 5;
    private static final double DOT = 3;

    private final RowMoment moment;
    private final StageWords words;
    private final Pen pen;
    private final double size;
    private final double height;
    private final Flight flight;
    private final boolean standsOut;
    private final boolean rightward;
    private final Ink ink;
    private final boolean isDead;
    private final boolean wantsLabel;
    private final Spot onLane;
    private final String text;
    private final Area body;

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
        this.isDead = flight.dies() && moment.micros() >= flight.stopMicros();

        // Packets that would overlap take two tracks in turn. If that is not enough, only some are labelled.
        double room = flight.load() instanceof Flight.State ? roomForSnapshot() : 5.6 * size;
        double length = Math.abs(flight.end() - flight.start()) * pen.width() - room;
        double spacing = length * moment.recording().tick().longestMicros() / Math.max(1, flight.usualMicros());
        int labelEvery = (int) Math.ceil(room / Math.max(0.1, 2 * spacing));
        double track = spacing >= room ? 0 : (flight.ordinal() / labelEvery % 2 - 0.5) * (height + 2);
        double travelled = room / 2 + flight.shareAt(moment.micros()) * length;
        this.onLane = new Spot(
                flight.start() * pen.width() + (rightward ? travelled : -travelled), laneOf(rightward, pen.height()));

        boolean hasItsTurn = standsOut || labelEvery == 1 || (flight.ordinal() % labelEvery == 0 && !flight.isRepeat());
        this.wantsLabel = !isDimmed() && (isDead || (hasItsTurn && !(flight.load() instanceof Flight.Other)));
        this.text = !wantsLabel ? "" : isDead ? causeOfDeath() : contents();
        double width = lettering(ink).widthOf(text) + widthOfSign() + 2 * PADDING;
        Spot onTrack = onLane.plus(0, track);
        this.body = Area.around(isDead ? fallenFrom(onTrack, width) : onTrack, width, height);
    }

    /** How far down a panel of this height a lane runs. */
    static double laneOf(boolean rightward, double panelHeight) {
        return Math.round(panelHeight * (rightward ? 0.25 : 0.75));
    }

    /** Draws these packets so that no label covers another. One whose place is taken is only a dot. */
    static void drawAll(List<PacketDrawing> packets) {
        List<PacketDrawing> byRank = new ArrayList<>(packets);
        byRank.sort(Comparator.comparing((PacketDrawing packet) -> !packet.standsOut)
                .thenComparing(packet -> !packet.isDead)
                .thenComparing(packet -> -packet.rank()));
        List<PacketDrawing> labelled = new ArrayList<>();
        for (PacketDrawing packet : byRank) {
            if (packet.wantsLabel && isClear(packet.body, labelled)) {
                labelled.add(packet);
            }
        }
        for (PacketDrawing packet : packets) {
            // A dot that shows from under a label would look like a part of it.
            if (!labelled.contains(packet) && isClear(Area.around(packet.onLane, 2 * DOT, 2 * DOT), labelled)) {
                packet.drawDot();
            }
        }
        packets.stream().filter(labelled::contains).forEach(PacketDrawing::drawLabel);
    }

    private static boolean isClear(Area area, List<PacketDrawing> labelled) {
        return labelled.stream().noneMatch(packet -> packet.body.overlaps(area));
    }

    /**
     * The newest loss comes first. Of live packets, those of every second tick beat those between them, and so on up.
     * That thins a crowd evenly, and labels do not blink as they would if the first or last on the wire always won.
     */
    private long rank() {
        long tick = moment.recording().tick().ticksIn(flight.sentMicros());
        return isDead ? flight.stopMicros() : tick & -tick;
    }

    /** It is the same for a whole run, so that all snapshots fly at one speed. */
    private double roomForSnapshot() {
        Area field = moment.recording().field().bounds();
        String longest = words.get("packet.position", 999, field.right() - 1, field.bottom() - 1);
        return Math.max(11.2 * size, lettering(ink).widthOf(longest) + 3 * PADDING);
    }

    private boolean isDimmed() {
        return moment.journey().isPresent() && !standsOut;
    }

    private String contents() {
        if (flight.load() instanceof Flight.Inputs keys) {
            return flight.isRepeat() ? words.get("packet.again", keys.last()) : String.valueOf(keys.last());
        }
        return flight.load() instanceof Flight.State state
                ? state.own()
                        .map(at -> words.get("packet.position", state.ack(), at.x(), at.y()))
                        .orElse(words.get("packet.world"))
                : "";
    }

    private String causeOfDeath() {
        String what = flight.load() instanceof Flight.Inputs keys
                ? words.get("packet.key", keys.last())
                : words.get(flight.load() instanceof Flight.State ? "packet.snapshot" : "packet.other");
        return words.get(
                switch (flight.fate()) {
                    case CORRUPTED -> "packet.corrupt";
                    case NAT_DROPPED -> "packet.nat_dropped";
                    default -> "packet.lost";
                },
                what);
    }

    /** The room for the cross or the key beside the words. */
    private double widthOfSign() {
        if (isDead) {
            return size + 6;
        }
        return flight.load() instanceof Flight.Inputs keys && !flight.isRepeat()
                ? KeyCaps.widthOf(keys.newest(), size) + 2
                : 0;
    }

    /** A dead packet drops between the lanes, out of the next one's way, and then slides to its sender's side. */
    private Spot fallenFrom(Spot at, double width) {
        double age = (moment.micros() - flight.stopMicros()) / (double) WireRecord.DYING_MICROS;
        double dropped = Math.min(1, 16 * age);
        double slid = Math.max(0, Math.min(8 * age - 0.5, 1));
        double x = at.x() + (rightward ? -slid : slid) * (width / 2 + 4);
        return new Spot(
                Math.max(width / 2 + 3, Math.min(x, pen.width() - width / 2 - 3)),
                at.y() + dropped * (pen.height() / 2 - at.y()));
    }

    private void drawDot() {
        if (isDimmed()) {
            pen.disc(onLane, DOT, Brush.fill(isDead ? Ink.BAD : ink).faded(0.4));
        } else if (isDead) {
            pen.cross(onLane, DOT, Brush.line(Ink.BAD, 2));
        } else {
            pen.disc(onLane, DOT, Brush.fill(flight.load() instanceof Flight.Other ? Ink.UNIT : ink));
        }
    }

    private void drawLabel() {
        if (isDead) {
            drawDead();
        } else if (flight.load() instanceof Flight.Inputs keys) {
            drawKeys(keys);
        } else {
            drawBody(Brush.fill(ink));
            pen.write(text, body, Align.CENTRE, lettering(Ink.PAPER));
        }
    }

    /** A frozen machine has no new key, but keeps sending its old ones in case they were lost. Those packets are pale. */
    private void drawKeys(Flight.Inputs keys) {
        if (flight.isRepeat()) {
            drawBody(Brush.fill(ink).faded(0.18));
            pen.write(text, body, Align.CENTRE, Lettering.plain(size - 1, ink));
        } else {
            drawBody(Brush.fill(ink));
            pen.write(text, body.inset(PADDING), Align.LEFT, lettering(Ink.PAPER));
            Spot sign =
                    new Spot(body.right() - size / 2 - PADDING, body.centre().y());
            KeyCaps.sign(pen, keys.newest(), sign, size, Ink.PAPER);
        }
        if (moment.parts().contains(StagePart.FOLLOW)) {
            pen.link(body, keys.player(), keys.last() - moment.recording().numberOffsetOf(keys.player()));
        }
    }

    private void drawBody(Brush brush) {
        if (standsOut) {
            pen.outline(withNose(body.inset(-3), rightward), Brush.fill(Ink.STALL));
        }
        if (brush.opacity() < 1) {
            pen.outline(withNose(body, rightward), Brush.fill(Ink.PAPER));
        }
        pen.outline(withNose(body, rightward), brush);
    }

    /** A dead packet is crossed out. Its words keep its colour. */
    private void drawDead() {
        if (standsOut) {
            pen.box(body.inset(-3), 8, Brush.fill(Ink.STALL));
        }
        pen.box(body, 5, Brush.fill(Ink.PAPER));
        pen.box(body, 5, Brush.line(Ink.BAD, 1.5));
        pen.cross(new Spot(body.x() + PADDING + size / 2, body.centre().y()), size / 3, Brush.line(Ink.BAD, 2));
        pen.write(text, body.inset(PADDING), Align.RIGHT, lettering(ink));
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
