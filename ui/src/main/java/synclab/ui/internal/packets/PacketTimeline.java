package synclab.ui.internal.packets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import synclab.net.Fate;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.kit.Arrows;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.recording.PacketKind;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.recording.WireLog;

/**
 * The last moments of traffic: a lane for each watched machine and the hub, and an arrow for each packet. Now is on
 * the right.
 */
public final class PacketTimeline extends PictureCanvas<PacketTimeline.TrafficPicture> {
    public record TrafficPicture(Recording recording, long micros, Optional<TraceEvent.Packet> chosen) {}

    /** The visible part of one packet's arrow. It is {@code whole} once the packet has arrived or been lost. */
    record Stroke(TraceEvent.Packet packet, Fate fate, Point2D from, Point2D to, boolean whole) {
        double distanceTo(Point2D point) {
            Point2D way = to.subtract(from);
            double share = way.magnitude() == 0 ? 0 : point.subtract(from).dotProduct(way) / way.dotProduct(way);
            return from.add(way.multiply(Math.max(0, Math.min(1, share)))).distance(point);
        }
    }

    private static final double GUTTER = 46;
    private static final double RIGHT = 8;
    private static final double TOP = 7;
    private static final double BOTTOM = 18;
    private static final double REACH = 12;

    /**
     * How many ticks a timeline of two lanes shows. With more lanes it shows half as many, to keep the arrows apart.
     */
    private static final int TICKS_SHOWN = 18;

    /** No packet is in flight for longer: the most latency, plus the most jitter, plus the longest queue, on each of two access links. */
    private static final long LONGEST_FLIGHT_MICROS = 2
            * 1000L
            * (Settings.LATENCY_MS.range().max()
                    + Settings.JITTER_MS.range().max()
                    + Settings.QUEUE_MS.range().max());

    private final List<Stroke> strokes = new ArrayList<>();
    private long now;
    private long window;
    private double right;
    private double bottom;
    private List<Integer> lanes = List.of();

    /** Returns the length of time that the timeline shows. */
    static long windowMicros(Recording recording) {
        Scenario scenario = recording.scenario();
        int ticks = recording.lanes().size() > 2 ? TICKS_SHOWN / 2 : TICKS_SHOWN;
        return Math.max(Clocks.tickOf(scenario).microsOf(ticks), 5 * latencyMicros(recording) / 2);
    }

    /** The latency at the start of the slower way between the first two lanes. */
    private static long latencyMicros(Recording recording) {
        List<Integer> lanes = recording.lanes();
        return lanes.size() < 2
                ? 0
                : Math.max(
                        recording.links().between(lanes.get(0), lanes.get(1), 0).latencyMicros(),
                        recording.links().between(lanes.get(1), lanes.get(0), 0).latencyMicros());
    }

    /** Returns the arrows that were last painted. */
    List<Stroke> strokes() {
        return List.copyOf(strokes);
    }

    /** The packet whose arrow is nearest to a point, if any is near. */
    Optional<TraceEvent.Packet> nearest(double x, double y) {
        Point2D point = new Point2D(x, y);
        return strokes.stream()
                .filter(stroke -> stroke.distanceTo(point) <= REACH)
                // Among arrows that lie on each other, the largest packet is the one with data in it.
                .min(Comparator.<Stroke>comparingLong(stroke -> Math.round(stroke.distanceTo(point)))
                        .thenComparing(stroke -> stroke.fate() == Fate.DELIVERED)
                        .thenComparingInt(stroke -> -stroke.packet().bytes()))
                .map(Stroke::packet);
    }

    @Override
    public void paint(GraphicsContext pen, TrafficPicture moment, double width, double height) {
        Recording recording = moment.recording();
        now = moment.micros();
        window = windowMicros(recording);
        right = width - RIGHT;
        bottom = height - BOTTOM;
        lanes = recording.lanes();
        paintLanes(pen, recording, height);

        strokes.clear();
        for (TraceEvent.Packet packet : recording.packets().between(now - window - LONGEST_FLIGHT_MICROS, now)) {
            if (packet.arrivalMicros().isEmpty()) {
                // It has no arrival, so it is drawn part of the way at its path's usual latency.
                long latency = Math.max(
                        1,
                        recording
                                .links()
                                .between(packet.node(), packet.to(), packet.micros())
                                .latencyMicros());
                addStroke(packet, packet.fate(), latency, packet.fate() == Fate.QUEUE_FULL ? 0.2 : 0.5);
            }
            for (long arrival : packet.arrivalMicros()) {
                // A replayed packet arrives more than once, and only its last arrival is the tamperer's copy.
                Fate fate = recording.wire().fateOf(packet);
                boolean honest = fate == Fate.REPLAYED && arrival < Collections.max(packet.arrivalMicros());
                addStroke(packet, honest ? Fate.DELIVERED : fate, arrival - packet.micros(), 1);
            }
        }
        pen.setTextAlign(TextAlignment.CENTER);
        pen.setGlobalAlpha(moment.chosen().isPresent() ? 0.5 : 1);
        strokes.forEach(stroke -> paintLine(pen, stroke, recording.wire().kindOf(stroke.packet())));
        pen.setGlobalAlpha(1);
        recording.wire().blocks().forEach(span -> paintSpan(pen, span, StatusTone.WARNING));

        for (Stroke stroke : strokes) {
            if (moment.chosen().filter(stroke.packet()::equals).isPresent()) {
                paintChosen(pen, stroke);
            }
        }
        pen.setFont(Palette.bold(12));
        strokes.forEach(stroke -> paintSymbols(pen, stroke, recording.wire().kindOf(stroke.packet())));
        recording.wire().outages().forEach(span -> paintSpan(pen, span, StatusTone.BAD));
    }

    private void paintLanes(GraphicsContext pen, Recording recording, double height) {
        pen.setFont(Palette.plain(10.5));
        for (int node : lanes) {
            pen.setFill(Palette.of(Ink.BORDER));
            pen.fillRect(GUTTER, Math.floor(y(node)), right - GUTTER, 1);
            pen.setFill(Palette.player(node));
            pen.fillText(Units.machine(node, recording.isHost(node)), 0, y(node), GUTTER - 4);
        }
        pen.setFill(Palette.of(Ink.MUTED));
        pen.fillText(Messages.get("packets.ago", window / 1000), GUTTER, height - 7);
        pen.setTextAlign(TextAlignment.RIGHT);
        pen.fillText(Messages.get("packets.now"), right + RIGHT / 2, height - 7);
        pen.fillRect(Math.floor(right), TOP - 4, 1, bottom - TOP + 8);
    }

    /** Adds a packet's arrow, if it is in view. {@code reach} is the share of the way that the packet travels. */
    private void addStroke(TraceEvent.Packet packet, Fate fate, long flight, double reach) {
        long age = now - packet.micros();
        if (age - reach * flight <= window) {
            double first = flight == 0 ? 0 : Math.max(0, (age - window) / (double) flight);
            double last = flight == 0 ? reach : Math.min(reach, age / (double) flight);
            strokes.add(
                    new Stroke(packet, fate, along(packet, flight, first), along(packet, flight, last), last == reach));
        }
    }

    private static void paintLine(GraphicsContext pen, Stroke stroke, PacketKind kind) {
        TraceEvent.Packet packet = stroke.packet();
        boolean harmed = stroke.fate() != Fate.DELIVERED;
        Color color = harmed ? Palette.of(Ink.BAD) : Palette.player(packet.node());
        boolean usual = !harmed && kind.symbol.isEmpty();
        pen.setStroke(color.deriveColor(0, 1, 1, usual ? 0.55 : 1));
        pen.setFill(color);
        pen.setLineWidth(usual ? 1 : 1.6);
        pen.setLineDashes(kind == PacketKind.ACK ? new double[] {1, 4} : new double[0]);
        if (kind == PacketKind.ACK || packet.arrivalMicros().isEmpty()) {
            pen.strokeLine(
                    stroke.from().getX(),
                    stroke.from().getY(),
                    stroke.to().getX(),
                    stroke.to().getY());
        } else {
            Arrows.draw(
                    pen,
                    stroke.from().getX(),
                    stroke.from().getY(),
                    stroke.to().getX(),
                    stroke.to().getY(),
                    5);
        }
        pen.setLineDashes();
    }

    private static void paintChosen(GraphicsContext pen, Stroke stroke) {
        pen.setStroke(Palette.of(Ink.INK));
        pen.setFill(Palette.of(Ink.INK));
        pen.setLineWidth(3);
        Arrows.draw(
                pen,
                stroke.from().getX(),
                stroke.from().getY(),
                stroke.to().getX(),
                stroke.to().getY(),
                10);
        pen.fillOval(stroke.from().getX() - 4, stroke.from().getY() - 4, 8, 8);
    }

    /** Draws the symbol for a packet's kind near the start of its arrow, and the one for its fate near the end. */
    private static void paintSymbols(GraphicsContext pen, Stroke stroke, PacketKind kind) {
        TraceEvent.Packet packet = stroke.packet();
        Point2D way = stroke.to().subtract(stroke.from());
        paintSymbol(pen, kind.symbol, stroke.from().add(way.multiply(0.25)), Palette.player(packet.node()));
        if (stroke.whole()) {
            boolean dies = packet.arrivalMicros().isEmpty() || stroke.fate() == Fate.NAT_DROPPED;
            Point2D at = stroke.from().add(way.multiply(dies ? 1 : 0.65));
            paintSymbol(pen, PacketKind.symbolOf(stroke.fate()), at, Palette.of(Ink.BAD));
        }
    }

    private static void paintSymbol(GraphicsContext pen, String symbol, Point2D at, Color color) {
        if (!symbol.isEmpty()) {
            pen.setFill(Palette.of(Ink.PAPER));
            pen.fillOval(at.getX() - 6, at.getY() - 6, 12, 12);
            pen.setFill(color);
            pen.fillText(symbol, at.getX(), at.getY());
        }
    }

    /** A bar along the machine's lane, with its meaning in words if they fit. */
    private void paintSpan(GraphicsContext pen, WireLog.Span span, StatusTone tone) {
        if (span.fromMicros() >= now || span.toMicros() <= now - window) {
            return;
        }
        long until = Math.min(now, span.toMicros());
        double west = x((double) Math.min(window, now - span.fromMicros()));
        double length = Math.max(2, x((double) (now - until)) - west);
        pen.setFill(Palette.of(Ink.PAPER).interpolate(tone.color(), 0.25));
        pen.fillRect(west, y(span.node()) - 6, length, 12);
        pen.setFill(tone.ink());
        pen.setFont(Palette.bold(9.5));
        String words = tone == StatusTone.BAD
                ? Messages.get("packets.down", Units.machine(span.peer(), false))
                : Messages.get("packets.held", (until - span.fromMicros()) / 1000);
        pen.fillText(
                length > 55 ? words : tone == StatusTone.BAD ? "✗" : "‖", west + length / 2, y(span.node()), length);
    }

    /** Where a packet is drawn when it has gone this share of its way. */
    private Point2D along(TraceEvent.Packet packet, long flight, double share) {
        return new Point2D(
                x(now - packet.micros() - share * flight),
                y(packet.node()) + share * (y(packet.to()) - y(packet.node())));
    }

    private double x(double ageMicros) {
        return right - ageMicros / window * (right - GUTTER);
    }

    private double y(int node) {
        return TOP + (bottom - TOP) * lanes.indexOf(node) / Math.max(1, lanes.size() - 1);
    }
}
