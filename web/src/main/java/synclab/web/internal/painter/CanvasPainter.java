package synclab.web.internal.painter;

import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Lettering;
import synclab.stage.internal.picture.Shape;
import synclab.web.internal.dom.Theme;

/** Paints the shapes that the stage module draws. */
final class CanvasPainter {
    private static final String FONT = "px system-ui, sans-serif";

    private final CanvasRenderingContext2D pen;

    /** Setting a font is slow, and one caption often has the font of the last. */
    private String font = "";

    private CanvasPainter(CanvasRenderingContext2D pen) {
        this.pen = pen;
    }

    static void paint(CanvasRenderingContext2D pen, List<Shape> shapes) {
        pen.setLineJoin("round");
        pen.setTextBaseline("middle");
        CanvasPainter painter = new CanvasPainter(pen);
        shapes.forEach(painter::paint);
    }

    private void paint(Shape shape) {
        pen.beginPath();
        if (shape instanceof Shape.Box box) {
            trace(box.area(), box.cornerRadius());
            finish(box.brush());
        } else if (shape instanceof Shape.Disc disc) {
            pen.arc(disc.centre().x(), disc.centre().y(), Math.max(0, disc.radius()), 0, 2 * Math.PI);
            finish(disc.brush());
        } else if (shape instanceof Shape.Outline outline) {
            outline.spots().forEach(spot -> pen.lineTo(spot.x(), spot.y()));
            finish(outline.brush());
        } else if (shape instanceof Shape.Caption caption) {
            write(caption);
        }
    }

    private void trace(Area area, double cornerRadius) {
        double radius = Math.min(cornerRadius, Math.min(area.width(), area.height()) / 2);
        if (radius <= 0) {
            pen.rect(area.x(), area.y(), Math.max(0, area.width()), Math.max(0, area.height()));
            return;
        }
        pen.moveTo(area.x() + radius, area.y());
        pen.arcTo(area.right(), area.y(), area.right(), area.bottom(), radius);
        pen.arcTo(area.right(), area.bottom(), area.x(), area.bottom(), radius);
        pen.arcTo(area.x(), area.bottom(), area.x(), area.y(), radius);
        pen.arcTo(area.x(), area.y(), area.right(), area.y(), radius);
        pen.closePath();
    }

    private void finish(Brush brush) {
        pen.setGlobalAlpha(brush.opacity());
        if (brush.lineWidth() == 0) {
            pen.setFillStyle(Theme.colourOf(brush.ink()));
            pen.fill();
        } else {
            pen.setStrokeStyle(Theme.colourOf(brush.ink()));
            pen.setLineWidth(brush.lineWidth());
            setDashed(pen, brush.isDashed());
            pen.stroke();
        }
    }

    private void write(Shape.Caption caption) {
        Lettering lettering = caption.lettering();
        String wanted = (lettering.isBold() ? "bold " : "") + Math.round(lettering.size()) + FONT;
        if (!wanted.equals(font)) {
            font = wanted;
            pen.setFont(font);
        }
        pen.setGlobalAlpha(1);
        pen.setFillStyle(Theme.colourOf(lettering.ink()));
        pen.setTextAlign(
                switch (caption.align()) {
                    case LEFT -> "left";
                    case CENTRE -> "center";
                    case RIGHT -> "right";
                });
        pen.fillText(caption.text(), caption.anchor().x(), caption.anchor().y(), caption.room());
    }

    @JSBody(
            params = {"pen", "dashed"},
            script = "pen.setLineDash(dashed ? [4, 4] : []);")
    private static native void setDashed(CanvasRenderingContext2D pen, boolean dashed);
}
