package synclab.ui.internal.painter;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Shape;
import synclab.ui.internal.look.Palette;

/** Paints the shapes that the stage module draws. */
public final class ShapePainter {
    private record FontKey(double size, boolean isBold) {}

    /** Looking a font up is slow, and a picture uses only a few. */
    private static final Map<FontKey, Font> FONTS = new HashMap<>();

    private static final double[] DASHES = {3, 5};
    private static final double[] SOLID = {};

    private ShapePainter() {}

    public static void paint(GraphicsContext pen, List<Shape> shapes) {
        pen.setLineJoin(StrokeLineJoin.ROUND);
        for (Shape shape : shapes) {
            if (shape instanceof Shape.Box box) {
                paint(pen, box);
            } else if (shape instanceof Shape.Disc disc) {
                paint(pen, disc);
            } else if (shape instanceof Shape.Outline outline) {
                paint(pen, outline);
            } else if (shape instanceof Shape.Caption caption) {
                paint(pen, caption);
            }
        }
    }

    private static void paint(GraphicsContext pen, Shape.Box box) {
        Area area = box.area();
        double arc = 2 * box.cornerRadius();
        if (!dipToFill(pen, box.brush())) {
            pen.strokeRoundRect(area.x(), area.y(), area.width(), area.height(), arc, arc);
        } else if (arc == 0) {
            pen.fillRect(area.x(), area.y(), area.width(), area.height());
        } else {
            pen.fillRoundRect(area.x(), area.y(), area.width(), area.height(), arc, arc);
        }
    }

    private static void paint(GraphicsContext pen, Shape.Disc disc) {
        Area area = Area.around(disc.centre(), 2 * disc.radius(), 2 * disc.radius());
        if (dipToFill(pen, disc.brush())) {
            pen.fillOval(area.x(), area.y(), area.width(), area.height());
        } else {
            pen.strokeOval(area.x(), area.y(), area.width(), area.height());
        }
    }

    private static void paint(GraphicsContext pen, Shape.Outline outline) {
        int count = outline.spots().size();
        double[] xs = new double[count];
        double[] ys = new double[count];
        for (int index = 0; index < count; index++) {
            xs[index] = outline.spots().get(index).x();
            ys[index] = outline.spots().get(index).y();
        }
        if (dipToFill(pen, outline.brush())) {
            pen.fillPolygon(xs, ys, count);
        } else {
            pen.strokePolyline(xs, ys, count);
        }
    }

    private static void paint(GraphicsContext pen, Shape.Caption caption) {
        Lettering lettering = caption.lettering();
        pen.setFill(Palette.of(lettering.ink()));
        pen.setFont(FONTS.computeIfAbsent(
                new FontKey(lettering.size(), lettering.isBold()),
                key -> key.isBold() ? Palette.bold(key.size()) : Palette.plain(key.size())));
        pen.setTextAlign(
                switch (caption.align()) {
                    case LEFT -> TextAlignment.LEFT;
                    case CENTRE -> TextAlignment.CENTER;
                    case RIGHT -> TextAlignment.RIGHT;
                });
        pen.fillText(caption.text(), caption.anchor().x(), caption.anchor().y(), caption.room());
    }

    /** Sets the pen up for a brush, and returns whether the brush fills. */
    private static boolean dipToFill(GraphicsContext pen, Brush brush) {
        Color solid = Palette.of(brush.ink());
        Color color = brush.opacity() == 1 ? solid : solid.deriveColor(0, 1, 1, brush.opacity());
        if (brush.lineWidth() == 0) {
            pen.setFill(color);
            return true;
        }
        pen.setStroke(color);
        pen.setLineWidth(brush.lineWidth());
        pen.setLineDashes(brush.isDashed() ? DASHES : SOLID);
        return false;
    }
}
