package synclab.ui.internal.lens;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.recording.TrafficLog;

/** Draws the players in a ring round the server, relay or host, with a line for each link. */
final class TopologyDiagram extends PictureCanvas<TopologyDiagram.LinksPicture> {
    record LinksPicture(int seats, OptionalInt hub, List<TrafficLog.NodePair> links, List<Integer> gone) {
        /** The links that are in use at a moment. */
        static LinksPicture of(Recording recording, long micros) {
            List<Integer> gone = IntStream.rangeClosed(1, recording.seats())
                    .filter(player -> recording.hasLeft(player, micros))
                    .boxed()
                    .toList();
            List<TrafficLog.NodePair> links = recording.traffic().linksAt(micros).stream()
                    // The rendezvous is no part of the game's shape. The NAT view draws it.
                    .filter(link -> link.lower() > 0 || !recording.nats().hasRendezvous())
                    .filter(link -> !gone.contains(link.lower()) && !gone.contains(link.higher()))
                    .toList();
            return new LinksPicture(recording.seats(), recording.hubAt(micros), links, gone);
        }
    }

    private static final double LARGEST_RADIUS = 10;

    @Override
    public void paint(GraphicsContext pen, LinksPicture picture, double width, double height) {
        int hub = picture.hub().orElse(Integer.MIN_VALUE);
        List<Integer> ring = IntStream.rangeClosed(1, picture.seats())
                .filter(player -> player != hub)
                .boxed()
                .toList();
        Point2D centre = new Point2D(width / 2, height / 2);
        double reach = Math.min(width, height) / 2 - LARGEST_RADIUS - 3;
        IntFunction<Point2D> place = node -> {
            double angle = Math.PI + 2 * Math.PI * ring.indexOf(node) / ring.size();
            return node == hub ? centre : centre.add(reach * Math.cos(angle), reach * Math.sin(angle));
        };
        pen.setStroke(Palette.of(Ink.MUTED).deriveColor(0, 1, 1, picture.links().size() > 200 ? 0.12 : 0.7));
        for (TrafficLog.NodePair link : picture.links()) {
            Point2D from = place.apply(link.lower());
            Point2D to = place.apply(link.higher());
            pen.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
        }
        pen.setTextAlign(TextAlignment.CENTER);
        pen.setFont(Palette.bold(11));
        double radius = Math.min(LARGEST_RADIUS, Math.PI * reach / Math.max(1, ring.size()) - 0.5);
        ring.forEach(player -> paintPlayer(
                pen, player, place.apply(player), radius, picture.gone().contains(player)));
        if (picture.hub().isPresent()) {
            boolean gone = picture.gone().contains(hub);
            pen.setFill(gone ? Palette.of(Ink.BAD) : Palette.player(hub));
            pen.fillRoundRect(centre.getX() - 29, centre.getY() - 10, 58, 20, 8, 8);
            pen.setFill(Palette.of(Ink.PAPER));
            pen.fillText(gone ? "✕" : Units.machine(hub, hub > 0), centre.getX(), centre.getY(), 54);
        }
    }

    private static void paintPlayer(GraphicsContext pen, int player, Point2D at, double radius, boolean gone) {
        pen.setFill(gone ? Palette.of(Ink.BORDER) : Palette.player(player));
        pen.fillOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
        if (radius >= 7) {
            pen.setFill(gone ? Palette.of(Ink.INK) : Palette.of(Ink.PAPER));
            pen.fillText(gone ? "✕" : String.valueOf(player), at.getX(), at.getY());
        }
    }
}
