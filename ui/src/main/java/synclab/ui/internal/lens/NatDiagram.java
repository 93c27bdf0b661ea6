package synclab.ui.internal.lens;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import synclab.core.Node;
import synclab.net.NatKind;
import synclab.net.NetEvent.Route;
import synclab.net.internal.nat.NatSetup;
import synclab.runner.internal.nat.PairRoutes;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Ink;
import synclab.ui.internal.kit.PictureCanvas;
import synclab.ui.internal.look.Palette;

/**
 * Draws the machines in a ring, each player in the box of its NAT. A direct pair has a straight line, a relayed one
 * bends through the relay, and one with no way through has red dots.
 */
final class NatDiagram extends PictureCanvas<NatDiagram.NatPicture> {
    record Line(PairRoutes.Pair pair, Route route) {}

    /**
     * @param machines the public machine first, if there is one
     * @param dropping the players whose NATs have just dropped a packet
     */
    record NatPicture(
            List<Integer> machines, NatSetup setup, List<Line> lines, Set<Integer> dropping, boolean hasRendezvous) {}

    /** In a larger ring there is no room to write the kind of each NAT. */
    private static final int MOST_WITH_WORDS = 5;

    private static final double BOX_WIDTH = 64;
    private static final double BOX_HEIGHT = 34;
    private static final double SMALL_BOX = 22;

    @Override
    public void paint(GraphicsContext pen, NatPicture picture, double width, double height) {
        boolean roomy = picture.machines().size() <= MOST_WITH_WORDS;
        List<Point2D> places = placesOf(picture.machines().size(), roomy, width, height);
        pen.setGlobalAlpha(picture.lines().size() > 200 ? 0.15 : 1);
        for (Line line : picture.lines()) {
            paintLine(pen, line, picture.machines(), places);
        }
        pen.setGlobalAlpha(1);
        pen.setLineDashes();
        pen.setTextAlign(TextAlignment.CENTER);
        for (int index = 0; index < places.size(); index++) {
            int node = picture.machines().get(index);
            if (node > 0) {
                paintPlayer(pen, picture, node, places.get(index), roomy);
            } else {
                paintPublicMachine(pen, node, picture.hasRendezvous(), places.get(index));
            }
        }
    }

    /** A ring with its first place at the top, stretched to fill the canvas. Two machines stand side by side. */
    private static List<Point2D> placesOf(int count, boolean roomy, double width, double height) {
        List<Point2D> ring = IntStream.range(0, count)
                .mapToObj(index -> 2 * Math.PI * index / count + (count == 2 ? Math.PI / 2 : 0))
                .map(angle -> new Point2D(-Math.sin(angle), -Math.cos(angle)))
                .toList();
        double east =
                Math.max(0.5, ring.stream().mapToDouble(Point2D::getX).max().orElse(1));
        double south =
                count == 2 ? 1 : ring.stream().mapToDouble(Point2D::getY).max().orElse(1);
        double margin = (roomy ? BOX_HEIGHT : SMALL_BOX) / 2 + 2;
        return ring.stream()
                .map(at -> new Point2D(
                        width / 2 + at.getX() / east * (width - (roomy ? BOX_WIDTH : SMALL_BOX) - 6) / 2,
                        margin + (at.getY() + 1) / Math.max(1, south + 1) * (height - 2 * margin)))
                .toList();
    }

    private static void paintLine(GraphicsContext pen, Line line, List<Integer> machines, List<Point2D> places) {
        Point2D from = places.get(machines.indexOf(line.pair().lower()));
        Point2D to = places.get(machines.indexOf(line.pair().higher()));
        pen.setLineWidth(line.route() == Route.NONE ? 1.2 : 2);
        pen.setLineDashes(
                switch (line.route()) {
                    case DIRECT -> new double[0];
                    case RELAYED -> new double[] {7, 5};
                    case NONE -> new double[] {1.5, 4};
                });
        pen.setStroke(Palette.of(
                switch (line.route()) {
                    case DIRECT -> Ink.GOOD;
                    case RELAYED -> Ink.INK;
                    case NONE -> Ink.BAD;
                }));
        if (line.route() == Route.RELAYED) {
            Point2D relay = places.get(machines.indexOf(Node.RELAY));
            pen.strokeLine(from.getX(), from.getY(), relay.getX(), relay.getY());
            pen.strokeLine(to.getX(), to.getY(), relay.getX(), relay.getY());
        } else {
            pen.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
        }
    }

    private static void paintPlayer(GraphicsContext pen, NatPicture picture, int player, Point2D at, boolean roomy) {
        NatKind kind = picture.setup().kindAt(player);
        double radius = Math.min(8, 100.0 / picture.machines().size());
        double x = at.getX();
        double y = at.getY();
        if (kind != NatKind.NONE) {
            boolean dropping = picture.dropping().contains(player);
            double height = roomy ? BOX_HEIGHT : 2 * radius + 6;
            double width = roomy ? BOX_WIDTH : height;
            pen.setFill(Palette.of(Ink.PAPER).interpolate(Palette.of(Ink.BAD), dropping ? 0.25 : 0));
            pen.fillRect(x - width / 2, at.getY() - height / 2, width, height);
            pen.setStroke(Palette.of(dropping ? Ink.BAD : Ink.INK));
            pen.setLineWidth(kind == NatKind.SYMMETRIC ? 2.5 : 1);
            pen.strokeRect(x - width / 2, at.getY() - height / 2, width, height);
            if (roomy) {
                pen.setFill(Palette.of(Ink.INK));
                pen.setFont(Palette.plain(10.5));
                pen.fillText(Messages.get("nat.kind." + Messages.keyOf(kind)), x, y + 9, width - 6);
                y -= 6;
            }
        }
        pen.setFill(Palette.player(player));
        pen.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
        if (radius >= 7) {
            pen.setFill(Palette.of(Ink.PAPER));
            pen.setFont(Palette.bold(11));
            pen.fillText(String.valueOf(player), x, y);
        }
    }

    private static void paintPublicMachine(GraphicsContext pen, int node, boolean isRendezvous, Point2D at) {
        double width = isRendezvous ? 130 : 58;
        pen.setFill(Palette.player(node));
        pen.fillRoundRect(at.getX() - width / 2, at.getY() - 10, width, 20, 8, 8);
        pen.setFill(Palette.of(Ink.PAPER));
        pen.setFont(Palette.bold(11));
        pen.fillText(
                isRendezvous ? Messages.get("nat.rendezvous") : Units.machine(node, false),
                at.getX(),
                at.getY(),
                width - 4);
    }
}
