package synclab.stage.internal.scene;

import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.Pen;
import synclab.stage.internal.picture.Shape.Align;
import synclab.stage.internal.picture.Spot;
import synclab.stage.internal.recording.Flight;
import synclab.stage.internal.recording.Journey;
import synclab.stage.internal.words.StageWords;

/** Draws a key's journey as a line down from each machine. Each hop lights up when the playhead reaches it. */
final class JourneyDrawing {
    private static final double CLOCK_WIDTH = 86;

    private final RowMoment moment;
    private final Journey journey;
    private final Pen pen;
    private final double size;
    private final double line;
    private final double leftLine;
    private final double rightLine;

    JourneyDrawing(RowMoment moment, Journey journey, RowLayout layout) {
        this.moment = moment;
        this.journey = journey;
        this.pen = new Pen("journey", layout.instruments());
        this.line = Math.min(36, pen.height() / journey.hops().size());
        this.size = Math.min(layout.textSize(), Math.floor(line - 7));
        this.leftLine = layout.isDeep() ? layout.leftBoard().width() / 2 : CLOCK_WIDTH;
        this.rightLine = pen.width() - (layout.isDeep() ? leftLine : 8);
    }

    Panel panel() {
        double depth = line * journey.hops().size();
        pen.box(new Area(leftLine - 1, 0, 2, depth), 0, Brush.fill(Ink.BORDER));
        pen.box(new Area(rightLine - 1, 0, 2, depth), 0, Brush.fill(Ink.BORDER));
        for (int index = 0; index < journey.hops().size(); index++) {
            draw(journey.hops().get(index), index * line);
        }
        return pen.panel();
    }

    private void draw(Journey.Hop hop, double top) {
        StageWords words = moment.words();
        boolean reached = hop.micros() <= moment.micros();
        Ink ink = reached ? inkOf(hop.kind()) : Ink.UNIT;
        Lettering lettering = new Lettering(size, reached, reached ? Ink.INK : Ink.UNIT);
        pen.write(
                words.get("hop.time", (hop.micros() - journey.startMicros()) / 1000),
                new Area(leftLine - CLOCK_WIDTH, top, CLOCK_WIDTH - 12, line),
                Align.RIGHT,
                lettering);
        String text = words.get(
                "hop." + StageWords.keyOf(hop.kind())
                        + (hop.kind() == Journey.Kind.READ
                                        && moment.recording().kind().hasPeers()
                                ? ".peer"
                                : ""),
                new StageLabels(moment.recording(), words).machine(hop.node()),
                journey.number(),
                hop.packets().size());
        Area between = new Area(leftLine + 14, top, rightLine - leftLine - 28, line);
        if (hop.packets().isEmpty()) {
            Spot dot = new Spot(xOf(hop.from()), between.centre().y());
            if (hop.kind() == Journey.Kind.READ) {
                KeyCaps.solid(pen, journey.key(), Area.around(dot, size + 6, size + 6), ink);
            } else {
                pen.disc(dot, 6, Brush.fill(ink));
            }
            pen.write(text, between, hop.from() == 0 ? Align.LEFT : Align.RIGHT, lettering);
            return;
        }
        Flight packet = hop.packets().get(0);
        Spot from = new Spot(xOf(packet.start()), top + line - 4);
        Spot to = new Spot(xOf(packet.end()), from.y());
        if (packet.dies()) {
            pen.line(from, from.toward(to, 0.5), Brush.line(ink, 2).dashed());
            pen.cross(from.toward(to, 0.5), 3, Brush.line(ink, 2));
        } else {
            pen.arrow(from, to, Brush.line(ink, 2));
        }
        pen.write(text, new Area(between.x(), top, between.width(), line - 5), Align.CENTRE, lettering);
    }

    private Ink inkOf(Journey.Kind kind) {
        return switch (kind) {
            case KEY_LOST, SNAPSHOT_LOST, GUESSED_WRONG, CORRECTED -> Ink.BAD;
            case APPLIED, SNAPSHOT_ARRIVES -> Ink.STATESYNC;
            default -> Ink.of(journey.player());
        };
    }

    private double xOf(double placeOnWire) {
        return leftLine + placeOnWire * (rightLine - leftLine);
    }
}
