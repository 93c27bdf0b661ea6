package synclab.stage.internal.scene;

import java.util.List;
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
    private static final double NARROW_CLOCK_WIDTH = 72;
    private static final double EASY_LINE = 28;

    /** On a phone a hop's words may take several lines, each of this height. */
    private static final double NARROW_LINE = 14;

    private static final double NARROW_SIZE = 12;
    private static final double NARROW_GAP = 9;

    /** From the right machine's line to the panel's edge, and from either line to the words. */
    private static final double EDGE = 8;

    private static final double INDENT = 14;

    private final RowMoment moment;
    private final Journey journey;
    private final Pen pen;
    private final double size;
    private final boolean isNarrow;
    private final double evenLine;
    private final double clockWidth;
    private final double leftLine;
    private final double rightLine;

    JourneyDrawing(RowMoment moment, Journey journey, RowLayout layout) {
        this.moment = moment;
        this.journey = journey;
        this.pen = new Pen("journey", layout.instruments());
        this.isNarrow = layout.isNarrow();
        this.evenLine = Math.min(36, pen.height() / journey.hops().size());
        this.size = isNarrow ? NARROW_SIZE : Math.min(layout.textSize(), Math.floor(evenLine - 7));
        this.clockWidth = isNarrow ? NARROW_CLOCK_WIDTH : CLOCK_WIDTH;
        this.leftLine = layout.isDeep() ? layout.leftBoard().width() / 2 : clockWidth;
        this.rightLine = pen.width() - (layout.isDeep() ? leftLine : EDGE);
    }

    static double wideHeightOf(Journey journey) {
        return EASY_LINE * journey.hops().size();
    }

    static double narrowHeightOf(RowMoment moment, Journey journey, double width) {
        return journey.hops().stream()
                .mapToDouble(hop -> NARROW_GAP
                        + NARROW_LINE * narrowLines(moment, journey, hop, width).size())
                .sum();
    }

    Panel panel() {
        double depth = isNarrow ? pen.height() : evenLine * journey.hops().size();
        pen.box(new Area(leftLine - 1, 0, 2, depth), 0, Brush.fill(Ink.BORDER));
        pen.box(new Area(rightLine - 1, 0, 2, depth), 0, Brush.fill(Ink.BORDER));
        double top = 0;
        for (Journey.Hop hop : journey.hops()) {
            List<String> lines =
                    isNarrow ? narrowLines(moment, journey, hop, pen.width()) : List.of(textOf(moment, journey, hop));
            double line = isNarrow ? NARROW_GAP + NARROW_LINE * lines.size() : evenLine;
            draw(hop, lines, top, line);
            top += line;
        }
        return pen.panel();
    }

    /** The words are measured in bold, so that they break at the same places before and after they light up. */
    private static List<String> narrowLines(RowMoment moment, Journey journey, Journey.Hop hop, double width) {
        return Lettering.bold(NARROW_SIZE, Ink.INK)
                .linesOf(textOf(moment, journey, hop), width - NARROW_CLOCK_WIDTH - EDGE - 2 * INDENT);
    }

    private static String textOf(RowMoment moment, Journey journey, Journey.Hop hop) {
        boolean readByPeer =
                hop.kind() == Journey.Kind.READ && moment.recording().kind().hasPeers();
        return moment.words()
                .get(
                        "hop." + StageWords.keyOf(hop.kind()) + (readByPeer ? ".peer" : ""),
                        new StageLabels(moment.recording(), moment.words()).machine(hop.node()),
                        journey.number(),
                        hop.packets().size());
    }

    private void draw(Journey.Hop hop, List<String> lines, double top, double line) {
        StageWords words = moment.words();
        boolean reached = hop.micros() <= moment.micros();
        Ink ink = reached ? inkOf(hop.kind()) : Ink.UNIT;
        Lettering lettering = new Lettering(size, reached, reached ? Ink.INK : Ink.UNIT);
        pen.write(
                words.get("hop.time", (hop.micros() - journey.startMicros()) / 1000),
                new Area(leftLine - clockWidth, top, clockWidth - 12, line),
                Align.RIGHT,
                lettering);
        Area between = new Area(leftLine + INDENT, top, rightLine - leftLine - 2 * INDENT, line);
        // The lines of one hop stay together, so that the spare height parts it from the next.
        Area block = isNarrow ? Area.around(between.centre(), between.width(), NARROW_LINE * lines.size()) : between;
        if (hop.packets().isEmpty()) {
            Spot dot = new Spot(xOf(hop.from()), between.centre().y());
            if (hop.kind() == Journey.Kind.READ) {
                KeyCaps.solid(pen, journey.key(), Area.around(dot, size + 6, size + 6), ink);
            } else {
                pen.disc(dot, 6, Brush.fill(ink));
            }
            pen.write(lines, block, hop.from() == 0 ? Align.LEFT : Align.RIGHT, lettering);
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
        pen.write(
                lines,
                Area.around(block.centre().plus(0, -2.5), block.width(), block.height()),
                Align.CENTRE,
                lettering);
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
