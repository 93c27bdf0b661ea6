package synclab.stage.internal.picture;

/**
 * How a shape is painted.
 *
 * @param lineWidth the width of its outline, or 0 to fill it
 * @param opacity from 0 to 1
 */
public record Brush(Ink ink, double lineWidth, boolean isDashed, double opacity) {
    public static Brush fill(Ink ink) {
        return new Brush(ink, 0, false, 1);
    }

    public static Brush line(Ink ink, double width) {
        return new Brush(ink, width, false, 1);
    }

    public Brush dashed() {
        return new Brush(ink, lineWidth, true, opacity);
    }

    public Brush faded(double share) {
        return new Brush(ink, lineWidth, isDashed, opacity * share);
    }
}
