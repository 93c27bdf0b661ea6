package synclab.ui.internal.board;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import synclab.core.Position;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.scene.Viewport;
import synclab.stage.internal.things.Playfield;
import synclab.ui.internal.kit.Arrows;
import synclab.ui.internal.look.Palette;

/** Where a field lies on its canvas. */
record GridGeometry(GraphicsContext pen, Viewport view) {
    private static final double SMALLEST_TOKEN = 11;

    Area area() {
        return view.area();
    }

    /** The side of a cell, in pixels. */
    double cell() {
        return view.cell();
    }

    /** The side of a player's square. */
    double token() {
        return Math.max(SMALLEST_TOKEN, cell() - 1);
    }

    double x(Position position) {
        return area().x() + view.pixelOf(Playfield.spotOf(position)).x();
    }

    double y(Position position) {
        return area().y() + view.pixelOf(Playfield.spotOf(position)).y();
    }

    /** The outline of a player's square. */
    void outline(Position at, Color color, boolean dashed) {
        double size = token() + 2;
        pen.setStroke(color);
        pen.setLineWidth(1.3);
        pen.setLineDashes(dashed ? new double[] {3, 3} : new double[0]);
        pen.strokeRoundRect(x(at) - size / 2, y(at) - size / 2, size, size, size / 3, size / 3);
        pen.setLineDashes();
    }

    /** The outline of a coin or a unit. */
    void dashedCircle(Position at, Color color) {
        double radius = Math.max(3, cell() * 0.3);
        pen.setStroke(color);
        pen.setLineWidth(1.3);
        pen.setLineDashes(2, 2);
        pen.strokeOval(x(at) - radius, y(at) - radius, 2 * radius, 2 * radius);
        pen.setLineDashes();
    }

    /** A ring round a place, with a label beside it. */
    void ring(Position at, String label, Color color) {
        double radius = token() * 0.95;
        pen.setStroke(color);
        pen.setLineWidth(2);
        pen.strokeOval(x(at) - radius, y(at) - radius, 2 * radius, 2 * radius);
        pill(label, x(at), y(at) + (y(at) - area().y() > area().height() / 4 ? -1 : 1) * (radius + 10), color);
    }

    void arrow(Position from, Position to, Color color) {
        pen.setStroke(color);
        pen.setFill(color);
        pen.setLineWidth(2);
        Arrows.draw(pen, x(from), y(from), x(to), y(to), 6);
    }

    /** A few words on a coloured ground, centred as near to a point as the board allows. */
    void pill(String text, double x, double y, Color color) {
        Font font = Palette.bold(10.5);
        Text ruler = new Text(text);
        ruler.setFont(font);
        double width = Math.min(area().width() - 4, ruler.getLayoutBounds().getWidth() + 12);
        double centre = Math.max(area().x() + width / 2 + 2, Math.min(x, area().right() - width / 2 - 2));
        pen.setFill(color);
        pen.fillRoundRect(centre - width / 2, y - 8, width, 16, 8, 8);
        pen.setFill(Palette.of(Ink.PAPER));
        pen.setFont(font);
        pen.fillText(text, centre, y, width - 6);
    }
}
