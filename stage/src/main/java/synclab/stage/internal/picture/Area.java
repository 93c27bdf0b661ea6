package synclab.stage.internal.picture;

/** A rectangle, in pixels. */
public record Area(double x, double y, double width, double height) {
    public static Area around(Spot centre, double width, double height) {
        return new Area(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public Spot centre() {
        return new Spot(x + width / 2, y + height / 2);
    }

    /** This area with a margin taken off every side. A negative margin makes it larger. */
    public Area inset(double margin) {
        return new Area(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
    }

    public boolean overlaps(Area other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public boolean contains(Spot spot) {
        return spot.x() >= x && spot.x() < right() && spot.y() >= y && spot.y() < bottom();
    }
}
